//! Deleting a game, so that it can be brought back.

use super::{Folder, disk, exclusive, prefs, read, whole_file};
use crate::formats::{Problem, save};
use std::fs::File;
use std::path::{Path, PathBuf};

/// What became of a deleted game.
pub enum Deleted {
    /// It was in the data folder, and now lies here.
    Moved(PathBuf),
    /// It is the user's own file elsewhere, which is only no longer listed.
    Unlisted,
}

/// A game that a window has open is refused.
pub fn delete(folder: &Folder, path: &Path) -> Result<Deleted, Problem> {
    exclusive::open(&mut File::options(), path)?;
    if !path.starts_with(folder.games()) {
        if let Some(copy) = super::copies::copy_of(folder, path) {
            delete(folder, &copy)?;
        }
        prefs::unlist(folder, path)?;
        return Ok(Deleted::Unlisted);
    }
    if let Some(shorter) = super::continued::shorter_than(path) {
        delete(folder, &shorter)?;
    }
    let place = free_place(folder, path)?;
    disk::rename(path, &place)?;
    Ok(Deleted::Moved(place))
}

/// A path among the deleted games that no file has yet.
fn free_place(folder: &Folder, path: &Path) -> Result<PathBuf, Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let names =
        std::iter::once(name.to_string()).chain((2..).map(|nth: u32| format!("{nth}-{name}")));
    let free = names.map(|name| folder.deleted_games().join(name)).find(|place| !place.exists());
    std::fs::create_dir_all(folder.deleted_games())?;
    free.ok_or(Problem::Exists)
}

/// Before a file is replaced: a save is copied to the deleted games, and an open one is refused.
pub fn keep_if_a_game(folder: &Folder, path: &Path) -> Result<(), Problem> {
    match read::bytes(path, save::MAX_MEGABYTES) {
        Ok(bytes) if save::looks_like_one(&bytes) => {
            exclusive::open(&mut File::options(), path)?;
            whole_file::write_new(&free_place(folder, path)?, bytes)
        }
        _ => Ok(()),
    }
}

/// Removes a file that is to be replaced. If it is a save, a copy goes to the deleted games first.
pub fn make_way(folder: &Folder, path: &Path) -> Result<(), Problem> {
    keep_if_a_game(folder, path)?;
    if path.is_file() {
        std::fs::remove_file(whole_file::target_of(path))?;
    }
    Ok(())
}

pub fn restore(folder: &Folder, path: &Path, deleted: &Deleted) -> Result<(), Problem> {
    match deleted {
        Deleted::Moved(_) if path.exists() => Err(Problem::Exists),
        Deleted::Moved(place) => Ok(disk::rename(place, path)?),
        Deleted::Unlisted => {
            prefs::list(folder, path)?;
            super::copies::keep(folder).map_err(|error| error.problem)
        }
    }
}
