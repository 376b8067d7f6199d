//! The steps by which bytes become durable. Tests make each of them fail in turn.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// Any step on the way to the file at `path`.
pub(super) fn step<T, E: From<io::Error>>(
    path: &Path,
    work: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    #[cfg(test)]
    if faults::strikes(path) {
        return Err(io::Error::from(io::ErrorKind::StorageFull).into());
    }
    let _ = path;
    work()
}

/// Under test the bytes go in two halves, so that a failure can leave a line unfinished.
pub(super) fn write_and_sync(mut file: &File, bytes: &[u8], path: &Path) -> io::Result<()> {
    for part in bytes.chunks(if cfg!(test) { bytes.len().div_ceil(2) } else { bytes.len() }.max(1))
    {
        step(path, || file.write_all(part))?;
    }
    step(path, || file.sync_all())
}

#[cfg(test)]
pub mod faults {
    use std::path::{Path, PathBuf};
    use std::sync::Mutex;

    /// For each folder under test, how many more steps succeed before one fails.
    static PLANNED: Mutex<Vec<(PathBuf, usize)>> = Mutex::new(Vec::new());

    pub fn fail_after(folder: &Path, steps: usize) {
        PLANNED.lock().unwrap().push((folder.to_owned(), steps));
    }

    /// Returns whether the planned failure is still to come, and calls it off.
    pub fn call_off(folder: &Path) -> bool {
        PLANNED.lock().unwrap().extract_if(.., |(planned, _)| planned == folder).count() > 0
    }

    pub(super) fn strikes(path: &Path) -> bool {
        let due = |(folder, steps): &mut (PathBuf, usize)| {
            path.starts_with(folder) && steps.checked_sub(1).map(|left| *steps = left).is_none()
        };
        PLANNED.lock().unwrap().extract_if(.., due).count() > 0
    }
}
