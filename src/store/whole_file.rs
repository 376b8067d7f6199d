//! Writing a file in one step, so that a crash leaves either the old or the new one, whole.

use super::{Problem, disk};
use std::fs::File;
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, PersistError};

const MOST_LINKS: usize = 40;
/// Unix modes, before the user's umask.
const USUAL: u32 = 0o666;
const PRIVATE: u32 = 0o600;

/// A file that was there keeps its permissions, and a symbolic link stays one.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    write_and_name(path, content.as_ref(), USUAL, |file, path| file.persist(path))
}

/// Like [`write`], for what other users of the computer must not read.
pub fn write_private(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    write_and_name(path, content.as_ref(), PRIVATE, |file, path| file.persist(path))
}

/// Like [`write`], but never in place of another file.
pub fn write_new(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    match write_and_name(path, content.as_ref(), USUAL, |file, path| file.persist_noclobber(path)) {
        Err(_) if path.exists() => Err(Problem::Exists),
        written => written,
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
    name: impl FnOnce(NamedTempFile, &Path) -> Result<File, PersistError>,
) -> Result<(), Problem> {
    let path = &target_of(path);
    let folder = parent_of(path);
    let builder = &mut tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let file = disk::step(path, || {
        std::fs::create_dir_all(folder).and_then(|()| builder.tempfile_in(folder))
    })?;
    if let Ok(old) = path.metadata() {
        // Some drives have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    disk::write_and_sync(file.as_file(), content, path)?;
    disk::step(path, || name(file, path).map_err(|error| error.error))?;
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
            ["plain", "new", "secret", "link"].map(|it| dir.path().join(it));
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
}
