//! Every finished game, and what they add up to for each player and faction.

use crate::inscription::{Difficulty, Name};
use crate::journal::{Career, careers};
use crate::scene::Icon;
use crate::session::UserData;
use crate::store::history::{self, Record};
use crate::store::spreadsheet;
use crate::text::{Words, list, number, sharing, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::game_row::{self, GameRow, Pressed};
use crate::ui::widgets::{Button, Text, choice, layout};
use egui::{Align2, Context, ScrollArea, Ui, vec2};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

const FIGURE_WIDTH: f32 = 76.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum By {
    Player,
    Faction,
    Difficulty,
}

/// Games that are counted together.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SheetFiles {
    #[default]
    MyBox,
    HouseBox,
    Imperium,
}

impl SheetFiles {
    fn of(record: &Record) -> SheetFiles {
        match (record.is_imperium(), record.outcome.house_box) {
            (true, _) => SheetFiles::Imperium,
            (_, true) => SheetFiles::HouseBox,
            _ => SheetFiles::MyBox,
        }
    }
}

type Selection = (Vec<(PathBuf, Record)>, Vec<Career>);

pub struct History {
    news: Receiver<history::History>,
    read: history::History,
    sheet_files: Option<SheetFiles>,
    by: By,
    /// The games that are shown, and their careers, until a choice or the history changes.
    shown: Option<Selection>,
    /// How many games had been deleted then.
    deleted: usize,
}

impl History {
    pub fn open(ctx: &Context, user_data: &UserData) -> History {
        let ((sender, news), ctx) = (mpsc::channel(), ctx.clone());
        let folder = user_data.folder.clone();
        std::thread::spawn(move || {
            history::read(&folder, |history| {
                // Nobody listens once the page is closed.
                let _ = sender.send(history);
                ctx.request_repaint();
            })
        });
        History {
            news,
            read: history::History { partial: true, ..Default::default() },
            sheet_files: None,
            by: By::Player,
            shown: None,
            deleted: user_data.deleted_count(),
        }
    }

    /// Until one is chosen, that of the newest game.
    fn sheet_files(&self) -> SheetFiles {
        self.sheet_files
            .or(self.read.games.first().map(|(_, record)| SheetFiles::of(record)))
            .unwrap_or_default()
    }

