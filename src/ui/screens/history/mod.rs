//! The play log: every play on the left, and on the right what they add up to, or one player's page.

mod correcting;
mod figures;
pub mod importing;
mod list;
mod renaming;
mod selection;

use super::background::in_background;
use crate::formats::spreadsheet;
use crate::plays::{self, Change, Corrections, Play, bg_stats};
use crate::scene::Icon;
use crate::store::{UserData, history};
use crate::text::{Language, Words, list, t};
use crate::ui::frame::menu_entry;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, Text, choice, layout};
use correcting::PlayForm;
use egui::{Context, Ui};
use renaming::Renaming;
use selection::{Filter, Period, Selection, Series};
use std::collections::{HashMap, HashSet};
use std::sync::mpsc::Receiver;

/// A correction that the page asks for.
#[derive(Clone)]
pub struct Edit {
    pub change: Change,
    /// What it does, for the undo button. An undo itself has none.
    pub what: Option<String>,
    /// The player whose page to show afterwards.
    pub player: Option<String>,
    /// For an undo: the names that the remembered tables had before the edit.
    pub seated: Vec<String>,
}

enum Dialog {
    Players(Picker),
    Periods(Picker),
    /// The form of the play with that key.
    Play(String),
    Rename(Renaming),
    Export,
}

pub struct History {
    news: Receiver<history::History>,
    read: history::History,
    filter: Filter,
    by: figures::By,
    /// What is shown, until a choice or the history changes.
    shown: Option<Selection>,
    /// How many saves had been deleted when `shown` was made.
    deleted: usize,
    /// The imported plays that were deleted on this page, which keep their rows.
    just_deleted: HashSet<String>,
    dialog: Option<Dialog>,
    /// What is typed into a play's form stays while its dialog is closed.
    forms: HashMap<String, PlayForm>,
    /// The way back from each correction, the newest last.
    undos: Vec<(String, Edit)>,
}

impl History {
    pub fn open(ctx: &Context, user_data: &UserData) -> History {
        let folder = user_data.folder.clone();
        History {
            news: in_background(ctx, move |tell| history::read(&folder, tell)),
            read: history::History { progress: Some([0, 0]), ..Default::default() },
            filter: Filter::default(),
            by: figures::By::Player,
            shown: None,
            deleted: user_data.deleted_count(),
            just_deleted: HashSet::new(),
            dialog: None,
            forms: HashMap::new(),
            undos: Vec::new(),
        }
    }

    /// Reads the plays again after an import. The edits so far can still be undone.
    pub fn read_again(&mut self, ctx: &Context, user_data: &UserData) {
        *self = History { undos: std::mem::take(&mut self.undos), ..History::open(ctx, user_data) };
    }

    /// What the undo button would take back.
    pub fn last_edit(&self) -> Option<&str> {
        self.undos.last().map(|(what, _)| what.as_str())
    }

    /// Takes in an edit that has been stored. Returns each name that no play has any more, with the
    /// one that has taken its place, and then the names that are new.
    pub fn corrected(
        &mut self,
        edit: Edit,
        corrections: Corrections,
        undo: Change,
        seated: Vec<String>,
    ) -> (Vec<(String, String)>, Vec<String>) {
        let before = std::mem::take(&mut self.read.plays);
        self.read.set_corrections(corrections);
        let identities = |plays: &[Play]| {
            HashSet::<String>::from_iter(
                plays.iter().flat_map(|play| &play.players).filter_map(plays::Player::identity),
            )
        };
        let (had, has) = (identities(&before), identities(&self.read.plays));
        let (mut replaced, mut new) = (HashMap::new(), HashSet::new());
        for (was, is) in before
            .iter()
            .zip(&self.read.plays)
            .flat_map(|(was, is)| was.players.iter().zip(&is.players))
        {
            let is_respelled = was.name != is.name && was.identity() == is.identity();
            if is_respelled || was.identity().is_some_and(|was| !has.contains(&was)) {
                replaced.insert(was.name.clone(), is.name.clone());
            } else if is.identity().is_some_and(|is| !had.contains(&is)) {
                new.insert(is.name.clone());
            }
        }
        match edit.what {
            Some(what) => self.undos.push((
                what,
                Edit { change: undo, what: None, seated, player: self.filter.player.clone() },
            )),
            None => drop(self.undos.pop()),
        }
        if let Some(Dialog::Play(key)) = self.dialog.take() {
            self.forms.remove(&key);
        }
        self.filter.player = edit.player.filter(|name| has.contains(&name.to_lowercase()));
        self.shown = None;
        (replaced.into_iter().collect(), new.into_iter().collect())
    }

