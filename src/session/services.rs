//! What the core is handed, since it has no files, threads, clock or randomness of its own.

use crate::formats::FileError;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Tells another thread that there is something new to look at.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Something to do once, on whichever thread.
pub type Work = Box<dyn FnOnce() + Send>;

/// A shared [`Platform`], which is cheap to clone.
pub type Services = Arc<dyn Platform>;

/// The computer that the core runs on, be it real or made up.
pub trait Platform: Send + Sync {
    /// The time in seconds since 1970, UTC.
    fn now(&self) -> i64;

    /// The time since the program started. Unlike [`now`](Self::now), it never goes back.
    fn uptime(&self) -> Duration;

    /// A number for a name that nothing else has had. A game's chance comes from its seed instead.
    fn random(&self) -> u64;

    /// Runs slow work. It may be done before this returns, so hold no lock that it needs.
    fn run(&self, work: Work);
}

/// Where the lines of one game's save go.
pub trait SaveStorage: Send {
    /// Adds a line, without waiting for the disk. After a failure it is tried again.
    fn append(&self, line: &str);

    /// Waits until every line so far is on disk, or has failed to get there.
    fn settle(&self);

    /// Calls `then` once every line so far is on disk.
    fn when_saved(&self, then: Work);

    /// Why the newest lines are not on disk.
    fn failure(&self) -> Option<Arc<FileError>>;

    /// Where the game is, as far as it is on disk.
    fn path(&self) -> PathBuf;

    /// The data folder that the game belongs to.
    fn data_folder(&self) -> &Path;

    /// Writes the whole save to a new file, and goes on in that one.
    fn move_to(&mut self, path: &Path, text: &str) -> Result<(), FileError>;

    /// The spare copy that has the whole game while its own file has not.
    fn spare(&self) -> Option<PathBuf> {
        None
    }

    /// Says once that another program wrote over the save, and that the game has moved to a copy.
    fn take_given_up(&self) -> Option<FileError> {
        None
    }
}
