//! Starting, opening and deleting games, and keeping an unfinished one in step with My box.

use super::UserData;
use crate::formats::{FileError, Problem, boxes, save};
use crate::imperium::{self, Imperium};
use crate::inscription::game_box::{BoxEdit, Key, Known, Value};
use crate::inscription::{Command, Game, GameBox, Phase, Refusal};
use crate::journal::{Actor, Journal};
use crate::session::{Session, Shared};
use crate::store::trash::{self, Deleted};
use crate::store::{Detour, history, prefs, spare};
use std::path::{Path, PathBuf};

pub enum Opened {
    Inscription(Shared<Game>),
    Imperium(Shared<Imperium>),
}

pub type Resumed = Result<(Opened, Option<Detour>), FileError>;

/// A value that a game had, and that My box has replaced.
pub struct ChangedValue {
    pub key: Key,
    pub old: Value,
    pub new: Value,
}

impl UserData {
    pub fn is_deleted(&self, path: &Path) -> bool {
        self.deleted.contains_key(path)
    }

    /// Where the save that lay at `path` is now.
    pub fn place_of<'a>(&'a self, path: &'a Path) -> &'a Path {
        match self.deleted.get(path) {
            Some(Deleted::Moved(place)) => place,
            _ => path,
        }
    }

    pub fn deleted_count(&self) -> usize {
        self.deleted.len()
    }

    pub fn delete_game(&mut self, path: &Path) -> Result<(), FileError> {
        if !self.is_deleted(path) {
            history::settle_twins(&self.folder)?;
            let deleted = trash::delete(&self.folder, path).map_err(|problem| problem.at(path))?;
            self.deleted.insert(path.to_owned(), deleted);
        }
        Ok(())
    }

    pub fn restore_game(&mut self, path: &Path) -> Result<(), FileError> {
        if let Some(deleted) = self.deleted.get(path) {
            trash::restore(&self.folder, path, deleted).map_err(|problem| problem.at(path))?;
            self.deleted.remove(path);
        }
        Ok(())
    }

    pub fn start(
        &mut self,
        journal: Journal<Game>,
        house_box: bool,
    ) -> Result<Session<Game>, FileError> {
        let mut session = Session::create(journal, &self.folder, self.wake.clone())?;
        self.stock(&mut session, house_box)?;
        self.note_open(&session.path());
        Ok(session)
    }

    pub fn start_imperium(
        &mut self,
        journal: Journal<Imperium>,
    ) -> Result<Session<Imperium>, FileError> {
        self.prefs.remember_names(journal.setup().players.iter().map(|player| &player.name));
        self.prefs.imperium = Some(imperium::Setup { seed: 0, ..journal.setup().clone() });
        let mut session = Session::create(journal, &self.folder, self.wake.clone())?;
        name_first_speaker(&mut session);
        self.note_open(&session.path());
        Ok(session)
    }

    /// The saves, with one for each game: a spare copy first goes into its own save, if it now can.
    pub fn saves(&self) -> Vec<(PathBuf, std::time::SystemTime)> {
        spare::take_in_games(&self.folder);
        self.folder.saves()
    }

    /// Opens a save of either game. Spare copies are taken in first, since a folder that could not
    /// be written at the start may have been mended since.
    pub fn resume_any(&mut self, path: &Path) -> Resumed {
        let taken_in = spare::take_in_games(&self.folder);
        let moved = taken_in.iter().find(|(before, _)| before == path);
        let path = moved.map_or(path, |(_, now)| now);
        match self.resume(path) {
            Err(FileError { path, problem: Problem::OtherGame(_) }) => {
                let (mut session, detour) = Session::open(&path, &self.folder, self.wake.clone())?;
                name_first_speaker(&mut session);
                self.note_open(&path);
                Ok((Opened::Imperium(Shared::new(session)), detour))
            }
            Ok((session, detour)) => Ok((Opened::Inscription(Shared::new(session)), detour)),
            Err(error) => Err(error),
        }
    }

