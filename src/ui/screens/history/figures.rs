//! What the listed plays add up to: a table of everybody, or one player's page.

use super::renaming::Renaming;
use super::selection::{Selection, Series};
use super::{Dialog, History, height_left};
use crate::inscription::Sheet;
use crate::plays::statistics::{Career, Profile, Rivalry, Scores};
use crate::scene::Icon;
use crate::text::{Words, decimal, number, plays, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Button, Text, Tile, choose, layout, name_area, paint, plots};
use egui::{Id, ScrollArea, Ui, vec2};

const FIGURE_WIDTH: f32 = 72.0;
const ROW_HEIGHT: f32 = ICON + GAP;
const PLOT_HEIGHT: f32 = 150.0;
const UNKNOWN: &str = "–";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum By {
    Player,
    Faction,
    Difficulty,
}

fn average(scores: &Scores) -> String {
    scores.average().map_or(UNKNOWN.into(), decimal)
}

fn best(scores: &Scores) -> String {
    scores.best.map_or(UNKNOWN.into(), |best| number(Some(best)))
}

/// A column of names. With `opens`, each is a button, and the one that is pressed is noted.
fn names<'a>(
    label: String,
    name: impl Fn(usize) -> String + Copy + 'a,
    opens: bool,
) -> Column<'a, Option<String>> {
    let cell = move |ui: &mut Ui, opened: &mut Option<String>, row| {
        if !opens {
            return Text::new(name(row), Type::Body).cell(ui, ui.available_size());
        }
        let (rect, is_pressed) =
            Tile::new(t!("history-page-of", name = name(row))).show(ui, ui.available_size());
        Text::new(name(row), Type::Strong).at(ui, rect.shrink2(vec2(GAP, 0.0)));
        if is_pressed {
            *opened = Some(name(row));
        }
    };
    Column::new(label, move |row| SortKey::words(&name(row)), cell)
}

fn career_columns<'a>(
    careers: &'a [Career],
    names: Column<'a, Option<String>>,
) -> impl Iterator<Item = Column<'a, Option<String>>> {
    let average_cell = |ui: &mut Ui, _: &mut Option<String>, row: usize| {
        Text::new(average(&careers[row].totals), Type::Body).centred().cell(ui, ui.available_size())
    };
    let by_average = |row: usize| {
        SortKey::highest(
            careers[row].totals.average().map_or(i64::MIN, |average| (1000.0 * average) as i64),
        )
    };
    let figures = [
        Column::figures(t!("history-column-games"), Type::Body, |row| careers[row].plays as i32),
        Column::figures(t!("history-column-wins"), Type::Body, |row| careers[row].wins as i32),
        Column::new(t!("history-column-average"), by_average, average_cell).centred(),
        Column::known_figures(t!("history-column-best"), Type::Body, |row| {
            careers[row].totals.best
        }),
    ];
    [names].into_iter().chain(figures.map(|column| column.width(FIGURE_WIDTH)))
}

/// Large figures side by side, each over what it counts.
fn headlines(ui: &mut Ui, career: &Career) {
    let figures = [
        (t!("history-column-games"), career.plays.to_string()),
        (t!("history-column-wins"), career.wins.to_string()),
        (t!("history-win-rate"), t!("percent", percent = career.win_rate())),
        (t!("history-column-average"), average(&career.totals)),
        (t!("history-column-best"), best(&career.totals)),
    ];
    layout::panel(ui, None, |ui| {
        let (band, colours) = (layout::band(ui, TARGET + GAP), palette(ui));
        let width = band.width() / figures.len() as f32;
        for (nth, (label, figure)) in figures.iter().enumerate() {
            let cell = band
                .with_min_x(band.left() + width * nth as f32)
                .with_max_x(band.left() + width * (nth + 1) as f32);
            let (above, below) = cell.split_top_bottom_at_fraction(0.65);
            paint::centred(ui.painter(), above, figure, Type::Title, colours.text);
            paint::centred(ui.painter(), below, label, Type::Caption, colours.faint);
            name_area(ui, cell, &format!("{label}: {figure}"));
        }
    });
}

