//! The dialog that shows what a BG Stats file, a save or a backup would add, and then adds it.

use super::super::background::in_background;
use crate::formats::FileError;
use crate::store::Folder;
use crate::store::import::{Incoming, Mode, Report};
use crate::text::{Words, plays, t};
use crate::ui::imported;
use crate::ui::request::Request;
use crate::ui::theme::{ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, ScrollArea, Ui, vec2};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

const WIDTH: f32 = 980.0;
const LIST_HEIGHT: f32 = 300.0;

enum Stage {
    Working(Receiver<Stage>),
    Failed(FileError),
    Previewed(Arc<Incoming>, Report),
    Done(Report),
}

pub struct Importing {
    folder: Folder,
    stage: Stage,
    /// It is being written, so the dialog stays.
    is_writing: bool,
    /// The incoming name for which a known player is being picked.
    picking: Option<(String, Picker)>,
}

impl Importing {
    pub fn begin(ctx: &Context, folder: Folder, path: PathBuf) -> Importing {
        let here = folder.clone();
        let news = in_background(ctx, move |tell| {
            let previewed = Incoming::read(&path).and_then(|incoming| {
                let report = incoming.import(&here, Mode::Preview)?;
                Ok(Stage::Previewed(incoming.into(), report))
            });
            tell(previewed.unwrap_or_else(Stage::Failed))
        });
        Importing { folder, stage: Stage::Working(news), is_writing: false, picking: None }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        if let Stage::Working(news) = &self.stage
            && let Ok(stage) = news.try_recv()
        {
            self.stage = stage;
            if std::mem::take(&mut self.is_writing) {
                out.push(Request::Imported);
            }
        }
        let width = if matches!(&self.stage, Stage::Previewed(_, report) if !report.added.is_empty())
        {
            WIDTH
        } else {
            0.6 * WIDTH
        };
        let stays = layout::dialog(ctx, &t!("history-import"), width, |ui| self.content(ui));
        if let (Some((name, picker)), Stage::Previewed(_, report)) =
            (&mut self.picking, &mut self.stage)
        {
            let known = report.players.iter().map(|player| (player.clone(), Some(player.clone())));
            let picks = [(t!("import-new-player"), None)].into_iter().chain(known).collect();
            let title = t!("import-who-is", name = name.as_str());
            if !picker
                .show(ctx, &title, picks, |player| drop(report.names.insert(name.clone(), player)))
            {
                self.picking = None;
            }
            return true;
        }
        stays || self.is_writing
    }

    /// Returns whether to close.
    fn content(&mut self, ui: &mut Ui) -> bool {
        let done = |ui: &mut Ui| {
            layout::row_from_right(ui, |ui| Button::new(t!("done")).primary().show(ui))
        };
        match &self.stage {
            Stage::Working(_) => {
                Text::new(t!("import-working"), Type::Body).show(ui);
                false
            }
            Stage::Failed(error) => {
                Text::new(error.words(), Type::Body).colour(palette(ui).red).show(ui);
                done(ui)
            }
            Stage::Done(report) => {
                Text::new(t!("import-finished"), Type::Heading).gold().show(ui);
                sentences(ui, report);
                done(ui)
            }
            Stage::Previewed(incoming, report) => {
                sentences(ui, report);
                if !report.added.is_empty() {
                    let share = if report.names.is_empty() { 0.97 } else { 0.58 };
                    layout::columns(ui, share * ui.available_width(), |ui, first| {
                        if first {
                            new_plays(ui, report);
                        } else if let Some(name) = names(ui, &report.names) {
                            self.picking = Some((name, Picker::default()));
                        }
                    });
                }
                let obstacle =
                    seated_twice(report).map(|name| t!("history-two-seats", name = name));
                let is_pressed = layout::row_from_right(ui, |ui| {
                    let is_pressed =
                        Button::new(t!("import-apply")).primary().unless(obstacle.clone()).show(ui);
                    Text::new(
                        obstacle.unwrap_or_else(|| t!("import-replaces-nothing")),
                        Type::Small,
                    )
                    .rest_of_row(ui);
                    is_pressed
                });
                if is_pressed {
                    let (incoming, folder, names) =
                        (incoming.clone(), self.folder.clone(), report.names.clone());
                    let import = move || {
                        incoming
                            .import(&folder, Mode::Import(&names))
                            .map_or_else(Stage::Failed, Stage::Done)
                    };
                    self.stage = Stage::Working(in_background(ui, move |tell| tell(import())));
                    self.is_writing = true;
                }
                false
            }
        }
    }
}

/// A known player for whom two names of one play would stand.
fn seated_twice(report: &Report) -> Option<String> {
    report.added.iter().find_map(|play| {
        let (mut names, mut players) = (HashSet::new(), HashSet::new());
        let distinct = play
            .players
            .iter()
            .filter(|player| player.identity().is_some_and(|name| names.insert(name)));
        let mut meant = distinct.map(|player| {
            report.names.get(&player.name).cloned().flatten().unwrap_or(player.name.clone())
        });
        meant.find(|name| !players.insert(name.to_lowercase()))
    })
}

fn sentences(ui: &mut Ui, report: &Report) {
    Text::new(imported::summary(report).join(" "), Type::Body).show(ui);
    ScrollArea::vertical().id_salt("remarks").max_height(8.0 * ICON).show(ui, |ui| {
        for remark in imported::remarks(report) {
            Text::new(remark, Type::Small).gold().show(ui);
        }
    });
}

fn new_plays(ui: &mut Ui, report: &Report) {
    Text::new(t!("import-new-plays"), Type::Strong).show(ui);
    let list = ScrollArea::vertical()
        .id_salt("new plays")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT);
    list.show_rows(ui, 2.0 * ICON, report.added.len(), |ui, rows| {
        for play in &report.added[rows] {
            let (above, below) = layout::band(ui, 2.0 * ICON).split_top_bottom_at_fraction(0.5);
            let about = [
                vec![play.began.date().to_string(), play.title.published().0.to_owned()],
                plays::oddities(play),
            ];
            Text::new(about.concat().join(" · "), Type::Small).at(ui, above);
            Text::new(plays::scores(play), Type::Body).at(ui, below);
        }
    });
}

/// Each incoming name with the player that it stands for. Returns the one that is to be changed.
fn names(ui: &mut Ui, names: &BTreeMap<String, Option<String>>) -> Option<String> {
    if names.is_empty() {
        return None;
    }
    Text::new(t!("import-names"), Type::Strong).show(ui);
    let mut pressed = None;
    let list = ScrollArea::vertical()
        .id_salt("names")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT);
    list.show_rows(ui, TARGET, names.len(), |ui, rows| {
        for (name, player) in names.iter().skip(rows.start).take(rows.len()) {
            layout::row(ui, |ui| {
                let width = layout::share(ui, 2) - PAD / 2.0;
                Text::new(name, Type::Body).cell(ui, vec2(width, TARGET));
                let button = Button::new(player.clone().unwrap_or_else(|| t!("import-new-player")))
                    .name(t!("import-who-is", name = name.as_str()));
                if button.selected(player.is_some()).text(Type::Caption).width(width).show(ui) {
                    pressed = Some(name.clone());
                }
            });
        }
    });
    pressed
}