    /// The plays that have a save, without their corrections.
    pub fn saved_plays(&self) -> Vec<Play> {
        self.read.own()
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        if std::mem::replace(&mut self.deleted, user_data.deleted_count()) != self.deleted {
            self.shown = None;
        }
        if let Some(read) = self.news.try_iter().last() {
            self.read = read;
            self.shown = None;
        }
        let before = (self.filter.clone(), self.by);
        let shown = self.shown.take();
        let shown = shown.unwrap_or_else(|| {
            Selection::of(&self.read, &self.filter, self.by, user_data, &self.just_deleted)
        });
        if layout::title_bar(ui, t!("history"), |ui| self.tools(ui, &shown, out)) {
            out.push(Request::Back);
        }
        layout::page(ui, "history", 1100.0..=1248.0, |ui| {
            self.notices(ui);
            layout::columns(ui, ui.available_width() * 0.52, |ui, first| {
                if first {
                    self.filters(ui, &shown, out);
                    self.list(ui, &shown, user_data, out);
                } else {
                    self.figures(ui, &shown);
                }
            });
        });
        if let Some(mut dialog) = self.dialog.take()
            && self.show_dialog(ui, &mut dialog, &shown, user_data, out)
        {
            self.dialog = Some(dialog);
        }
        if before == (self.filter.clone(), self.by) {
            self.shown = Some(shown);
        } else {
            ui.request_repaint();
        }
    }

    fn tools(&mut self, ui: &mut Ui, shown: &Selection, out: &mut Vec<Request>) {
        if Button::new(t!("history-export")).show(ui) {
            self.dialog = Some(Dialog::Export);
        }
        if Button::new(t!("history-import"))
            .icon(Icon::Folder)
            .hint(t!("history-import-help"))
            .show(ui)
        {
            out.push(Request::AskForFile(FilePurpose::ImportPlays));
        }
        let boxes = [
            (Series::MyBox, t!("history-printed")),
            (Series::HouseBox, t!("house-box")),
            (Series::Imperium, t!("ti")),
        ];
        self.filter.series = choice(ui, &t!("setup-box"), Some(shown.series), &boxes, 38.0 * PAD)
            .or(self.filter.series);
    }

    fn filters(&mut self, ui: &mut Ui, shown: &Selection, out: &mut Vec<Request>) {
        const WIDTH: f32 = 11.0 * PAD;
        layout::row_from_right(ui, |ui| {
            let last = self.undos.last();
            let undo = Button::symbol(Icon::Undo, t!("undo"))
                .unless(last.is_none().then(|| t!("nothing-to-undo")));
            let undo = match last {
                Some((what, _)) => undo.hint(t!("undo-what", what = what.as_str())),
                None => undo,
            };
            if undo.show(ui)
                && let Some((_, edit)) = last
            {
                out.push(Request::Correct(edit.clone()));
            }
            let period = Button::new(self.filter.period.words())
                .name(t!("history-period"))
                .icon(Icon::Clock);
            if period
                .selected(self.filter.period != Period::Always)
                .text(Type::Caption)
                .width(WIDTH)
                .show(ui)
            {
                self.dialog = Some(Dialog::Periods(Picker::default()));
            }
            let player =
                Button::new(self.filter.player.clone().unwrap_or_else(|| t!("history-everybody")))
                    .name(t!("history-player"));
            if player
                .selected(self.filter.player.is_some())
                .text(Type::Caption)
                .width(WIDTH)
                .show(ui)
            {
                self.dialog = Some(Dialog::Players(Picker::default()));
            }
            Text::new(t!("history-games", count = shown.present.len()), Type::Heading)
                .rest_of_row(ui);
        });
    }

