//! The winner's screen.

use super::Desk;
use crate::inscription::score::{Field, Rank, Standing};
use crate::inscription::{Difficulty, Sheet, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::inscription::table::verdict;
use crate::text::{Words, number, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, icon, layout, paint};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

pub(super) fn show(ui: &mut Ui, desk: &Desk) {
    let (view, colours) = (desk.view, palette(ui));
    let mut standings: Vec<(Seat, Standing)> =
        view.seats().zip(view.result().iter().copied()).collect();
    standings.sort_by_key(|(_, standing)| standing.place);
    let Some(&(_, best)) = standings.first() else { return };
    if standings.len() <= 5 {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TARGET));
        paint::icon(
            ui.painter(),
            Icon::Mecatol,
            rect.center(),
            rect.height() - GAP,
            if best.winner { colours.gold } else { colours.faint },
        );
    }
    Text::new(verdict(&view), Type::Hero)
        .colour(if best.winner { colours.gold } else { colours.text })
        .centred()
        .show(ui);
    let tied_on_points =
        standings.iter().filter(|(_, standing)| standing.score.total() == best.score.total());
    let (total, votes) = (number(best.score.total()), number(best.score.get(Field::Votes)));
    let why = match view.difficulty() {
        Some(difficulty) if !best.winner => {
            t!(
                "result-short",
                total = total,
                needed = difficulty.points_to_win(),
                difficulty = difficulty.words()
            )
        }
        _ if tied_on_points.clone().any(|(_, standing)| standing.place > 1) => {
            t!("result-by-votes", total = total, votes = votes)
        }
        _ if tied_on_points.count() > 1 => t!("result-shared", total = total),
        _ => t!("result-clear", total = total),
    };
    Text::new(why, Type::Body).faint().centred().show(ui);
    let length = |standing: &Standing| {
        Sheet::ALL
            .into_iter()
            .map(|sheet| standing.score.subtotal(sheet).unwrap_or(0).max(0))
            .sum::<i32>()
    };
    let longest = standings.iter().map(|(_, standing)| length(standing)).max().unwrap_or(0).max(1);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (seat, standing) in &standings {
            layout::row(ui, |ui| row(ui, &view, *seat, standing, longest));
        }
    });
    if let Some(difficulty) = view.difficulty() {
        rank_table(ui, difficulty, &standings);
    }
}

fn row(ui: &mut Ui, view: &View, seat: Seat, standing: &Standing, longest: i32) {
    const TOTAL_WIDTH: f32 = 64.0;
    const SHORTEST: f32 = 68.0;
    let colours = palette(ui);
    let ink = if standing.winner { colours.gold } else { colours.text };
    Text::new(standing.place.to_string(), Type::Heading)
        .colour(ink)
        .centred()
        .cell(ui, vec2(ICON + GAP, TARGET));
    seat_label(ui, view, seat, 200.0);
    let (_, mut bar) =
        ui.allocate_space(vec2(ui.available_width() - TOTAL_WIDTH - GAP, TARGET - GAP));
    let per_point = (bar.width() - 4.0 * SHORTEST) / longest as f32;
    for sheet in Sheet::ALL {
        let subtotal = standing.score.subtotal(sheet).unwrap_or(0);
        let (part, rest) =
            bar.split_left_right_at_x(bar.left() + SHORTEST + per_point * subtotal.max(0) as f32);
        bar = rest;
        let colour = colours.ink(Icon::from(sheet).ink());
        let part = part.with_max_x(part.right() - 3.0);
        paint::plate(
            ui.painter(),
            part,
            colours.tint(colour).lerp_to_gamma(colour, 0.1),
            Stroke::NONE,
        );
        icon(
            ui,
            sheet,
            &sheet.words(),
            Rect::from_center_size(part.left_center() + vec2(PAD - 2.0, 0.0), Vec2::splat(PAD)),
        );
        Text::new(number(Some(subtotal)), Type::Strong)
            .align(Align2::RIGHT_CENTER)
            .at(ui, part.shrink2(vec2(0.75 * GAP, GAP)));
    }
    Text::new(number(standing.score.total()), Type::Title)
        .colour(ink)
        .align(Align2::RIGHT_CENTER)
        .cell(ui, vec2(TOTAL_WIDTH, TARGET));
}

fn rank_table(ui: &mut Ui, difficulty: Difficulty, standings: &[(Seat, Standing)]) {
    let colours = palette(ui);
    let ranks: Vec<(Rank, i32)> =
        Rank::TABLE.into_iter().filter(|(rank, _)| *rank <= difficulty.best_rank()).collect();
    Text::new(t!("rank-table", difficulty = difficulty.words()), Type::Caption).show(ui);
    let width = layout::share(ui, ranks.len());
    ui.horizontal(|ui| {
        for (rank, from) in ranks {
            let (_, rect) = ui.allocate_space(vec2(width, 2.0 * TARGET));
            let earned = standings.iter().any(|(_, standing)| standing.rank == Some(rank));
            let (fill, stroke, ink) = if earned {
                (colours.tint(colours.gold), Stroke::new(2.0, colours.gold), colours.gold)
            } else {
                (colours.panel, colours.outline(), colours.faint)
            };
            paint::plate(ui.painter(), rect, fill, stroke);
            let (title, points) = rect.shrink(GAP).split_top_bottom_at_fraction(0.7);
            Text::new(rank.words(), Type::Strong).colour(ink).centred().at(ui, title);
            Text::new(
                if from >= difficulty.points_to_win() {
                    t!("rank-win", from = from)
                } else {
                    t!("rank-loss", from = from)
                },
                Type::Small,
            )
            .centred()
            .at(ui, points);
        }
    });
}
