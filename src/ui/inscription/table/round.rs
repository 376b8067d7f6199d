//! A round: its event card, what may still come, and the part that its kind of event needs.

use super::{Desk, ai_tracks, council, seating, strategy, strips, war};
use crate::inscription::ledger::Item;
use crate::inscription::table::events::Kind;
use crate::inscription::{Round, Stage};
use crate::journal::Actor;
use crate::scene::Icon;
use crate::screens::Presence;
use crate::text::inscription::{outlook, player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::cards::{event_button, event_card, event_line};
use crate::ui::inscription::widgets::dice::{Die, die};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, focus_next_field, layout, paint};
use egui::{Align2, Context, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const CARD: Vec2 = vec2(236.0, 300.0);

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(round) = desk.view.round() else { return };
    if let Some(war) = &round.war {
        return seating::show(ui, &desk.view, round.event, war);
    }
    let kind = round.event.kind();
    if matches!(kind, Kind::Strategy(_)) && !strips::pad_seats(desk).is_empty() {
        return above_strips(ui, desk, round);
    }
    layout::columns(ui, CARD.x, |ui, first| {
        if first {
            event_card(ui, round.event, desk.view.now().round, CARD);
            ui.add_space(GAP / 2.0);
            return if kind == Kind::Council {
                council::agenda(ui, desk, round)
            } else {
                still_to_come(ui, desk)
            };
        }
        match kind {
            Kind::Strategy(_) => strategy::show(ui, desk, round),
            Kind::War => war::show(ui, desk, round),
            Kind::Council => council::show(ui, desk, round),
            Kind::Production => {
                let help = table::for_paper(&desk.view, t!("production-help"));
                instruction(ui, t!("production-title"), help);
                income(ui, desk);
                markers(ui, desk);
            }
            Kind::Pause => instruction(ui, t!("pause-title"), t!("pause-help")),
        }
        ai_tracks::show(ui, desk);
    });
}

/// A strategy round in less room, which leaves the rest to the pads.
fn above_strips(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    layout::columns(ui, CARD.x, |ui, first| {
        if first {
            event_card(ui, round.event, desk.view.now().round, vec2(CARD.x, strategy::LOW_HEIGHT));
        } else {
            strategy::low(ui, desk, round);
        }
    });
    strips::show(ui, desk);
    marker_ticks(ui, desk);
    let events = desk.view.still_to_come();
    let heading = outlook::to_come_title(&desk.view);
    let names = events.iter().map(Words::words);
    Text::new(Vec::from_iter([heading].into_iter().chain(names)).join(" · "), Type::Small).show(ui);
    ai_tracks::show(ui, desk);
}

/// What the table does now, large enough to read across it.
pub(super) fn instruction(ui: &mut Ui, title: String, help: String) {
    Text::new(title, Type::Title).show(ui);
    ui.add_space(-GAP / 2.0);
    Text::new(help, Type::Body).faint().show(ui);
}

fn still_to_come(ui: &mut Ui, desk: &Desk) {
    let events = desk.view.still_to_come();
    layout::panel(ui, None, |ui| {
        Text::new(outlook::to_come_title(&desk.view), Type::Caption).show(ui);
        for event in events {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), ICON), Sense::hover());
            let name = format!("{} ({})", event.words(), event.kind().words());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
            response.on_hover_text(name);
            event_line(ui, event, rect, Type::Small);
        }
    });
}

/// What the seats that mirror their sheets get, which the app has booked for them.
fn income(ui: &mut Ui, desk: &Desk) {
    for seat in desk.offers.mirroring() {
        let entries =
            desk.view_of(seat).ledger().map(|ledger| ledger.entries()).unwrap_or_default();
        let paid = entries.iter().filter(|booked| {
            booked.entry.at == desk.view.now() && matches!(booked.entry.item, Item::Income(..))
        });
        let prompts: Vec<String> = match desk.view_of(seat).ledger() {
            Some(own) if !table::marks_paper(&desk.view, seat) => {
                vec![table::production(&desk.view, own)]
            }
            _ => paid.flat_map(crate::text::inscription::ledger::prompts).collect(),
        };
        Text::new(
            t!("income-line", name = player_name(&desk.view, seat), prompts = prompts.join(" ")),
            Type::Strong,
        )
        .show(ui);
    }
}

