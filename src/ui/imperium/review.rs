//! A finished game: who won, the points by round and by source, and the time that each player took.

use crate::imperium::table::points::Source;
use crate::imperium::table::timing;
use crate::imperium::{Imperium, Table};
use crate::journal::Journal;
use crate::scene::{Icon, Ink};
use crate::text::{imperium as words, shortened, t};
use crate::ui::frame::review_bar;
use crate::ui::request::Request;
use crate::ui::share::Share;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::{Text, layout, paint};
use egui::{Ui, vec2};
use std::path::PathBuf;

pub struct Review {
    journal: Journal<Imperium>,
    /// Its save, unless that is the open game.
    path: Option<PathBuf>,
}

fn names(table: &Table) -> Vec<String> {
    table
        .seats()
        .map(|seat| shortened(&words::name(table, seat), 56 / table.players.len()))
        .collect()
}

fn by_source(ui: &mut Ui, table: &Table, height: f32) {
    let series = (0..Source::KINDS.len()).map(|kind| Series {
        name: words::source_kind(kind),
        colour: palette(ui).ink(Ink::of_seat(kind as u8)),
        values: table
            .seats()
            .map(|seat| table.sum(seat, |point| point.source.kind() == kind).into())
            .collect(),
    });
    let series: Vec<Series> =
        series.filter(|series| series.values.iter().any(|&points| points != 0.0)).collect();
    plots::bars(ui, &t!("ti-by-source"), height, &series, &names(table), true);
}

pub(super) fn result(ui: &mut Ui, table: &Table) {
    let (Some(&winner), Some(verdict)) = (table.ranking.first(), words::verdict(table)) else {
        return;
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TARGET));
    paint::icon(ui.painter(), Icon::Mecatol, rect.center(), rect.height() - GAP, palette(ui).gold);
    Text::new(verdict, Type::Hero).colour(palette(ui).gold).centred().show(ui);
    Text::new(
        t!("ti-result", total = table.total(winner), target = table.target, round = table.round()),
        Type::Body,
    )
    .faint()
    .centred()
    .show(ui);
    by_source(ui, table, 220.0);
}

impl Review {
    pub fn new(journal: Journal<Imperium>, path: Option<PathBuf>) -> Review {
        Review { journal, path }
    }

    pub fn show(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let (game, colours) = (self.journal.state(), palette(ui));
        let table = game.table();
        let rematch = || Request::NewImperium(Some(game.rematch()));
        review_bar(
            ui,
            words::verdict(table).unwrap_or_default(),
            self.path.as_ref(),
            rematch,
            || Share::of_imperium(&self.journal),
            out,
        );
        layout::page(ui, "imperium review", 1100.0..=1248.0, |ui| {
            layout::columns(ui, ui.available_width() / 2.0, |ui, first| {
                if first {
                    let lines = table.seats().map(|seat| Series {
                        name: words::name(table, seat),
                        colour: colours.seat(table.players[seat.index()].colour),
                        values: (0..=table.round())
                            .map(|round| table.sum(seat, |point| point.round <= round).into())
                            .collect(),
                    });
                    return plots::lines(
                        ui,
                        &t!("review-over-rounds"),
                        500.0,
                        &lines.collect::<Vec<_>>(),
                    );
                }
                by_source(ui, table, 220.0);
                let minutes = timing::times(&self.journal, 0)
                    .by_seat
                    .into_iter()
                    .map(|seconds| seconds as f64 / 60.0)
                    .collect();
                plots::bars(
                    ui,
                    &t!("ti-time"),
                    190.0,
                    &[Series { name: t!("ti-time"), colour: colours.teal, values: minutes }],
                    &names(table),
                    false,
                );
            });
        });
    }
}
