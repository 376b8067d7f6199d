//! Copies of the finished games that lie outside the data folder, such as on a USB stick. A copy is
//! an ordinary save in `games/`, which is listed only while its original is out of reach.

use super::{Folder, exclusive, prefs, read, whole_file};
use crate::formats::{FileError, Problem, save};
use std::fs::File;
use std::path::{Path, PathBuf};

/// A copy's name is made from its game's header and setup.
fn path_for(folder: &Folder, bytes: &[u8], nth: usize) -> PathBuf {
    let opening = Vec::from_iter(bytes.split(|&byte| byte == b'\n').take(2)).concat();
    folder.games().join(format!(
        "copy-{:08x}-{nth}.{}",
        crc32fast::hash(&opening),
        Folder::SAVE_EXTENSION
    ))
}

/// The copies of that game with their content. It has several if they have gone different ways.
fn copies(folder: &Folder, bytes: &[u8]) -> Vec<(PathBuf, Vec<u8>)> {
    const MOST: usize = 20;
    let paths = (1..=MOST).map(|nth| path_for(folder, bytes, nth));
    paths
        .filter_map(|path| read::bytes(&path, save::MAX_MEGABYTES).ok().map(|copy| (path, copy)))
        .collect()
}

/// The copy that this save makes redundant, since the save has all of its lines.
pub(super) fn copy_of(folder: &Folder, save: &Path) -> Option<PathBuf> {
    let bytes = read::bytes(save, save::MAX_MEGABYTES)
        .ok()
        .filter(|_| !save.starts_with(folder.games()))?;
    copies(folder, &bytes)
        .into_iter()
        .find(|(_, copy)| bytes.starts_with(copy))
        .map(|(path, _)| path)
}

fn keep_one(folder: &Folder, bytes: &[u8]) -> Result<(), Problem> {
    let copies = copies(folder, bytes);
    if copies.iter().any(|(_, copy)| copy.starts_with(bytes)) {
        return Ok(());
    }
    let is_closed = |path: &Path| exclusive::open(&mut File::options(), path).is_ok();
    match copies.iter().find(|(path, copy)| bytes.starts_with(copy) && is_closed(path)) {
        Some((path, _)) => whole_file::write(path, bytes),
        None if matches!(save::skim(bytes), Ok((Some(_), _))) => {
            let free = (1..).map(|nth| path_for(folder, bytes, nth)).find(|path| !path.exists());
            whole_file::write_new(&free.ok_or(Problem::Exists)?, bytes)
        }
        None => Ok(()),
    }
}

/// Brings the copies up to date with the saves that are within reach.
pub fn keep(folder: &Folder) -> Result<(), FileError> {
    for save in prefs::listed_elsewhere(folder) {
        if !folder.usual_path(&save).starts_with(folder.games())
            && let Ok(bytes) = read::bytes(&save, save::MAX_MEGABYTES)
        {
            keep_one(folder, &bytes).map_err(|problem| problem.at(&folder.games()))?;
        }
    }
    Ok(())
}
