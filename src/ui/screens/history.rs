//! Every finished game, and what they add up to for each player and faction.

use super::background::in_background;
use crate::formats::record::Record;
use crate::formats::spreadsheet;
use crate::inscription::{Difficulty, Name};
use crate::journal::{Career, careers};
use crate::scene::Icon;
use crate::store::{UserData, history};
use crate::text::{Language, Words, decimal, list, number, sharing, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::game_row::{self, GameRow, Pressed};
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Button, Text, choice, choose, layout};
use egui::{Context, Id, Ui};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

const FIGURE_WIDTH: f32 = 76.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum By {
    Player,
    Faction,
    Difficulty,
}

/// Games that are counted together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Series {
    #[default]
    MyBox,
    HouseBox,
    Imperium,
}

impl Series {
    fn of(record: &Record) -> Series {
        match (record.is_imperium(), record.outcome.house_box) {
            (true, _) => Series::Imperium,
            (_, true) => Series::HouseBox,
            _ => Series::MyBox,
        }
    }
}

type Selection = (Vec<(PathBuf, Record)>, Vec<Career>);

pub struct History {
    news: Receiver<history::History>,
    read: history::History,
    series: Option<Series>,
    by: By,
    /// The games that are shown, and their careers, until a choice or the history changes.
    shown: Option<Selection>,
    /// How many games had been deleted then.
    deleted: usize,
}

impl History {
    pub fn open(ctx: &Context, user_data: &UserData) -> History {
        let folder = user_data.folder.clone();
        History {
            news: in_background(ctx, move |tell| history::read(&folder, tell)),
            read: history::History { progress: Some([0, 0]), ..Default::default() },
            series: None,
            by: By::Player,
            shown: None,
            deleted: user_data.deleted_count(),
        }
    }

    /// Until one is chosen, that of the newest game.
    fn series(&self) -> Series {
        let newest = self.read.games.first().map(|(_, record)| Series::of(record));
        self.series.or(newest).unwrap_or_default()
    }

    fn select(&self, user_data: &UserData) -> Selection {
        let games = self.read.games.iter().filter(|(_, game)| Series::of(game) == self.series());
        let games = Vec::from_iter(games.cloned());
        let counted: Vec<&Record> = present(&games, user_data).collect();
        let outcomes = || counted.iter().map(|record| &record.outcome);
        let solo = |level: Difficulty| {
            let alone = outcomes().filter(|outcome| {
                outcome.players.len() == 1 && outcome.difficulty == Some(level as u8)
            });
            let careers = careers(alone.flat_map(|outcome| &outcome.players), |placing| {
                Some(if placing.name.is_empty() { "?" } else { &placing.name })
            });
            let name = move |career: &Career| format!("{} · {}", level.words(), career.name);
            careers.into_iter().map(move |career| Career { name: name(&career), ..career })
        };
        let placings = outcomes().flat_map(|outcome| &outcome.players);
        let careers = match self.by {
            By::Player => careers(placings, |placing| Some(&placing.name)),
            By::Faction => careers(placings, |placing| placing.faction.as_deref()),
            By::Difficulty => Difficulty::ALL.into_iter().flat_map(solo).collect(),
        };
        (games, careers)
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        if self.deleted != user_data.deleted_count() {
            self.deleted = user_data.deleted_count();
            self.shown = None;
        }
        if let Some(read) = self.news.try_iter().last() {
            self.read = read;
            self.shown = None;
        }
        let (games, careers) = self.shown.take().unwrap_or_else(|| self.select(user_data));
        let before = (self.series, self.by);
        let back = layout::title_bar(ui, t!("history"), |ui| {
            if !games.is_empty() && Button::new(t!("history-export")).icon(Icon::Grid).show(ui) {
                let separator = Language::spoken().cell_separator();
                let cells = spreadsheet::history(present(&games, user_data), separator);
                let bytes = spreadsheet::as_file(&cells).into();
                out.push(Request::AskForFile(FilePurpose::Export { extension: "csv", bytes }));
            }
            let boxes = [
                (Series::MyBox, t!("my-box")),
                (Series::HouseBox, t!("house-box")),
                (Series::Imperium, t!("ti")),
            ];
            self.series = choice(ui, &t!("setup-box"), Some(self.series()), &boxes, 34.0 * PAD)
                .or(self.series);
        });
        if back {
            out.push(Request::Back);
        }
        layout::page(ui, "history", 1100.0..=1248.0, |ui| {
            self.notices(ui, games.is_empty());
            let height = ui.available_height() - TARGET - GAP;
            let id = Id::unique(("history", self.series(), games.len()));
            layout::columns(ui, ui.available_width() * 0.48, |ui, first| {
                if first {
                    let count = present(&games, user_data).count();
                    Text::new(t!("history-games", count = count), Type::Heading).across(ui, TARGET);
                    return list_games(ui, (id, height), &games, (&self.read, user_data), out);
                }
                let ways = [
                    (By::Player, t!("history-players")),
                    (By::Faction, t!("factions")),
                    (By::Difficulty, t!("history-solo")),
                ];
                let count = if self.series() == Series::Imperium { 2 } else { 3 };
                choose(ui, &t!("history"), &mut self.by, &ways[..count]);
                let place = (id.with((self.by, self.deleted)), height - TARGET);
                layout::panel(ui, None, |ui| list_careers(ui, place, &careers, self.by));
            });
        });
        if before == (self.series, self.by) {
            self.shown = Some((games, careers));
        } else {
            ui.request_repaint();
        }
    }

