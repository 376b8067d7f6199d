//! A strategy round: its three steps and the six dice.

use super::{Desk, round};
use crate::inscription::Round;
use crate::screens::inscription::round::strategy_steps;
use crate::text::inscription::table;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::inscription::widgets::dice::Die;
use crate::ui::theme::{PAD, Type, palette};
use crate::ui::widgets::{Text, icon, layout, paint};
use egui::{Id, Rect, Stroke, Ui, pos2, vec2};

const LARGEST_DIE: f32 = 150.0;
const LEAST_TRAY: f32 = 130.0;
/// The line over each three dice.
const CAPTION: f32 = 22.0;

/// The instruction and the dice in that height, above the pads.
pub(super) fn low(ui: &mut Ui, desk: &mut Desk, round: &Round, height: f32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    Text::new(table::to_spend(round), Type::Title).across(ui, 2.2 * PAD);
    match desk.offers.dice() {
        Some(form) => super::dice::show(ui, desk, &form),
        None => tray(ui, round, desk.view.now().round, height - 2.2 * PAD),
    }
}

/// The steps, the instruction and the dice. They leave a height of `under` free below them.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round, under: f32) {
    steps(ui, round);
    round::what_to_do(ui, desk, round);
    let height = (ui.available_height() - under - 2.0 * PAD).max(LEAST_TRAY);
    layout::panel(ui, None, |ui| match desk.offers.dice() {
        Some(form) => super::dice::show(ui, desk, &form),
        None => tray(ui, round, desk.view.now().round, height),
    });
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

/// What there is to spend, as large as it fits: the card's resources, or the dice once rolled.
fn tray(ui: &mut Ui, round: &Round, number: u8, height: f32) {
    let area = layout::band(ui, height);
    let Some(rolled) = round.dice else {
        let resources = round.event.resources();
        let side = (0.85 * area.height()).min(area.width() / 3.8).min(1.2 * LARGEST_DIE);
        for (nth, &resource) in resources.iter().enumerate() {
            let offset = (nth as f32 - (resources.len() - 1) as f32 / 2.0) * 1.25 * side;
            icon(
                ui,
                resource,
                &resource.words(),
                paint::square(area.center() + vec2(offset, 0.0), side),
            );
        }
        return;
    };
    let caption = if height < LEAST_TRAY { 0.0 } else { CAPTION };
    let side_in =
        |half: Rect| (0.3 * half.width()).min(0.88 * (half.height() - caption)).min(LARGEST_DIE);
    let (beside, stacked) = (halves(area), area.split_top_bottom_at_fraction(0.5));
    let (black, focus) = if side_in(stacked.0) > side_in(beside.0) { stacked } else { beside };
    let settled = paint::entrance(ui, Id::unique("dice"), (number, rolled.black));
    let mut dice = Die::all_six(rolled);
    for (half, title) in [(black, t!("black-dice")), (focus, t!("focus-dice"))] {
        let side = side_in(half);
        let centre = half.center() + vec2(0.0, caption / 2.0 - 0.03 * side);
        if caption > 0.0 {
            let line = Rect::from_center_size(
                centre - vec2(0.0, (side + caption) / 2.0 + 2.0),
                vec2(half.width(), caption),
            );
            Text::new(title, Type::Caption).centred().at(ui, line);
        }
        for (offset, die) in [-1.12, 0.0, 1.12].into_iter().zip(&mut dice) {
            dice::die(ui, die, paint::square(centre + vec2(offset * side, 0.0), side), settled);
        }
    }
}