    fn notices(&self, ui: &mut Ui) {
        let notice = match self.read.progress {
            Some([done, all]) => Some(t!("history-reading", done = done, all = all)),
            None => self
                .read
                .plays
                .is_empty()
                .then(|| format!("{} {}", t!("history-empty"), t!("history-import-help"))),
        };
        if let Some(notice) = notice {
            Text::new(notice, Type::Body).faint().show(ui);
        }
        for error in self.read.errors.iter() {
            Text::new(t!("file-ignored", error = error.words()), Type::Small).gold().show(ui);
        }
        if !self.read.unreadable.is_empty() {
            let names =
                self.read.unreadable.iter().map(|path| path.file_name().unwrap_or_default());
            let files = list(names.map(|name| name.to_string_lossy().into()));
            let words = t!("history-unreadable", count = self.read.unreadable.len(), files = files);
            Text::new(words, Type::Small).gold().across(ui, ICON);
        }
    }

    /// Returns whether it stays open.
    fn show_dialog(
        &mut self,
        ctx: &Context,
        dialog: &mut Dialog,
        shown: &Selection,
        user_data: &UserData,
        out: &mut Vec<Request>,
    ) -> bool {
        match dialog {
            Dialog::Players(picker) => {
                let players = shown.players.iter().map(|name| (name.clone(), Some(name.clone())));
                let picks = [(t!("history-everybody"), None)].into_iter().chain(players).collect();
                picker.show(ctx, &t!("history-player"), picks, |player| self.filter.player = player)
            }
            Dialog::Periods(picker) => {
                let picks = shown.periods.iter().map(|period| (period.words(), *period)).collect();
                picker.show(ctx, &t!("history-period"), picks, |period| self.filter.period = period)
            }
            Dialog::Play(key) => {
                let Some(play) = self.read.plays.iter().find(|play| play.key == *key) else {
                    return false;
                };
                self.forms.retain(|other, form| other != key || form.is_still_for(play));
                let form = self.forms.entry(key.clone()).or_insert_with(|| PlayForm::of(play));
                form.show(ctx, &shown.players, |change, what| {
                    out.push(Request::Correct(Edit {
                        change,
                        what: Some(what),
                        player: self.filter.player.clone(),
                        seated: Vec::new(),
                    }))
                })
            }
            Dialog::Rename(renaming) => renaming.show(ctx, &self.read, &shown.players, out),
            Dialog::Export => layout::dialog(ctx, &t!("history-export"), 34.0 * PAD, |ui| {
                self.exports(ui, shown, user_data, out)
            }),
        }
    }

    /// Returns whether one was chosen.
    fn exports(
        &self,
        ui: &mut Ui,
        shown: &Selection,
        user_data: &UserData,
        out: &mut Vec<Request>,
    ) -> bool {
        let entry = |ui: &mut Ui, icon, label, help| {
            let is_pressed = menu_entry(ui, icon, label);
            Text::new(help, Type::Small).show(ui);
            ui.add_space(GAP);
            is_pressed
        };
        let mut purpose = None;
        if entry(
            ui,
            Icon::Grid,
            t!("history-export-csv"),
            t!("history-export-csv-help", count = shown.present.len()),
        ) {
            let listed = shown.present.iter().map(|&nth| &self.read.plays[nth]);
            let cells = plays::report::csv(listed, Language::spoken().cell_separator());
            purpose = Some(FilePurpose::Export {
                extension: "csv",
                bytes: spreadsheet::as_file(&cells).into(),
            });
        }
        if entry(ui, Icon::Phone, t!("history-export-bg-stats"), t!("history-export-bg-stats-help"))
        {
            let all = self
                .read
                .plays
                .iter()
                .filter(|play| !selection::is_deleted(&self.read, play, user_data));
            purpose = Some(FilePurpose::Export {
                extension: "json",
                bytes: bg_stats::encode(all).into_bytes().into(),
            });
        }
        if entry(ui, Icon::Folder, t!("backup"), t!("backup-help")) {
            purpose = Some(FilePurpose::Backup);
        }
        let is_chosen = purpose.is_some();
        out.extend(purpose.map(Request::AskForFile));
        is_chosen
    }
}

/// The height that is left for a table under a row of controls.
fn height_left(ui: &Ui) -> f32 {
    (ui.available_height() - GAP).max(4.0 * TARGET)
}
