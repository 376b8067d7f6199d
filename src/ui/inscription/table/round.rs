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
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, layout, paint};
use egui::{Role, Sense, Stroke, Ui, WidgetInfo, vec2};

const CARD_WIDTH: f32 = 236.0;
const CARD_HEIGHTS: [f32; 2] = [260.0, 440.0];
/// The room that is kept under the card for the agenda.
const AGENDA_HEIGHT: f32 = 230.0;
/// The room that is kept under the dice for the AI's tracks.
const AI_HEIGHT: f32 = 230.0;
/// The bars above and below the round, with its margins.
const BARS_HEIGHT: f32 = 152.0;
const QUESTION_HEIGHT: f32 = 104.0;
/// The least and the greatest height of the event and the dice, when they stand above the pads.
const LOW_HEIGHTS: [f32; 2] = [112.0, 200.0];

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(round) = desk.view.round() else { return };
    if let Some(war) = &round.war {
        return seating::show(ui, &desk.view, round.event, war);
    }
    let (kind, pads) = (round.event.kind(), strips::seats(desk));
    if matches!(kind, Kind::Strategy(_)) && !pads.is_empty() {
        return above_strips(ui, desk, round, &pads);
    }
    let seats = Vec::from_iter(desk.view.seats());
    layout::columns(ui, CARD_WIDTH, |ui, first| {
        if first {
            let to_come = 3.5 * PAD + desk.view.still_to_come().len() as f32 * (ICON + GAP);
            let below = if kind == Kind::Council { AGENDA_HEIGHT } else { to_come };
            let height =
                (ui.available_height() - below - GAP).clamp(CARD_HEIGHTS[0], CARD_HEIGHTS[1]);
            event_card(ui, round.event, desk.view.now().round, vec2(CARD_WIDTH, height));
            ui.add_space(GAP / 2.0);
            match kind {
                Kind::Council => council::agenda(ui, desk, round),
                _ => still_to_come(ui, desk),
            }
            return;
        }
        let under = markers_height(desk, seats.len()) + ai_height(desk);
        match kind {
            Kind::Strategy(_) => {
                strategy::show(ui, desk, round, under);
                markers(ui, desk, &seats);
            }
            Kind::War => super::announcing::show(ui, desk, round, true),
            Kind::Council => council::show(ui, desk, round),
            Kind::Production => {
                what_to_do(ui, desk, round);
                let lines = screens::round::income(desk.viewpoint);
                desk.nodes(ui, &lines);
                emblem(ui, Icon::TradeGood, under);
                markers(ui, desk, &seats);
            }
            Kind::Pause => what_to_do(ui, desk, round),
        }
        if matches!(kind, Kind::War | Kind::Council | Kind::Pause) {
            emblem(ui, kind.into(), ai_height(desk));
        }
        ai_tracks::show(ui, desk);
    });
}

fn ai_height(desk: &Desk) -> f32 {
    match desk.view.ai_tracks() {
        Some(_) => AI_HEIGHT,
        None => desk.offers.ai_prompt().map_or(0.0, |_| 5.0 * PAD),
    }
}

/// The round's symbol in its orbits, in whatever room is left above `under`.
fn emblem(ui: &mut Ui, icon: Icon, under: f32) {
    const LEAST: f32 = 130.0;
    let height = ui.available_height() - under - GAP;
    if height < LEAST {
        return;
    }
    let (rect, ink) = (layout::band(ui, height), palette(ui).of(icon));
    let (painter, side) = (ui.painter_at(rect), (0.5 * height).min(LEAST + 2.0 * PAD));
    paint::plate(&painter, rect, palette(ui).tint(ink).gamma_multiply(0.35), Stroke::NONE);
    for ring in 1..=4 {
        let pen = Stroke::new(1.5, ink.gamma_multiply(0.35 / ring as f32));
        painter.circle_stroke(rect.center(), side * (0.3 + 0.5 * ring as f32), pen);
    }
    paint::icon(&painter, icon, rect.center(), side, ink);
}

/// A strategy round in less room, which leaves the rest to the pads.
fn above_strips(ui: &mut Ui, desk: &mut Desk, round: &Round, pads: &[Seat]) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let others = Vec::from_iter(desk.view.seats().filter(|seat| !pads.contains(seat)));
    // A question moves no asset and covers no strip, so its room is kept while the box has gaps.
    let for_a_question = desk.offers.set_up_from().map_or(0.0, |_| QUESTION_HEIGHT);
    let others_height = ticks_height(desk, others.len()) + ai_height(desk);
    let under = strips::height(pads.len()) + others_height.max(for_a_question) + GAP;
    let room = ui.content_rect().height() - BARS_HEIGHT - under;
    let low = (0.55 * (room - strips::LEAST_ASSETS_HEIGHT) + 0.45 * LOW_HEIGHTS[0])
        .clamp(LOW_HEIGHTS[0], LOW_HEIGHTS[1]);
    let top = ui.cursor().top();
    layout::columns(ui, CARD_WIDTH, |ui, first| {
        if first {
            event_card(ui, round.event, desk.view.now().round, vec2(CARD_WIDTH, low - GAP / 2.0));
        } else {
            strategy::low(ui, desk, round, low);
        }
    });
    let left = room - (ui.cursor().top() - top);
    strips::show(ui, desk, pads, left.max(strips::LEAST_ASSETS_HEIGHT));
    marker_ticks(ui, desk, &others);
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

fn marker_columns(count: usize) -> usize {
    if count == 4 || count >= 7 { 4 } else { 3 }
}

fn ticks_height(desk: &Desk, count: usize) -> f32 {
    if desk.view.seat_count() == 1 {
        0.0
    } else {
        count.div_ceil(marker_columns(count)) as f32 * (TARGET + GAP)
    }
}

fn markers_height(desk: &Desk, count: usize) -> f32 {
    ticks_height(desk, count) + ICON + GAP
}

/// The optional "marker down" ticks.
fn markers(ui: &mut Ui, desk: &mut Desk, seats: &[Seat]) {
    if desk.view.seat_count() > 1 {
        Text::new(t!("markers"), Type::Caption).show(ui);
        marker_ticks(ui, desk, seats);
    }
}

fn marker_ticks(ui: &mut Ui, desk: &mut Desk, seats: &[Seat]) {
    if desk.view.seat_count() == 1 || seats.is_empty() {
        return;
    }
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, marker_columns(seats.len()));
        for &seat in seats {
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