    fn select(&self, user_data: &UserData) -> Selection {
        let games: Vec<_> = self
            .read
            .games
            .iter()
            .filter(|(_, record)| SheetFiles::of(record) == self.sheet_files())
            .cloned()
            .collect();
        let counted: Vec<&Record> = present(&games, user_data).collect();
        let outcomes = || counted.iter().map(|record| &record.outcome);
        let solo = |level: Difficulty| {
            let alone = outcomes().filter(|outcome| {
                outcome.players.len() == 1 && outcome.difficulty == Some(level as u8)
            });
            careers(alone.flat_map(|outcome| &outcome.players), |placing| {
                Some(if placing.name.is_empty() { "?" } else { &placing.name })
            })
            .into_iter()
            .map(move |career| Career {
                name: format!("{} · {}", level.words(), career.name),
                ..career
            })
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
        if std::mem::replace(&mut self.deleted, user_data.deleted_count())
            != user_data.deleted_count()
        {
            self.shown = None;
        }
        if let Some(read) = self.news.try_iter().last() {
            (self.read, self.shown) = (read, None);
        }
        let (games, careers) = self.shown.take().unwrap_or_else(|| self.select(user_data));
        let before = (self.sheet_files, self.by);
        let back = layout::title_bar(ui, t!("history"), |ui| {
            if !games.is_empty() && Button::new(t!("history-export")).icon(Icon::Grid).show(ui) {
                let bytes = spreadsheet::as_file(&spreadsheet::history(present(&games, user_data)));
                out.push(Request::AskForFile(FilePurpose::Export {
                    extension: "csv",
                    bytes: bytes.into(),
                }));
            }
            let boxes = [
                (SheetFiles::MyBox, t!("my-box")),
                (SheetFiles::HouseBox, t!("house-box")),
                (SheetFiles::Imperium, t!("ti")),
            ];
            self.sheet_files =
                choice(ui, &t!("setup-box"), Some(self.sheet_files()), &boxes, 34.0 * PAD)
                    .or(self.sheet_files);
        });
        out.extend(back.then_some(Request::Back));
        layout::page(ui, "history", 1100.0..=1248.0, |ui| {
            self.notices(ui, games.is_empty());
            let height = ui.available_height() - TARGET - GAP;
            layout::columns(ui, ui.available_width() * 0.48, |ui, first| {
                if first {
                    Text::new(
                        t!("history-games", count = present(&games, user_data).count()),
                        Type::Heading,
                    )
                    .cell(ui, vec2(ui.available_width(), TARGET));
                    return list_games(ui, &games, &self.read, user_data, height, out);
                }
                let ways = [
                    (By::Player, t!("history-players")),
                    (By::Faction, t!("factions")),
                    (By::Difficulty, t!("history-solo")),
                ];
                self.by = choice(
                    ui,
                    &t!("history"),
                    Some(self.by),
                    &ways[..if self.sheet_files() == SheetFiles::Imperium { 2 } else { 3 }],
                    ui.available_width(),
                )
                .unwrap_or(self.by);
                layout::panel(ui, None, |ui| table(ui, &careers, self.by, height - 2.0 * TARGET));
            });
        });
        if before == (self.sheet_files, self.by) {
            self.shown = Some((games, careers));
        } else {
            ui.request_repaint();
        }
    }

    fn notices(&self, ui: &mut Ui, empty: bool) {
        if self.read.partial || empty {
            Text::new(
                if self.read.partial { t!("history-reading") } else { t!("history-empty") },
                Type::Body,
            )
            .faint()
            .show(ui);
        }
        if !self.read.unreadable.is_empty() {
            let files = list(
                self.read
                    .unreadable
                    .iter()
                    .map(|path| path.file_name().unwrap_or_default().to_string_lossy().into()),
            );
            let words = t!("history-unreadable", count = self.read.unreadable.len(), files = files);
            Text::new(words, Type::Small)
                .colour(palette(ui).gold)
                .cell(ui, vec2(ui.available_width(), ICON));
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
    games: &[(PathBuf, Record)],
    read: &history::History,
    user_data: &UserData,
    height: f32,
    out: &mut Vec<Request>,
) {
    ScrollArea::vertical().id_salt("games").max_height(height).show_rows(
        ui,
        game_row::HEIGHT,
        games.len(),
        |ui, rows| {
            for (path, record) in &games[rows] {
                let scores = record.outcome.ranking().into_iter().map(|(seat, placing)| {
                    t!(
                        "history-score",
                        name = sharing::name(&record.outcome, seat),
                        total = number(Some(placing.total))
                    )
                });
                let (title, detail) =
                    (sharing::verdict(&record.outcome), scores.collect::<Vec<_>>().join(" · "));
                let date = &sharing::date(record.started);
                let deleted = user_data.is_deleted(path);
                let saves = || read.copies.get(&record.id).cloned().unwrap_or_default();
                match (GameRow {
                    icon: Icon::Star,
                    title: &title,
                    detail: &detail,
                    date,
                    path,
                    deleted,
                })
                .show(ui)
                {
                    Some(Pressed::Open) => out.push(Request::Review(Some(path.clone()))),
                    Some(Pressed::Delete) => out.push(Request::DeleteGame(saves())),
                    Some(Pressed::Restore) => out.push(Request::RestoreGame(saves())),
                    None => {}
                }
            }
        },
    );
}

fn table(ui: &mut Ui, careers: &[Career], by: By, height: f32) {
    let row = |ui: &mut Ui, name: String, figures: [String; 4], style: Type| {
        ui.horizontal(|ui| {
            Text::new(name, style).cell(
                ui,
                vec2(ui.available_width() - 4.0 * (FIGURE_WIDTH + GAP) - GAP, ICON + GAP),
            );
            figures.into_iter().for_each(|figure| {
                Text::new(figure, style)
                    .align(Align2::RIGHT_CENTER)
                    .cell(ui, vec2(FIGURE_WIDTH, ICON + GAP))
            });
        });
    };
    row(
        ui,
        String::new(),
        [
            t!("history-column-games"),
            t!("history-column-wins"),
            t!("history-column-average"),
            t!("history-column-best"),
        ],
        Type::Caption,
    );
    ScrollArea::vertical().id_salt("careers").max_height(height).show_rows(
        ui,
        ICON + GAP,
        careers.len(),
        |ui, rows| {
            for career in &careers[rows] {
                let name = if by == By::Faction {
                    Name::from(&*career.name).words()
                } else {
                    career.name.replace(char::is_control, " ")
                };
                row(
                    ui,
                    name,
                    [
                        career.games.to_string(),
                        career.wins.to_string(),
                        crate::text::decimal(career.average),
                        number(Some(career.best)),
                    ],
                    Type::Body,
                );
            }
        },
    );
}
