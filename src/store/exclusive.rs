//! Opening a save so that no other window can write to it, while anything may read it.

use crate::formats::Problem;
use std::fs::{File, OpenOptions};
use std::path::Path;

/// The lock is advisory: other windows heed it, and other programs may not.
#[cfg(not(windows))]
pub(super) fn open(options: &mut OpenOptions, path: &Path) -> Result<File, Problem> {
    let file = options.read(true).open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(Problem::InUse),
        // Some network drives have no locks. That is no reason to refuse a game.
        _ => Ok(file),
    }
}

/// A lock would keep readers out too, so the file is shared for all but writing.
#[cfg(windows)]
pub(super) fn open(options: &mut OpenOptions, path: &Path) -> Result<File, Problem> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = options.read(true).share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path);
    opened.map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => Problem::InUse,
        _ => error.into(),
    })
}

/// Makes [`open`] refuse a file that is open for writing. On Windows it does so by itself.
pub(super) fn hold(file: &File) {
    if cfg!(not(windows)) {
        // Some network drives have no locks.
        let _ = file.try_lock();
    }
}
