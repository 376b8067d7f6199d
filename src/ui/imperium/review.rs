//! A finished game: who won, the points by round and by source, and the time that each player took.

use crate::imperium::table::points::Source;
use crate::imperium::table::timing;
use crate::imperium::{Imperium, Table};
use crate::journal::Journal;
use crate::scene::Icon;
use crate::text::{imperium as words, shortened, t};
use crate::ui::frame::review_bar;
use crate::ui::request::Request;
use crate::ui::share::Share;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::table::{self, Column, SortKey};
use crate::ui::widgets::{Text, layout, paint, player_label};
use egui::{Id, Ui};
use std::path::PathBuf;

pub struct Review {
    journal: Journal<Imperium>,
    /// Its save, unless that is the open game.
    path: Option<PathBuf>,
}

fn names(table: &Table) -> Vec<String> {
    let letters = 56 / table.players.len();
    table.seats().map(|seat| shortened(&words::name(table, seat), letters)).collect()
}

fn over_the_rounds(ui: &mut Ui, table: &Table) {
    let total = |seat, round| f64::from(table.sum(seat, |point| point.round <= round));
    let lines = Vec::from_iter(table.seats().map(|seat| Series {
        name: words::name(table, seat),
        colour: palette(ui).seat(table.colour_of(seat)),
        values: (0..=table.round()).map(|round| total(seat, round)).collect(),
    }));
    plots::lines(ui, &t!("review-over-rounds"), 500.0, &lines);
}

fn by_source(ui: &mut Ui, table: &Table, height: f32) {
    let mut series = Vec::new();
    for kind in 0..Source::KINDS.len() {
        let points = |seat| table.sum(seat, |point| point.source.kind() == kind).into();
        let values: Vec<f64> = table.seats().map(points).collect();
        if values.iter().any(|&points| points != 0.0) {
            let colour = palette(ui).seat(kind as u8);
            series.push(Series { name: words::source_kind(kind), colour, values });
        }
    }
    plots::bars(ui, &t!("ti-by-source"), height, &series, &names(table), true);
}

pub(super) fn result(ui: &mut Ui, table: &Table) {
    let (Some(&winner), Some(verdict)) = (table.ranking.first(), words::verdict(table)) else {
        return;
    };
    let rect = layout::band(ui, 1.5 * TARGET);
    paint::icon(ui.painter(), Icon::Mecatol, rect.center(), rect.height() - GAP, palette(ui).gold);
    Text::new(verdict, Type::Hero).gold().centred().show(ui);
    let total = table.total(winner);
    let result = t!("ti-result", total = total, target = table.target, round = table.round());
    Text::new(result, Type::Body).faint().centred().show(ui);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        scores(ui, table)
    });
}

/// The winner first, with a column for each source that gave any points.
fn scores(ui: &mut Ui, table: &Table) {
    const NAME_WIDTH: f32 = 190.0;
    let seat = |row: usize| table.ranking[row];
    let by_name = |row| SortKey::words(&words::name(table, seat(row)));
    let player = Column::new(t!("column-player"), by_name, |ui, (), row| {
        let (player, name) = (&table.players[seat(row).index()], words::name(table, seat(row)));
        player_label(ui, (seat(row), player.colour), name, player.faction.clone(), NAME_WIDTH)
    });
    let is_used = |&kind: &usize| table.points.iter().any(|point| point.source.kind() == kind);
    let sources = (0..Source::KINDS.len()).filter(is_used).map(|kind| {
        let points = move |row| table.sum(seat(row), |point| point.source.kind() == kind);
        Column::figures(words::source_kind(kind), Type::Lead, points)
    });
    let total = Column::figures(t!("column-total"), Type::Title, |row| table.total(seat(row)));
    let columns = [player.width(NAME_WIDTH)].into_iter().chain(sources).chain([total]);
    table::Table::new(Id::unique("result"), table.ranking.len(), columns).show(ui, &mut ());
}

impl Review {
    pub fn new(journal: Journal<Imperium>, path: Option<PathBuf>) -> Review {
        Review { journal, path }
    }

    pub fn show(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let game = self.journal.state();
        let table = game.table();
        let rematch = || Request::NewImperium(Some(game.rematch()));
        let share = || Share::of_imperium(&self.journal);
        let verdict = words::verdict(table).unwrap_or_default();
        review_bar(ui, verdict, self.path.as_ref(), rematch, share, out);
        layout::page(ui, "imperium review", 1100.0..=1248.0, |ui| {
            layout::columns(ui, ui.available_width() / 2.0, |ui, first| {
                if first {
                    return over_the_rounds(ui, table);
                }
                by_source(ui, table, 220.0);
                let seconds = timing::times(&self.journal, 0).by_seat;
                let values = seconds.into_iter().map(|seconds| seconds as f64 / 60.0).collect();
                let minutes = Series { name: t!("ti-time"), colour: palette(ui).teal, values };
                plots::bars(ui, &t!("ti-time"), 190.0, &[minutes], &names(table), false);
            });
        });
    }
}
