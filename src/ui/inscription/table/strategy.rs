//! A strategy round: its three steps and the six dice.

use super::{Desk, round};
use crate::inscription::table::dice::Dice;
use crate::inscription::{Resource, Round};
use crate::screens::inscription::round::strategy_steps;
use crate::text::inscription::table;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::inscription::widgets::dice::Die;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, icon, layout, paint};
use egui::{Id, Rect, Stroke, Ui, pos2, vec2};

const DIE: f32 = 84.0;
/// The height of the instruction and the dice above the pads' strips.
pub(super) const LOW_HEIGHT: f32 = 126.0;

pub(super) fn low(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    Text::new(table::to_spend(round), Type::Title).across(ui, 2.0 * PAD);
    if let Some(form) = desk.offers.dice() {
        return super::dice::show(ui, desk, &form);
    }
    let area = layout::band(ui, DIE);
    let rolled = round.dice.unwrap_or_default();
    let settled = paint::entrance(ui, Id::unique("dice"), (desk.view.now().round, rolled.black));
    let (black, focus) = halves(area);
    for (nth, die) in Die::all_six(rolled).enumerate() {
        let place = third(if nth < 3 { black } else { focus }, nth % 3);
        dice::die(ui, die, paint::square(place.center(), DIE), settled);
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    steps(ui, round);
    round::what_to_do(ui, desk, round);
    layout::panel(ui, None, |ui| match desk.offers.dice() {
        Some(form) => super::dice::show(ui, desk, &form),
        None => tray(ui, round.dice.unwrap_or_default(), desk.view.now().round),
    });
    round::markers(ui, desk);
}

fn steps(ui: &mut Ui, round: &Round) {
    const HEIGHT: f32 = 30.0;
    let (colours, width) = (palette(ui), layout::share(ui, 3));
    ui.horizontal(|ui| {
        for (label, open) in strategy_steps(round) {
            let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));

            let (fill, stroke, ink) = if open {
                (colours.tint(colours.gold), Stroke::new(1.0, colours.gold), colours.gold)
            } else {
                (colours.panel, Stroke::NONE, colours.faint)
            };
            paint::plate(ui.painter(), rect, fill, stroke);
            Text::new(label, Type::Caption).colour(ink).centred().at(ui, rect);
        }
    });
}

/// The left and right half of `area`, for the black dice and the focus dice.
pub(super) fn halves(area: Rect) -> (Rect, Rect) {
    let (left, right) = area.split_left_right_at_fraction(0.5);
    (left.with_max_x(left.right() - PAD), right.with_min_x(right.left() + PAD))
}

/// One of three equal columns.
pub(super) fn third(area: Rect, position: usize) -> Rect {
    let width = area.width() / 3.0;
    let corner = pos2(area.left() + width * position as f32, area.top());
    Rect::from_min_size(corner, vec2(width, area.height()))
}

fn tray(ui: &mut Ui, dice: Dice, round: u8) {
    const TOTALS: f32 = 32.0;
    let area = layout::band(ui, ICON + GAP + DIE + GAP + TOTALS);
    let settled = paint::entrance(ui, Id::unique("dice"), (round, dice.black));
    let sorted = dice.black.map(|mut faces| {
        faces.sort();
        faces
    });
    let (black, focus) = halves(area);
    ui.painter().vline(area.center().x, area.y_range(), palette(ui).outline());
    for (half, title) in [(black, t!("black-dice")), (focus, t!("focus-dice"))] {
        let head = half.with_max_y(half.top() + ICON - GAP / 2.0);
        Text::new(title, Type::Caption).centred().at(ui, head);
    }
    for (position, resource) in Resource::ALL.into_iter().enumerate() {
        let face = dice.focus_face(resource);
        // Black dice lie sorted, and each total stands under the middle of its dice.
        let first = sorted.and_then(|faces| faces.iter().position(|&face| face == resource));
        let black_total = first.zip(dice.black_total(resource)).map(|(first, total)| {
            (first as f32 - position as f32 + f32::from(total - 1) / 2.0, total)
        });
        let pair = [
            (black, Die::Black(sorted.map(|faces| faces[position])), black_total, ""),
            (focus, Die::Focus(resource, face), face.map(|face| (0.0, face.icons())), "+"),
        ];
        for (half, die, total, sign) in pair {
            let column = third(half, position);
            let centre = pos2(column.center().x, area.top() + ICON + DIE / 2.0 + 2.0);
            dice::die(ui, die, paint::square(centre, DIE), settled);
            let Some((shift, total)) = total else { continue };
            let column = column.translate(vec2(shift * column.width(), 0.0));
            let (symbol, figure) =
                column.with_min_y(area.bottom() - TOTALS).split_left_right_at_fraction(0.46);
            let centre = symbol.right_center() - vec2(ICON * 0.8, 0.0);
            let symbol = paint::square(centre, ICON + 2.0);
            icon(ui, resource, &resource.words(), symbol);
            Text::new(format!("{sign}{total}"), Type::Title).at(ui, figure);
        }
    }
}
