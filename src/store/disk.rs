//! The steps by which bytes become durable. Tests make each of them fail in turn.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

/// Does one step of writing the file at `path`, unless a test has planned for it to fail.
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
    step(path, || or_if_unsupported(file.sync_all(), || plain_sync(file)))
}

/// Network shares and memory cards lack some of a local disk's operations. Where the `first` way
/// was refused for that reason, the `plainer` one is tried.
pub(super) fn or_if_unsupported(
    first: io::Result<()>,
    plainer: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match first {
        Err(error) if is_unsupported(&error) => plainer(),
        done => done,
    }
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    // A drive without hard links answers with `PERM`.
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::PERM];
    Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which network shares refuse. They do take `fsync`.
#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// On Windows a virus scanner holds a new file for a moment, and a rename is refused meanwhile.
pub(super) fn patiently(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const PAUSES_IN_MILLISECONDS: [u64; 6] = [5, 15, 40, 90, 200, 400];
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || (cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION))
    };
    for pause in PAUSES_IN_MILLISECONDS {
        match rename() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    rename()
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| std::fs::rename(from, to))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_sync_that_a_share_refuses_is_made_plainly_and_a_failed_one_is_not() {
        use rustix::io::Errno;
        let file = tempfile::tempfile().unwrap();
        let after = |errno: Errno| or_if_unsupported(Err(errno.into()), || plain_sync(&file));
        assert!(after(Errno::NOTSUP).is_ok() && after(Errno::NOTTY).is_ok());
        assert!(after(Errno::IO).is_err() && after(Errno::NOSPC).is_err());
    }

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_is_held() {
        let tries_until_done = |kind: io::ErrorKind| {
            let mut tries = 0;
            let done = patiently(|| {
                tries += 1;
                if tries < 3 { Err(kind.into()) } else { Ok(()) }
            });
            (tries, done.is_ok())
        };
        assert_eq!(tries_until_done(io::ErrorKind::PermissionDenied), (3, true));
        assert_eq!(tries_until_done(io::ErrorKind::StorageFull), (1, false));
    }
}