    fn notices(&self, ui: &mut Ui, empty: bool) {
        let notice = match self.read.progress {
            Some([done, all]) => Some(t!("history-reading", done = done, all = all)),
            None => empty.then(|| t!("history-empty")),
        };
        if let Some(notice) = notice {
            Text::new(notice, Type::Body).faint().show(ui);
        }
        if !self.read.unreadable.is_empty() {
            let names =
                self.read.unreadable.iter().map(|path| path.file_name().unwrap_or_default());
            let files = list(names.map(|name| name.to_string_lossy().into()));
            let words = t!("history-unreadable", count = self.read.unreadable.len(), files = files);
            Text::new(words, Type::Small).gold().across(ui, ICON);
        }
    }
}

/// A deleted game keeps its row, and counts for nothing.
fn present<'a>(
    games: &'a [(PathBuf, Record)],
    user_data: &'a UserData,
) -> impl Iterator<Item = &'a Record> + Clone {
    games.iter().filter(|(path, _)| !user_data.is_deleted(path)).map(|(_, record)| record)
}

fn list_games(
    ui: &mut Ui,
    (id, height): (Id, f32),
    games: &[(PathBuf, Record)],
    (read, user_data): (&history::History, &UserData),
    out: &mut Vec<Request>,
) {
    let winner = |row: usize| SortKey::words(&sharing::verdict(&games[row].1.outcome));
    let open = |ui: &mut Ui, out: &mut Vec<Request>, row: usize| {
        let (path, record) = &games[row];
        let scores = record.outcome.ranking().into_iter().map(|(seat, placing)| {
            let name = sharing::name(&record.outcome, seat);
            t!("history-score", name = name, total = number(Some(placing.total)))
        });
        let game = GameRow {
            icon: Icon::Star,
            title: &sharing::verdict(&record.outcome),
            detail: &Vec::from_iter(scores).join(" · "),
            date: "",
            path,
            deleted: user_data.is_deleted(path),
        };
        let saves = || read.copies.get(&record.id).cloned().unwrap_or_default();
        match game.show(ui) {
            Some(Pressed::Open) => out.push(Request::Review(Some(path.clone()))),
            Some(Pressed::Delete) => out.push(Request::DeleteGame(saves())),
            Some(Pressed::Restore) => out.push(Request::RestoreGame(saves())),
            None => {}
        }
    };
    let date = |ui: &mut Ui, _: &mut Vec<Request>, row: usize| {
        let lines = sharing::date(games[row].1.started).replace(' ', "\n");
        Text::new(lines, Type::Small).cell(ui, ui.available_size())
    };
    let best = |row: usize| {
        games[row].1.outcome.players.iter().map(|player| player.total).max().unwrap_or(0)
    };
    let columns = [
        Column::new(t!("history-column-date"), |row| SortKey::highest(games[row].1.started), date)
            .width(FIGURE_WIDTH + GAP),
        Column::figures(t!("column-total"), Type::Heading, best).width(TARGET + GAP),
        Column::new(t!("history-column-winner"), winner, open),
    ];
    Table::new(id, games.len(), columns).scrolling(game_row::HEIGHT, height).show(ui, out);
}

fn list_careers(ui: &mut Ui, (id, height): (Id, f32), careers: &[Career], by: By) {
    let name = |row: usize| match by {
        By::Faction => Name::from(&*careers[row].name).words(),
        _ => careers[row].name.replace(char::is_control, " "),
    };
    let average_cell = |ui: &mut Ui, _: &mut (), row: usize| {
        let average = Text::new(decimal(careers[row].average), Type::Body);
        average.centred().cell(ui, ui.available_size())
    };
    let by_average = |row: usize| SortKey::highest((1000.0 * careers[row].average) as i64);
    let figures = [
        Column::figures(t!("history-column-games"), Type::Body, |row| careers[row].games as i32),
        Column::figures(t!("history-column-wins"), Type::Body, |row| careers[row].wins as i32),
        Column::new(t!("history-column-average"), by_average, average_cell).centred(),
        Column::figures(t!("history-column-best"), Type::Body, |row| careers[row].best),
    ];
    let by_name = |row| SortKey::words(&name(row));
    let names = Column::new(t!("history-column-name"), by_name, |ui, (), row| {
        Text::new(name(row), Type::Body).cell(ui, ui.available_size())
    });
    let columns = [names].into_iter().chain(figures.map(|column| column.width(FIGURE_WIDTH)));
    Table::new(id, careers.len(), columns).scrolling(ICON + GAP, height).show(ui, &mut ());
}
