//! Switching between the table and the pads of the seats that mirror their sheets.

use super::Desk;
use crate::inscription::{Phase, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::table::ScreenTab;
use crate::text::inscription::{player_name, table};
use crate::text::t;
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Tile, layout, paint, press};
use egui::{Rect, Ui, vec2};

const WIDEST: f32 = 150.0;
/// A narrower tab has its name on a line of its own.
const ONE_LINE: f32 = 130.0;
const BADGE: f32 = 24.0;

/// Not while anything has the keyboard, a question is asked or the score forms are shown: a digit
/// may be meant for a field.
fn digit(ui: &Ui, desk: &Desk, digit: u8) -> bool {
    let is_scoring = desk.view.phase() == Phase::Scoring && desk.offers.seat().is_none();
    let is_asking = || is_scoring || desk.viewpoint.question().is_some();
    let is_digit = |event: &egui::Event| press::digit_of(event) == Some(digit);
    let is_pressed = ui.input(|input| input.events.iter().any(is_digit));
    let is_free = ui.memory(|memory| memory.focused().is_none());
    is_pressed && is_free && !is_asking() && press::digit(ui, digit)
}

/// The number keys open the seats' pads, and 0 the table.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (view, colours) = (desk.view, palette(ui));
    let seats = desk.offers.mirroring();
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let tab = ScreenTab::of(desk.viewpoint, None);
    let table = Button::new(t!("tab-table-short")).name(tab.name).hint(tab.hint);
    let table = table.text(Type::Caption).width(TARGET + PAD).selected(tab.is_open);
    if table.show(ui) || digit(ui, desk, tab.digit) {
        desk.turn(ui, tab.press);
    }
    let width = layout::share(ui, seats.len()).clamp(TARGET, WIDEST);
    for seat in seats {
        let tab = ScreenTab::of(desk.viewpoint, Some(seat));
        let tile = Tile::new(tab.name).hint(tab.hint).selected(tab.is_open);
        let accent = colours.seat(view.player(seat).colour);
        let (rect, pressed) = tile.accent(accent).show(ui, vec2(width, TARGET));
        label(ui, &view, seat, rect);
        if pressed || digit(ui, desk, tab.digit) {
            desk.turn(ui, tab.press);
        }
    }
}

/// A seat's badge, name and total, on its tab.
fn label(ui: &mut Ui, view: &View, seat: Seat, tab: Rect) {
    let (colours, painter) = (palette(ui), &ui.painter().clone());
    let inner = tab.shrink2(vec2(0.75 * GAP, GAP / 2.0));
    let stacked = tab.width() < ONE_LINE;
    let (above, line) = inner.split_top_bottom_at_fraction(if stacked { 0.45 } else { 0.0 });
    let (badge, words) = line.split_left_right_at_x(line.left() + BADGE.min(line.height()));
    let badge = paint::square(badge.center(), badge.width());
    let words = words.shrink2(vec2(2.0, 0.0));
    seat_badge(ui, view, Some(seat), badge);
    if view.is_ready(seat) {
        let centre = badge.right_bottom() - vec2(3.0, 2.0);
        let radius = 0.3 * badge.width();
        painter.circle_filled(centre, radius, colours.green);
        paint::icon(painter, Icon::Check, centre, 1.3 * radius, colours.on_accent);
    }
    let has_room = words.width() >= ICON
        && !view.hides_totals()
        && crate::ui::inscription::ending::beat(ui, view).is_none();
    let total = if has_room { table::total(view, seat) } else { String::new() };
    let total = paint::right(painter, words, &total, Type::Strong, colours.gold);
    let room = if stacked { above } else { words.with_max_x(total.left()).shrink2(vec2(2.0, 0.0)) };
    let name = player_name(view, seat);
    paint::left(painter, room, &name, Type::Caption, colours.text);
}