    pub fn resume(&mut self, path: &Path) -> Result<(Session<Game>, Option<Detour>), FileError> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let path = self.folder.usual_path(&path);
        let (mut session, detour) = Session::open(&path, &self.folder, self.wake.clone())?;
        // Only a save that was cut before its box arrived is without one.
        self.stock(&mut session, false)?;
        self.changed_on_opening = self.refresh(&mut session);
        self.note_open(&path);
        Ok((session, detour))
    }

    fn note_open(&mut self, path: &Path) {
        self.deleted.remove(path);
        prefs::note_open(&self.folder, None, Some(path));
    }

    /// The next start is not to reopen this game.
    pub fn note_closed(&self, path: &Path) {
        prefs::note_open(&self.folder, Some(path), None);
    }

    /// The newest game that was left open, and that no other window has.
    pub fn resume_last(&mut self) -> Option<(PathBuf, Resumed)> {
        let left_open = [self.prefs.open_games(), self.recovered.clone()].concat();
        // A save that an import has continued is no longer listed.
        let listed = self.folder.saves();
        let is_listed =
            |path: &PathBuf| listed.iter().any(|(save, _)| *save == self.folder.usual_path(path));
        for path in Vec::from_iter(left_open.into_iter().rev().filter(is_listed)) {
            match self.resume_any(&path) {
                Err(FileError { problem: Problem::InUse, .. }) => {}
                Err(error) => {
                    self.note_closed(&path);
                    return Some((path, Err(error)));
                }
                resumed => return Some((path, resumed)),
            }
        }
        None
    }

    /// Brings My box's newer values into a running game, and returns those that replaced one of its
    /// own. A finished game is left alone.
    pub fn refresh(&self, session: &mut Session<Game>) -> Vec<ChangedValue> {
        if !self.takes_my_values(session) {
            return Vec::new();
        }
        let game_box = session.journal().state().view(Actor::Table).game_box();
        let mut values = Vec::new();
        let mut changed = Vec::new();
        for Known { key, value, .. } in self.my_box().known().cloned() {
            // A game keeps the layouts that it started with, and so the values that they print.
            if let Key::Printed(edition, spot) = &key
                && game_box.layout(spot.sheet(), *edition).is_some()
            {
                continue;
            }
            if let Some(old) = game_box.get(&key).filter(|old| old.value != value) {
                let old = old.value.clone();
                changed.push(ChangedValue { key: key.clone(), old, new: value.clone() });
            }
            values.push((key, value));
        }
        // My box holds only checked values, so there is nothing to refuse.
        let _ = session.submit_lasting(Command::Learn(values));
        // A game that is only scored has its numbers typed in, and uses none of these.
        if session.journal().setup().score_only { Vec::new() } else { changed }
    }

    /// Brings into My box what a game's own box has gained, or has lost to an undo.
    pub fn follow(&mut self, before: &GameBox, after: &GameBox) -> Result<(), FileError> {
        let has = |game_box: &GameBox, known: &Known| {
            game_box.get(&known.key).is_some_and(|stored| stored.value == known.value)
        };
        let is_news = |known: &&Known| !has(before, known) && !has(self.my_box(), known);
        let is_taken_back =
            |known: &&Known| after.get(&known.key).is_none() && has(self.my_box(), known);
        let gained = after.known().filter(is_news).cloned().map(BoxEdit::Keep);
        let lost =
            before.known().filter(is_taken_back).map(|known| BoxEdit::Forget(known.key.clone()));
        let notes = after.notes().zip(before.notes()).filter(|(new, old)| new != old);
        let notes = notes.map(|(new, _)| BoxEdit::Note(new));
        let edits: Vec<BoxEdit> = gained.chain(lost).chain(notes).collect();
        if after.house || edits.is_empty() {
            return Ok(());
        }
        self.edit_box(edits)
    }

    /// Makes a running game ask again for a value that My box no longer has.
    pub fn forget_in(&self, session: &mut Session<Game>, key: Key) {
        if self.takes_my_values(session) && self.my_box().get(&key).is_none() {
            // A running game never refuses to forget a value.
            let _ = session.submit_lasting(Command::Forget(key));
        }
    }

    /// Whether changes to My box reach that game.
    fn takes_my_values(&self, session: &Session<Game>) -> bool {
        let view = session.journal().state().view(Actor::Table);
        self.my_box.is_readable && !view.game_box().house && view.phase() != Phase::Finished
    }

    fn stock(&self, session: &mut Session<Game>, house_box: bool) -> Result<(), FileError> {
        if !session.journal().state().view(Actor::Table).is_stocked() {
            let game_box = if house_box {
                boxes::house_for(session.journal().setup())
            } else {
                self.my_box_to_play()
            };
            // Setup has checked that the box has the layouts that the seats need.
            if session.submit(Actor::Table, Command::Stock(game_box)) == Err(Refusal::SaveFull) {
                let problem = Problem::WouldBeTooLarge { megabytes: save::MAX_MEGABYTES };
                return Err(problem.at(&session.path()));
            }
        }
        Ok(())
    }
}

/// Gives a game without entries its first. That creates its file, and settles its phones' link.
fn name_first_speaker(session: &mut Session<Imperium>) {
    if session.journal().actions().is_empty() {
        let speaker = session.journal().setup().speaker;
        // A game that has not begun refuses no Speaker.
        let _ = session.submit_lasting(imperium::Command::Speaker(speaker));
    }
}