/// The optional "marker down" ticks.
pub(super) fn markers(ui: &mut Ui, desk: &mut Desk) {
    if desk.view.seat_count() > 1 {
        Text::new(t!("markers"), Type::Caption).show(ui);
        marker_ticks(ui, desk);
    }
}

fn marker_ticks(ui: &mut Ui, desk: &mut Desk) {
    let (view, colours) = (desk.view, palette(ui));
    if view.seat_count() == 1 {
        return;
    }
    layout::wrapped(ui, |ui| {
        let width =
            layout::share(ui, if view.seat_count() > 6 || view.seat_count() == 4 { 4 } else { 3 });
        for seat in view.seats() {
            let (down, name) = (view.is_ready(seat), player_name(&view, seat));
            let (marker, label) =
                (desk.offers.marker(seat), t!("marker-down", name = name.as_str()));
            let tile = marker.as_ref().map_or_else(|| Tile::new(&label), Tile::offered).hint(label);
            let (rect, pressed) =
                tile.selected(down).accent(colours.green).show(ui, vec2(width, TARGET));
            let (badge, words) = rect.split_left_right_at_x(rect.left() + TARGET);
            if down {
                paint::icon(ui.painter(), Icon::Check, badge.center(), ICON, colours.green);
            } else {
                seat_badge(ui, &view, Some(seat), badge.shrink(GAP + 1.0));
            }
            let away = if desk.offers.attendance.phone(seat) == Presence::Away {
                t!("phones-away")
            } else {
                String::new()
            };
            let away = paint::text(
                ui.painter(),
                words.shrink2(vec2(GAP, 0.0)),
                Align2::RIGHT_CENTER,
                &away,
                Type::Tiny.font(),
                colours.gold,
            );
            paint::text(
                ui.painter(),
                words.with_max_x(away.left()),
                Align2::LEFT_CENTER,
                &name,
                Type::Strong.font(),
                if down { colours.faint } else { colours.text },
            );
            match marker {
                Some(offer) => _ = desk.take_if(ui, &offer, pressed),
                // A sheet's marker is down once it has nothing left to mark.
                None if pressed => desk.look_at(Actor::Seat(seat)),
                None => {}
            }
        }
    });
}

/// The three faces of a black die, to tap the one that the table rolled.
pub(super) fn black_die(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        for (face, offer) in desk.offers.black_die() {
            let rect = desk.tile(ui, &offer, Vec2::splat(TARGET + PAD), |tile| tile);
            die(
                ui,
                Die::Black(Some(face)),
                Rect::from_center_size(rect.center(), Vec2::splat(TARGET)),
                1.0,
            );
        }
    });
}

/// Every event, for a deck that was built wrongly.
pub(super) fn any_event(ctx: &Context, desk: &mut Desk) -> bool {
    let events = desk.offers.any_event();
    layout::dialog(ctx, &t!("another-card"), 1100.0, |ui| {
        let mut flipped = false;
        ui.columns(Stage::ALL.len(), |columns| {
            for (ui, stage) in columns.iter_mut().zip(Stage::ALL) {
                Text::new(t!("stage", stage = stage.numeral()), Type::Caption).show(ui);
                for (event, offer) in events.iter().filter(|(event, _)| event.stage() == stage) {
                    let played = desk.view.rounds().iter().any(|round| round.event == *event);
                    ui.set_opacity(if played { 0.45 } else { 1.0 });
                    let pressed =
                        event_button(ui, *event, offer, vec2(ui.available_width(), TARGET), false);
                    flipped |= desk.take_if(ui, offer, pressed);
                }
            }
        });
        Text::new(t!("another-card-help"), Type::Small).show(ui);
        flipped || events.is_empty()
    })
}

/// The first field takes the keyboard when it appears, so that numbers can be typed as they are called out.
pub(super) fn hand_over_keyboard(ui: &Ui, desk: &Desk) {
    let uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
    let moment =
        (desk.view.now().round, desk.offers.hidden_numbers_are_in(desk.taken_over), uncovered);
    if paint::age(ui, Id::unique("fields opened"), moment) == 0.0 {
        focus_next_field(ui);
    }
}
