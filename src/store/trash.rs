//! Deleting a game, so that it can be brought back.

use super::{Folder, Problem, prefs, save_file};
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
    save_file::lock(&File::open(path)?)?;
    if !path.starts_with(folder.games()) {
        prefs::unlist(folder, path)?;
        return Ok(Deleted::Unlisted);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let names =
        std::iter::once(name.to_string()).chain((2..).map(|nth: u32| format!("{nth}-{name}")));
    let free = names.map(|name| folder.deleted_games().join(name)).find(|place| !place.exists());
    let place = free.ok_or(Problem::Exists)?;
    std::fs::create_dir_all(folder.deleted_games())?;
    std::fs::rename(path, &place)?;
    Ok(Deleted::Moved(place))
}

pub fn restore(folder: &Folder, path: &Path, deleted: &Deleted) -> Result<(), Problem> {
    match deleted {
        Deleted::Moved(_) if path.exists() => Err(Problem::Exists),
        Deleted::Moved(place) => Ok(std::fs::rename(place, path)?),
        Deleted::Unlisted => prefs::list(folder, path),
    }
}