fn by_sheet(ui: &mut Ui, career: &Career) {
    layout::panel(ui, None, |ui| {
        let (band, colours) = (layout::band(ui, 3.0 * ICON), palette(ui));
        let width = band.width() / Sheet::ALL.len() as f32;
        for (nth, sheet) in Sheet::ALL.into_iter().enumerate() {
            let scores = &career.sheets[nth];
            let lines = [
                sheet.words(),
                t!("history-sheet-average", points = average(scores)),
                t!("history-sheet-best", points = best(scores)),
            ];
            let corner = band.min + vec2(width * nth as f32, 0.0);
            for (row, line) in lines.iter().enumerate() {
                let rect = egui::Rect::from_min_size(
                    corner + vec2(0.0, ICON * row as f32),
                    vec2(width, ICON),
                );
                let (style, ink) = if row == 0 {
                    (Type::Caption, colours.of(sheet))
                } else {
                    (Type::Small, colours.text)
                };
                paint::centred(ui.painter(), rect, line, style, ink);
            }
            name_area(
                ui,
                egui::Rect::from_min_size(corner, vec2(width, band.height())),
                &lines.join(", "),
            );
        }
    });
}

fn rivalries(ui: &mut Ui, id: Id, rivalries: &[Rivalry], opened: &mut Option<String>) {
    let figures = [
        Column::figures(t!("history-column-games"), Type::Body, |row| rivalries[row].plays as i32),
        Column::figures(t!("history-column-ahead"), Type::Body, |row| rivalries[row].ahead as i32),
        Column::figures(t!("history-column-behind"), Type::Body, |row| {
            rivalries[row].behind as i32
        }),
    ];
    let names = names(t!("history-head-to-head"), |row| rivalries[row].name.clone(), true);
    let columns = [names].into_iter().chain(figures.map(|column| column.width(FIGURE_WIDTH)));
    layout::panel(ui, None, |ui| Table::new(id, rivalries.len(), columns).show(ui, opened));
}

/// Returns the other player whose name was pressed.
fn page(ui: &mut Ui, id: Id, profile: &Profile) -> Option<String> {
    let mut opened = None;
    if profile.career.plays == 0 {
        Text::new(t!("history-no-plays"), Type::Body).faint().show(ui);
        return None;
    }
    headlines(ui, &profile.career);
    if profile.career.sheets[0].best.is_some() {
        by_sheet(ui, &profile.career);
    }
    if profile.totals.len() > 1 {
        plots::over_time(ui, &t!("history-over-time"), PLOT_HEIGHT, &profile.totals);
    }
    if !profile.rivalries.is_empty() {
        rivalries(ui, id.with("rivalries"), &profile.rivalries, &mut opened);
    }
    if !profile.factions.is_empty() {
        let columns = career_columns(
            &profile.factions,
            names(t!("factions"), |row| plays::faction(&profile.factions[row].name), false),
        );
        layout::panel(ui, None, |ui| {
            Table::new(id.with("factions"), profile.factions.len(), columns)
                .row_height(ROW_HEIGHT)
                .show(ui, &mut opened)
        });
    }
    opened
}

impl History {
    pub(super) fn figures(&mut self, ui: &mut Ui, shown: &Selection) {
        let id = Id::unique((
            "figures",
            &self.filter,
            shown.series,
            self.by,
            self.deleted,
            self.undos.len(),
        ));
        let mut opened = None;
        if let Some((name, profile)) = self.filter.player.clone().zip(shown.profile.as_ref()) {
            layout::row_from_right(ui, |ui| {
                if Button::symbol(Icon::Cross, t!("history-everybody")).quiet().show(ui) {
                    self.filter.player = None;
                }
                if Button::new(t!("history-rename")).icon(Icon::Pencil).text(Type::Caption).show(ui)
                {
                    self.dialog = Some(Dialog::Rename(Renaming::of(&name, &self.read)));
                }
                Text::new(&name, Type::Title).rest_of_row(ui);
            });
            ScrollArea::vertical().id_salt(id).max_height(height_left(ui)).show(ui, |ui| {
                ui.set_width(ui.available_width() - GAP);
                opened = page(ui, id, profile);
            });
        } else {
            let ways = [
                (By::Player, t!("history-players")),
                (By::Faction, t!("factions")),
                (By::Difficulty, t!("history-solo")),
            ];
            let count = if shown.series == Series::Imperium { 2 } else { 3 };
            if !ways[..count].iter().any(|(by, _)| *by == self.by) {
                self.by = By::Player;
            }
            let opens = self.by == By::Player;
            choose(ui, &t!("history"), &mut self.by, &ways[..count]);
            let heading = if self.by == By::Difficulty {
                t!("difficulty")
            } else {
                t!("history-column-name")
            };
            let columns = career_columns(
                &shown.careers,
                names(heading, |row| shown.careers[row].name.clone(), opens),
            );
            let table = Table::new(id, shown.careers.len(), columns)
                .scrolling(if opens { TARGET } else { ROW_HEIGHT }, height_left(ui) - 2.0 * PAD);
            layout::panel(ui, None, |ui| table.show(ui, &mut opened));
        }
        if opened.is_some() {
            self.filter.player = opened;
        }
    }
}
