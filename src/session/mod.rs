//! A running game: its journal and its file. This is the one door for every client.

pub mod album;
mod my_box;
pub mod odds_worker;
#[cfg(test)]
mod tests;
mod trial;
mod user_data;

pub use user_data::{Opened, Resumed, UserData};

use crate::journal::{Actor, Entry, Hold, Journal, Rules, TapId, Undoer};
use crate::store::phone_keys::PhoneKeysFile;
use crate::store::save::{self, Damage, SaveText};
use crate::store::save_file::SaveFile;
use crate::store::saver::{Saver, Wake};
use crate::store::{FileError, Folder, prefs};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Session<R: Rules> {
    journal: Journal<R>,
    text: SaveText,
    saver: Saver,
    folder: Folder,
    /// The file that the game was opened from, or started in.
    first_path: PathBuf,
    wake: Wake,
    /// Called after every change.
    listener: Option<Wake>,
}

/// What a client asks of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Intent<C> {
    /// They count as one action.
    Commands(Actor, Vec<C>),
    Undo(Undoer),
    Redo(Undoer),
}

/// A session that the window and the phones take turns at.
pub struct Shared<R: Rules>(Arc<Mutex<Session<R>>>);

impl<R: Rules> Shared<R> {
    pub fn new(session: Session<R>) -> Self {
        Shared(Arc::new(Mutex::new(session)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Session<R>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Rules> Clone for Shared<R> {
    fn clone(&self) -> Self {
        Shared(self.0.clone())
    }
}

/// Why a game goes on in a copy, and its own file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    Damaged(Damage),
    /// It is read-only, or an editor changed its encoding or line ends.
    NotAppendable,
}

pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl<R: Rules> Session<R> {
    /// The file is created with the first entry.
    pub fn create(journal: Journal<R>, folder: &Folder, wake: Wake) -> Result<Self, FileError> {
        let path = folder.new_save();
        let text = SaveText::new::<R>(journal.setup()).map_err(|problem| problem.at(&path))?;
        let saver = Saver::start(
            SaveFile::planned(path.clone(), text.as_str()),
            None,
            folder.clone(),
            wake.clone(),
        );
        Ok(Session {
            journal,
            text,
            saver,
            folder: folder.clone(),
            first_path: path,
            wake,
            listener: None,
        })
    }

    pub fn open(
        path: &Path,
        folder: &Folder,
        wake: Wake,
    ) -> Result<(Self, Option<Detour>), FileError> {
        let (file, bytes) = SaveFile::open(path).map_err(|problem| problem.at(path))?;
        let save::Loaded { journal, text, damage } =
            save::parse(&bytes).map_err(|problem| problem.at(path))?;
        let (file, detour) = match file.filter(|_| bytes == text.as_str().as_bytes()) {
            Some(file) => (file, None),
            None => (
                SaveFile::planned(folder.new_save(), text.as_str()),
                Some(damage.map_or(Detour::NotAppendable, Detour::Damaged)),
            ),
        };
        let saver =
            Saver::start(file, detour.map(|_| path.to_owned()), folder.clone(), wake.clone());
        let first_path = path.to_owned();
        Ok((
            Session {
                journal,
                text,
                saver,
                folder: folder.clone(),
                first_path,
                wake,
                listener: None,
            },
            detour,
        ))
    }

    pub fn journal(&self) -> &Journal<R> {
        &self.journal
    }

    /// The save that has the game. For a game that goes on in a copy, that changes with its first entry.
    pub fn path(&self) -> PathBuf {
        self.saver.path()
    }

    /// Why the newest actions are not saved. Play goes on, and saving resumes by itself.
    pub fn save_failure(&self) -> Option<Arc<FileError>> {
        self.saver.failure()
    }

    /// The spare copy that has the whole game while its own file has not.
    pub fn spare_copy(&self) -> Option<PathBuf> {
        self.saver.spare()
    }

    /// Says once that another program wrote over the save, and that the game has moved to a copy.
    pub fn take_given_up(&self) -> Option<FileError> {
        self.saver.take_given_up()
    }

    /// Waits for the disk, and says whether everything is on it.
    pub fn is_saved(&self) -> bool {
        self.saver.settle();
        self.saver.failure().is_none()
    }

    /// Where the phones' keys are kept. A game is known by its setup and its first entry, so its
    /// link holds in whichever file it goes on.
    pub fn phone_keys_file(&self) -> PhoneKeysFile {
        let opening = |lines: usize| self.text.as_str().lines().take(lines).collect::<String>();
        let former =
            [self.first_path.as_os_str().as_encoded_bytes(), opening(2).as_bytes()].concat();
        self.folder.phone_keys(crc32fast::hash(opening(3).as_bytes()), crc32fast::hash(&former))
    }

    pub fn on_change(&mut self, listener: Wake) {
        self.listener = Some(listener);
    }

    /// Calls `then`, on another thread, once all that was done so far is on disk.
    pub fn when_saved(&self, then: impl FnOnce() + Send + 'static) {
        self.saver.when_saved(Box::new(then));
    }

    /// A refusal changes neither the game nor its file. A `tap` that is not refused is always stored.
    pub fn act(
        &mut self,
        intent: Intent<R::Command>,
        tap: Option<TapId>,
    ) -> Result<(), R::Refusal> {
        let at = now();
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

    /// For what the app does by itself, and no undo is to take back.
    fn submit_lasting(&mut self, command: R::Command) -> Result<(), R::Refusal> {
        match self.journal.plan(Actor::Table, vec![command], now())? {
            Some(Entry::Do { at, tap, by, facts, .. }) => {
                self.store(Entry::Do { at, tap, by, hold: Hold::Lasting, facts })
            }
            _ => Ok(()),
        }
    }

    fn store(&mut self, entry: Entry<R::Fact>) -> Result<(), R::Refusal> {
        // Facts are plain data, so only the size of the save can stand in the way.
        let line = self.text.push(&entry).map_err(|_| R::SAVE_FULL)?;
        self.saver.append(line);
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
        let mut file = SaveFile::planned(path.to_owned(), self.text.as_str());
        file.flush().map_err(|problem| problem.at(path))?;
        self.saver.settle();
        let left = self.path();
        let saver = Saver::start(file, None, self.folder.clone(), self.wake.clone());
        std::mem::replace(&mut self.saver, saver).retire();
        prefs::note_open(&self.folder, Some(&left), Some(path));
        Ok(())
    }
}
