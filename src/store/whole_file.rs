//! Writing a file in one step, so that a crash leaves either the old or the new one, whole.

use super::{disk, exclusive};
use crate::formats::{FileError, Problem};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

const MOST_LINKS: usize = 40;
/// Unix modes, before the user's umask.
const USUAL: u32 = 0o666;
const PRIVATE: u32 = 0o600;
/// A file that is being written is named with this prefix and that many letters and digits.
const UNFINISHED_PREFIX: &str = ".tmp";
const UNFINISHED_LETTERS: usize = 6;

/// A file that was there keeps its permissions, and a symbolic link stays one.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    write_and_name(path, content.as_ref(), USUAL, replace)
}

/// Like [`write`], but without content it removes the file, if there is one.
pub(super) fn write_or_remove(path: &Path, content: Option<&[u8]>) -> Result<(), FileError> {
    let done = match content {
        Some(content) => write(path, content),
        None if path.exists() => std::fs::remove_file(path).map_err(Problem::Io),
        None => Ok(()),
    };
    done.map_err(|problem| problem.at(path))
}

/// Like [`write`], for what other users of the computer must not read.
pub fn write_private(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    write_and_name(path, content.as_ref(), PRIVATE, replace)
}

/// Like [`write`], but never in place of another file.
pub fn write_new(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    match write_and_name(path, content.as_ref(), USUAL, add) {
        Err(_) if path.exists() => Err(Problem::Exists),
        written => written,
    }
}

/// The finished file, until it has its name.
type Unnamed = Option<TempPath>;

fn replace(file: &mut Unnamed, path: &Path) -> io::Result<()> {
    rename_with(file, |file| file.persist(path))
}

fn add(file: &mut Unnamed, path: &Path) -> io::Result<()> {
    disk::or_if_unsupported(rename_with(file, |file| file.persist_noclobber(path)), || {
        if path.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { replace(file, path) }
    })
}

/// After a failure the file is still there for another try.
fn rename_with(
    file: &mut Unnamed,
    rename: impl FnOnce(TempPath) -> Result<(), tempfile::PathPersistError>,
) -> io::Result<()> {
    file.take().map_or(Ok(()), rename).map_err(|failure| {
        *file = Some(failure.path);
        failure.error
    })
}

/// Removes the files in a folder that were being written when the app was killed.
pub(super) fn clear_unfinished(folder: &Path) {
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(UNFINISHED_PREFIX));
        let is_unfinished = letters.is_some_and(|letters| {
            letters.len() == UNFINISHED_LETTERS
                && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
        });
        let path = entry.path();
        // Another window holds the one that it is writing now.
        if is_unfinished && path.is_file() && exclusive::open(&mut File::options(), &path).is_ok() {
            // What cannot be removed does no harm, and is tried again at the next start.
            let _ = std::fs::remove_file(path);
        }
    }
}

/// Where symbolic links lead, even if nothing is there yet.
pub(super) fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(parent_of(link).join(link.read_link().ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    steps.take(MOST_LINKS).last().unwrap_or_default()
}

fn write_and_name(
    path: &Path,
    content: &[u8],
    #[cfg_attr(not(unix), allow(unused_variables))] mode: u32,
    name: fn(&mut Unnamed, &Path) -> io::Result<()>,
) -> Result<(), Problem> {
    let path = &target_of(path);
    let folder = parent_of(path);
    let builder = &mut tempfile::Builder::new();
    builder.prefix(UNFINISHED_PREFIX).rand_bytes(UNFINISHED_LETTERS);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let file = disk::step(path, || {
        std::fs::create_dir_all(folder).and_then(|()| builder.tempfile_in(folder))
    })?;
    let (file, unnamed) = file.into_parts();
    exclusive::hold(&file);
    if let Ok(old) = path.metadata() {
        // Some drives have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    disk::write_and_sync(&file, content, path)?;
    let mut unnamed = Some(unnamed);
    disk::step(path, || disk::patiently(|| name(&mut unnamed, path)))?;
    sync_folder(folder);
    Ok(())
}

pub(super) fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new file's name durable. Not every platform can, and the data is synced either way.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn a_new_file_has_the_usual_mode_and_a_replaced_one_keeps_its_mode_and_its_links() {
        let dir = tempfile::tempdir().unwrap();
        let [plain, new, secret, link] =
            ["plain", "new", "secret", "link"].map(|name| dir.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        std::fs::write(&plain, "").unwrap();
        write_new(&new, "1").unwrap();
        assert_eq!(mode(&new), mode(&plain));

        symlink("secret", &link).unwrap();
        write_private(&link, "1").unwrap();
        write(&link, "2").unwrap();
        assert!(link.is_symlink() && matches!(write_new(&link, "3"), Err(Problem::Exists)));
        assert_eq!((mode(&secret), &*std::fs::read_to_string(&secret).unwrap()), (0o600, "2"));
    }

    #[test]
    fn a_file_that_another_window_is_writing_is_not_cleared() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("spots.ron");
        write_and_name(&path, b"1", USUAL, |file, path| {
            clear_unfinished(parent_of(path));
            replace(file, path)
        })
        .unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), "1");
    }
}
