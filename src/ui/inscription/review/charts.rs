//! A game's points, wars and dice.

use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Game, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::{Text, layout, paint};
use egui::{Color32, Rect, Stroke, Ui, vec2};

const PLOT_HEIGHT: f32 = 420.0;
const NAME_WIDTH: f32 = 200.0;

/// Stands in place of a chart that would be empty.
pub(super) fn nothing(ui: &mut Ui, why: String) {
    Text::new(why, Type::Body).faint().show(ui);
}

fn series(name: String, colour: Color32, values: impl Iterator<Item = f64>) -> Series {
    Series { name, colour, values: values.collect() }
}

/// The VP of the goals that a seat has reached up to that round.
fn goal_points(view: &View, seat: Seat, round: u8) -> i32 {
    let awards = view.goals().iter().filter_map(|&goal| view.award(Some(seat), goal));
    awards
        .filter(|award| award.claim.at.round <= round)
        .filter_map(|award| award.vp)
        .map(i32::from)
        .sum()
}

pub(super) fn points(ui: &mut Ui, view: &View, rounds: &[Game]) {
    let colours = palette(ui);
    // Both charts have a colour for each player, and for nothing else.
    let has_sheets = |&seat: &Seat| {
        Sheet::ALL.into_iter().any(|sheet| view.score(seat).subtotal(sheet).is_some())
    };
    let by_sheet = Vec::from_iter(view.seats().filter(has_sheets).map(|seat| {
        let points = Sheet::ALL
            .into_iter()
            .map(|sheet| view.score(seat).subtotal(sheet).unwrap_or(0).into());
        series(player_name(view, seat), colours.seat(view.player(seat).colour), points)
    }));
    let names = Sheet::ALL.map(|sheet| sheet.words());
    let bars = |ui: &mut Ui| {
        if by_sheet.is_empty() {
            return nothing(ui, t!("review-no-sheets"));
        }
        plots::bars(ui, &t!("review-by-sheet"), PLOT_HEIGHT, &by_sheet, &names, false)
    };
    if view.rounds().is_empty() {
        return bars(ui);
    }
    let lines = view.seats().map(|seat| {
        // A goal counts in the round in which it was reached, however much later it was declared.
        let total = |game: &Game| {
            let then = game.view(Actor::Seat(seat));
            f64::from(
                then.total(seat).known - goal_points(&then, seat, u8::MAX)
                    + goal_points(view, seat, then.now().round),
            )
        };
        let mut values: Vec<f64> = rounds.iter().map(total).collect();
        if let Some(last) = values.last_mut() {
            *last = view.total(seat).known.into();
        }
        let colour = colours.seat(view.player(seat).colour);
        Series { name: player_name(view, seat), colour, values }
    });
    let lines: Vec<Series> = lines.collect();
    layout::columns(ui, ui.available_width() * 0.54, |ui, first| {
        if first {
            plots::lines(ui, &t!("review-over-rounds"), PLOT_HEIGHT, &lines)
        } else {
            bars(ui)
        }
    });
    if view.seats().any(|seat| !view.mirrors(seat)) {
        Text::new(t!("review-paper-note"), Type::Small).show(ui);
    }
}

/// A row for each player, with both sides of each war.
pub(super) fn wars(ui: &mut Ui, view: &View) {
    let wars: Vec<_> =
        view.rounds().iter().filter_map(|round| Some((round.event, round.war.as_ref()?))).collect();
    if wars.is_empty() {
        return nothing(ui, t!("review-no-wars"));
    }
    layout::panel(ui, None, |ui| {
        let width = ((ui.available_width() - NAME_WIDTH) / wars.len().max(2) as f32 - GAP).floor();
        ui.horizontal(|ui| {
            ui.add_space(NAME_WIDTH + GAP);
            for (event, _) in &wars {
                Text::new(event.words(), Type::Strong).centred().cell(ui, vec2(width, ICON + GAP));
            }
        });
        for seat in view.seats() {
            layout::row(ui, |ui| {
                seat_label(ui, view, seat, NAME_WIDTH);
                for (_, war) in &wars {
                    let (_, rect) = ui.allocate_space(vec2(width, TARGET + GAP / 2.0));
                    let halves: [_; 2] = rect.split_left_right_at_fraction(0.5).into();
                    let clashes = war.clashes.iter().filter(|clash| clash.seat == seat);
                    for (clash, half) in clashes.zip(halves) {
                        clash_plate(ui, view, clash, half.shrink2(vec2(1.0, 0.0)));
                    }
                }
            });
        }
    });
}

fn clash_plate(ui: &mut Ui, view: &View, clash: &Clash, rect: Rect) {
    let colours = palette(ui);
    let ink = match clash.result() {
        WarResult::Win => colours.green,
        WarResult::Tie => colours.faint,
        WarResult::Loss => colours.red,
    };
    paint::plate(ui.painter(), rect, colours.tint(ink), Stroke::NONE);
    let (foe, result) = rect.shrink(GAP / 2.0).split_top_bottom_at_y(rect.top() + PAD + GAP / 2.0);
    Text::new(table::clash_foe(view, clash), Type::Tiny).centred().at(ui, foe);
    Text::new(table::clash_result(clash), Type::Strong).colour(ink).centred().at(ui, result);
}

pub(super) fn dice(ui: &mut Ui, view: &View) {
    let (colours, luck) = (palette(ui), view.luck());
    layout::columns(ui, ui.available_width() / 2.0 - GAP, |ui, black| {
        let faces = &luck[usize::from(!black)];
        if faces.iter().all(|face| face.expected == 0.0) {
            return nothing(ui, t!("review-no-dice"));
        }
        let counts = [
            series(t!("review-rolled"), colours.gold, faces.iter().map(|face| face.rolled as f64)),
            series(t!("review-expected"), colours.faint, faces.iter().map(|face| face.expected)),
        ];
        let labels: Vec<String> = faces.iter().map(|luck| luck.face.resource().words()).collect();
        let title = if black { t!("review-black-dice") } else { t!("review-doubles") };
        plots::bars(ui, &title, PLOT_HEIGHT - 3.0 * ICON, &counts, &labels, false);
        for (luck, name) in faces.iter().zip(labels) {
            let expected = crate::text::decimal(luck.expected);
            let words = t!("review-count", name = name, rolled = luck.rolled, expected = expected);
            Text::new(words, Type::Small).show(ui);
        }
    });
}
