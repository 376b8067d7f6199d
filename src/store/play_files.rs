//! The two files of the play log: the imported plays, and the corrections. Each is changed by
//! reading it again under the folder's lock, and one that cannot be read is never written over.

use super::{Folder, read, whole_file};
use crate::formats::{FileError, Problem, json_file};
use crate::plays::{Change, Corrections, Play};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::Path;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<T> {
    version: u32,
    plays: T,
}

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    json_file::parse_versioned(bytes, VERSION).map(|stored: Stored<T>| stored.plays)
}

fn read_file<T: DeserializeOwned + Default>(path: &Path) -> Result<T, FileError> {
    if !path.exists() {
        return Ok(T::default());
    }
    read::bytes(path, json_file::MAX_MEGABYTES)
        .and_then(|bytes| parse(&bytes))
        .map_err(|problem| problem.at(path))
}

/// Nothing is written if `change` leaves the content as it is.
pub fn update<T, R>(
    folder: &Folder,
    path: &Path,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, FileError>
where
    T: Serialize + DeserializeOwned + Default + Clone + PartialEq,
{
    let _lock = folder.lock();
    let before: T = read_file(path)?;
    let mut plays = before.clone();
    let result = change(&mut plays);
    if plays != before {
        let bytes = json_file::encode(&Stored { version: VERSION, plays });
        bytes
            .and_then(|bytes| whole_file::write(path, bytes))
            .map_err(|problem| problem.at(path))?;
    }
    Ok(result)
}

pub(super) fn imported(folder: &Folder) -> Result<Vec<Play>, FileError> {
    read_file(&folder.imported_plays())
}

pub(super) fn corrections(folder: &Folder) -> Result<Corrections, FileError> {
    read_file(&folder.corrections())
}

/// Returns all corrections as they then are, and the change that undoes this one.
pub fn correct(folder: &Folder, change: Change) -> Result<(Corrections, Change), FileError> {
    update(folder, &folder.corrections(), |corrections: &mut Corrections| {
        let undo = corrections.change(change);
        (corrections.clone(), undo)
    })
}
