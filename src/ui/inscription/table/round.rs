//! A round: its event card, what may still come, and the part that its kind of event needs.

use super::{Desk, ai_tracks, council, seating, strategy, strips};
use crate::inscription::Round;
use crate::inscription::table::events::Kind;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::{self as screens, round::Marker};
use crate::text::inscription::{outlook, player_name};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::cards::{event_card, event_line};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, layout, paint};
use egui::{Role, Sense, Ui, Vec2, WidgetInfo, vec2};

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
            match kind {
                Kind::Council => council::agenda(ui, desk, round),
                _ => still_to_come(ui, desk),
            }
            return;
        }
        match kind {
            Kind::Strategy(_) => strategy::show(ui, desk, round),
            Kind::War => super::announcing::show(ui, desk, round, true),
            Kind::Council => council::show(ui, desk, round),
            Kind::Production => {
                what_to_do(ui, desk, round);
                let lines = screens::round::income(desk.viewpoint);
                desk.nodes(ui, &lines);
                markers(ui, desk);
            }
            Kind::Pause => what_to_do(ui, desk, round),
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

pub(super) fn what_to_do(ui: &mut Ui, desk: &Desk, round: &Round) {
    if let Some((title, help)) = screens::round::instruction(&desk.view, round) {
        instruction(ui, title, help);
    }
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

/// The optional "marker down" ticks.
pub(super) fn markers(ui: &mut Ui, desk: &mut Desk) {
    if desk.view.seat_count() > 1 {
        Text::new(t!("markers"), Type::Caption).show(ui);
        marker_ticks(ui, desk);
    }
}

fn marker_ticks(ui: &mut Ui, desk: &mut Desk) {
    let columns = match desk.view.seat_count() {
        1 => return,
        4 | 7.. => 4,
        _ => 3,
    };
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, columns);
        for seat in desk.view.seats() {
            marker_tick(ui, desk, seat, width);
        }
    });
}

fn marker_tick(ui: &mut Ui, desk: &mut Desk, seat: Seat, width: f32) {
    let (colours, painter) = (palette(ui), &ui.painter().clone());
    let Marker { name, is_down, away, offer } = screens::round::marker(desk.viewpoint, seat);
    let tile = offer.as_ref().map_or_else(|| Tile::new(&name), Tile::offered).hint(name);
    let tile = tile.selected(is_down).accent(colours.green);
    let (rect, pressed) = tile.show(ui, vec2(width, TARGET));
    let (badge, mut room) = rect.split_left_right_at_x(rect.left() + TARGET);
    if is_down {
        paint::icon(painter, Icon::Check, badge.center(), ICON, colours.green);
    } else {
        seat_badge(ui, &desk.view, Some(seat), badge.shrink(GAP + 1.0));
    }
    room.max.x -= GAP;
    if let Some(away) = away {
        room.max.x = paint::right(painter, room, &away, Type::Tiny, colours.gold).left();
    }
    let name = player_name(&desk.view, seat);
    let ink = if is_down { colours.faint } else { colours.text };
    paint::left(painter, room, &name, Type::Strong, ink);
    if let Some(offer) = offer {
        desk.take_if(ui, &offer, pressed);
    } else if pressed {
        desk.turn(ui, desk.viewpoint.show_seat(Some(seat)));
    }
}
