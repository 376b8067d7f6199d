//! A running game: its journal and its file. This is the one door for every client.

mod library;
#[cfg(test)]
mod tests;
mod trial;

pub use library::{Library, Opened};

use crate::journal::{Actor, Entry, Journal, Rules, TapId};
use crate::store::save::{self, Damage, SaveText};
use crate::store::saver::{SaveFile, Saver, Wake};
use crate::store::{FileError, Folder};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Session<R: Rules> {
    journal: Journal<R>,
    text: SaveText,
    saver: Saver,
    wake: Wake,
    /// Called after every change.
    listener: Option<Wake>,
}

pub enum Deed<C> {
    Command(C),
    Undo,
    Redo,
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
        let saver = Saver::start(SaveFile::planned(path, text.as_str()), wake.clone());
        Ok(Session { journal, text, saver, wake, listener: None })
    }

    pub fn open(path: &Path, folder: &Folder, wake: Wake) -> Result<(Self, Option<Detour>), FileError> {
        let (file, bytes) = SaveFile::open(path).map_err(|problem| problem.at(path))?;
        let save::Loaded { journal, text, damage } = save::parse(&bytes).map_err(|problem| problem.at(path))?;
        let (file, detour) = match file.filter(|_| bytes == text.as_str().as_bytes()) {
            Some(file) => (file, None),
            None => (
                SaveFile::planned(folder.new_save(), text.as_str()),
                Some(damage.map_or(Detour::NotAppendable, Detour::Damaged)),
            ),
        };
        Ok((Session { journal, text, saver: Saver::start(file, wake.clone()), wake, listener: None }, detour))
    }

    pub fn journal(&self) -> &Journal<R> {
        &self.journal
    }

    pub fn path(&self) -> &Path {
        self.saver.path()
    }

    /// Why the newest actions are not saved. Play goes on, and saving resumes by itself.
    pub fn save_failure(&self) -> Option<Arc<FileError>> {
        self.saver.failure()
    }

    /// Waits for the disk, and says whether everything is on it.
    pub fn is_saved(&self) -> bool {
        self.saver.settle();
        self.saver.failure().is_none()
    }

    /// Tells this game from any other, also from a later one in a file of the same name.
    pub fn identity(&self) -> u32 {
        let opening: String = self.text.as_str().lines().take(2).collect();
        crc32fast::hash(&[self.path().as_os_str().as_encoded_bytes(), opening.as_bytes()].concat())
    }

    pub fn on_change(&mut self, listener: Wake) {
        self.listener = Some(listener);
    }

    /// Calls `then`, on another thread, once all that was done so far is on disk.
    pub fn when_saved(&self, then: impl FnOnce() + Send + 'static) {
        self.saver.when_saved(Box::new(then));
    }

    pub fn act(&mut self, by: Actor, deed: Deed<R::Command>, tap: Option<TapId>) -> Result<(), R::Refusal> {
        let entry = match deed {
            Deed::Command(command) => self.journal.submit(by, command, now())?,
            Deed::Undo => self.journal.undo(by, now()),
            Deed::Redo => self.journal.redo(by, now()),
        };
        if let Some(entry) = entry {
            let entry = self.journal.sign(entry, tap);
            self.store(&entry);
        }
        Ok(())
    }

    pub fn submit(&mut self, by: Actor, command: R::Command) -> Result<(), R::Refusal> {
        self.act(by, Deed::Command(command), None)
    }

    /// Neither this nor a redo is ever refused.
    pub fn undo(&mut self, by: Actor) {
        let _ = self.act(by, Deed::Undo, None);
    }

    pub fn redo(&mut self, by: Actor) {
        let _ = self.act(by, Deed::Redo, None);
    }

    /// Writes the whole game to a new file, and goes on in that one.
    pub fn save_as(&mut self, path: &Path) -> Result<(), FileError> {
        let mut file = SaveFile::planned(path.to_owned(), self.text.as_str());
        file.flush().map_err(|problem| problem.at(path))?;
        self.saver = Saver::start(file, self.wake.clone());
        Ok(())
    }

    fn store(&mut self, entry: &Entry<R::Fact>) {
        self.saver.append(self.text.push(entry).expect("facts are plain data, which RON can always write"));
        self.listener.iter().for_each(|listener| listener());
    }
}
