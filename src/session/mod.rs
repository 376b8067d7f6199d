//! A running game: its journal and its save. Every client changes the game through it.

pub mod album;
#[cfg(test)]
pub mod memory;
pub mod odds_worker;
pub mod par_worker;
mod services;
#[cfg(test)]
mod tests;

pub use services::{Platform, SaveStorage, Services, Wake, Work};

use crate::formats::FileError;
use crate::formats::save::SaveText;
use crate::journal::{Actor, Entry, Hold, Journal, Rules, TapId, Undoer};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Session<R: Rules> {
    journal: Journal<R>,
    text: SaveText,
    storage: Box<dyn SaveStorage>,
    services: Services,
    /// The file that the game was opened from, or started in.
    first_path: PathBuf,
    /// It is called after every change.
    listener: Option<Wake>,
}

/// What a client asks of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Intent<C> {
    /// The commands count as one action.
    Commands(Actor, Vec<C>),
    Undo(Undoer),
    Redo(Undoer),
}

/// A session that the window and the phones take turns at.
#[derive(Clone)]
pub struct Shared<R: Rules>(Arc<Mutex<Session<R>>>);

impl<R: Rules> Shared<R> {
    pub fn new(session: Session<R>) -> Self {
        Shared(Arc::new(Mutex::new(session)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Session<R>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Rules> Session<R> {
    /// `text` is the save of `journal` so far, and `storage` takes the lines that follow it.
    pub fn new(
        journal: Journal<R>,
        text: SaveText,
        storage: impl SaveStorage + 'static,
        services: Services,
    ) -> Self {
        let first_path = storage.path();
        Session { journal, text, storage: Box::new(storage), services, first_path, listener: None }
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    /// The whole save, with the lines that have not reached the disk yet.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// The file that the game was opened from, or started in.
    pub fn first_path(&self) -> &Path {
        &self.first_path
    }

    /// The data folder that the game belongs to, wherever its save lies.
    pub fn data_folder(&self) -> &Path {
        self.storage.data_folder()
    }

    pub fn journal(&self) -> &Journal<R> {
        &self.journal
    }

    /// The save that has the game. For a game that goes on in a copy, that changes with its first entry.
    pub fn path(&self) -> PathBuf {
        self.storage.path()
    }

    /// Why the newest actions are not saved. Play goes on, and saving resumes by itself.
    pub fn save_failure(&self) -> Option<Arc<FileError>> {
        self.storage.failure()
    }

    /// The spare copy that has the whole game while its own file has not.
    pub fn spare_copy(&self) -> Option<PathBuf> {
        self.storage.spare()
    }

    /// Says once that another program wrote over the save, and that the game has moved to a copy.
    pub fn take_given_up(&self) -> Option<FileError> {
        self.storage.take_given_up()
    }

    /// Waits for the disk, and says whether everything is on it.
    pub fn is_saved(&self) -> bool {
        self.storage.settle();
        self.storage.failure().is_none()
    }

    pub fn on_change(&mut self, listener: Wake) {
        self.listener = Some(listener);
    }

    /// Calls `then` once all that was done so far is on disk. That may be at once or on another
    /// thread, so `then` must not lock the session.
    pub fn when_saved(&self, then: impl FnOnce() + Send + 'static) {
        self.storage.when_saved(Box::new(then));
    }

    /// A refusal changes neither the game nor its file. A `tap` that is not refused is always stored.
    pub fn act(
        &mut self,
        intent: Intent<R::Command>,
        tap: Option<TapId>,
    ) -> Result<(), R::Refusal> {
        let at = self.services.now();
        let planned = match intent {
            Intent::Commands(by, commands) => self.journal.plan(by, commands, at)?,
            Intent::Undo(undoer) => self.journal.plan_undo(undoer, at),
            Intent::Redo(undoer) => self.journal.plan_redo(undoer, at),
        };
        let Some(mut entry) = planned.or(tap.map(|_| Entry::Idle { at, tap })) else {
            return Ok(());
        };
        *entry.tap() = tap;
        self.store(entry)
    }

    /// Plays a command that the app gives by itself, and that no undo takes back.
    pub fn submit_lasting(&mut self, command: R::Command) -> Result<(), R::Refusal> {
        match self.journal.plan(Actor::Table, vec![command], self.services.now())? {
            Some(Entry::Do { at, tap, by, facts, .. }) => {
                self.store(Entry::Do { at, tap, by, hold: Hold::Lasting, facts })
            }
            _ => Ok(()),
        }
    }

    fn store(&mut self, entry: Entry<R::Fact>) -> Result<(), R::Refusal> {
        // Facts are plain data, so only the size of the save can stand in the way.
        let line = self.text.push(&entry).map_err(|_| R::SAVE_FULL)?;
        self.storage.append(line);
        self.journal.commit(entry);
        if let Some(listener) = &self.listener {
            listener();
        }
        Ok(())
    }

    pub fn submit(&mut self, by: Actor, command: R::Command) -> Result<(), R::Refusal> {
        self.act(Intent::Commands(by, vec![command]), None)
    }

    /// No rule refuses this or a redo.
    #[cfg(any(test, feature = "bench"))]
    pub fn undo(&mut self, by: Actor) {
        let _ = self.act(Intent::Undo(by.into()), None);
    }

    #[cfg(test)]
    pub fn redo(&mut self, by: Actor) {
        let _ = self.act(Intent::Redo(by.into()), None);
    }

    /// Writes the whole game to a new file, and goes on in that one.
    pub fn save_as(&mut self, path: &Path) -> Result<(), FileError> {
        self.storage.move_to(path, self.text.as_str())
    }
}
