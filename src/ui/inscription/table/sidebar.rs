//! Beside the open step: Mecatol Rex, the objectives, relics and the log.

use super::{Desk, log};
use crate::inscription::Sheet;
use crate::inscription::table::goals::Goal;
use crate::scene::Icon;
use crate::screens::inscription::photos::cards as card_photos;
use crate::screens::inscription::{cards, goals};
use crate::text::{number, t};
use crate::ui::inscription::widgets::photo;
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{layout, paint};
use egui::{Context, Rect, ScrollArea, Ui, pos2, vec2};

pub(super) const WIDTH: f32 = 330.0;
const MECATOL_HEIGHT: f32 = 104.0;
const OBJECTIVE_HEIGHTS: [f32; 2] = [72.0, 112.0];
const SYMBOL: f32 = 26.0;
const SLOT: f32 = 28.0;
const PHOTO_WIDTH: f32 = 56.0;
/// With more slots than this, each has only its number under it.
const ROOMY_SLOTS: usize = 6;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, with_log: bool) {
    let height = ui.available_height();
    ScrollArea::vertical().id_salt("sidebar").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.75 * GAP;
        let top = ui.cursor().top();
        desk.lessons(ui);
        mecatol(ui, desk);
        let deck = cards::deck_opener(desk.viewpoint);
        let under =
            f32::from(u8::from(deck.is_some()) + u8::from(with_log)) * (TARGET + 0.75 * GAP);
        let each =
            (height - (ui.cursor().top() - top) - under) / Sheet::ALL.len() as f32 - 0.75 * GAP;
        for sheet in Sheet::ALL {
            if desk.view.goals().contains(&Goal::Objective(sheet)) {
                objective(
                    ui,
                    desk,
                    sheet,
                    each.floor().clamp(OBJECTIVE_HEIGHTS[0], OBJECTIVE_HEIGHTS[1]),
                );
            }
        }
        if let Some(deck) = deck {
            let width = ui.available_width();
            desk.button(ui, &deck, |button| button.width(width));
        }
        if with_log {
            log::newest(ui, desk);
        }
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    layout::dialog(ctx, &t!("goals"), WIDTH, |ui| {
        show(ui, desk, false);
        false
    })
}

/// A goal's tile, which opens its dialog. Returns the goal's title, and the room inside the tile.
fn goal_tile(ui: &mut Ui, desk: &mut Desk, goal: Goal, height: f32) -> (String, Rect) {
    let opener = goals::opener(desk.viewpoint, goal);
    let rect = desk.tile(ui, &opener, vec2(ui.available_width(), height), |tile| tile);
    (opener.label, rect.shrink2(vec2(1.5 * GAP, GAP)))
}

fn mecatol(ui: &mut Ui, desk: &mut Desk) {
    let (colours, painter) = (palette(ui), &ui.painter().clone());
    let (title, inner) = goal_tile(ui, desk, Goal::Mecatol, MECATOL_HEIGHT);
    let (head, row) = inner.split_top_bottom_at_y(inner.top() + SLOT);
    let symbol = head.left_center() + vec2(SLOT / 2.0, 0.0);
    paint::icon(painter, Icon::Mecatol, symbol, SYMBOL, colours.gold);
    let head = head.with_min_x(head.left() + SLOT + GAP);
    paint::left(painter, head, &title, Type::Heading, colours.text);
    let slots = goals::mecatol_slots(&desk.view);
    let width = row.width() / slots.len().max(ROOMY_SLOTS) as f32;
    for (nth, &(vp, ref award)) in slots.iter().enumerate() {
        let centre = row.min + vec2(width * (nth as f32 + 0.5), GAP + SLOT / 2.0);
        if let Some(award) = award {
            let badge = paint::square(centre, SLOT);
            seat_badge(ui, &desk.view, award.claim.seat, badge);
        } else {
            painter.circle(centre, SLOT / 2.0, colours.well, colours.outline());
        }
        let under = Rect::from_center_size(centre + vec2(0.0, SLOT - 2.0), vec2(width + GAP, ICON));
        let worth = if slots.len() > ROOMY_SLOTS { number(vp) } else { t!("vp", vp = number(vp)) };
        let ink = if award.is_some() { colours.gold } else { colours.faint };
        paint::centred(painter, under, &worth, Type::Caption, ink);
    }
}

fn objective(ui: &mut Ui, desk: &mut Desk, sheet: Sheet, height: f32) {
    let (colours, painter) = (palette(ui), &ui.painter().clone());
    let view = desk.view;
    let goal = Goal::Objective(sheet);
    let (title, mut inner) = goal_tile(ui, desk, goal, height);
    if let Some(name) =
        goals::card_of(&view, goal).and_then(|card| card_photos::photo_name(desk.viewpoint, &card))
    {
        let room = inner.with_min_x(inner.right() - PHOTO_WIDTH);
        photo::paint_within(painter, &name, room);
        inner.max.x = room.left() - GAP;
    }
    let icon = Icon::from(sheet);
    let symbol = inner.min + egui::Vec2::splat(SYMBOL / 2.0);
    paint::icon(painter, icon, symbol, SYMBOL, colours.of(icon));
    let (top, bottom) = inner
        .with_min_x(inner.left() + SYMBOL + 1.25 * GAP)
        .split_top_bottom_at_y(inner.top() + SLOT - 2.0);
    let awards = view.awards(goal);
    let worth = view.on_offer(sheet).map(|vp| t!("vp", vp = vp)).unwrap_or_default();
    let ink = if awards.is_empty() { colours.gold } else { colours.faint };
    let worth = paint::right(painter, top, &worth, Type::Strong, ink);
    let top = top.with_max_x(worth.left() - GAP);
    paint::left(painter, top, &title, Type::Heading, colours.text);
    let state = goals::standing(&view, goal);
    let style = if bottom.height() >= 2.0 * ICON { Type::Body } else { Type::Small };
    let state = paint::largest(
        painter,
        &state,
        [style, Type::Small, Type::Tiny],
        colours.faint,
        bottom.size(),
    );
    let state = paint::place(painter, state, bottom, egui::Align2::LEFT_TOP);
    for (nth, award) in awards.iter().enumerate() {
        let centre = pos2(state.right() + PAD + nth as f32 * (ICON + 2.0), state.center().y);
        seat_badge(ui, &view, award.claim.seat, paint::square(centre, ICON));
    }
}
