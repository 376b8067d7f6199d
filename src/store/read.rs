//! Reading a file of each kind from the disk, within its size limit.

use crate::formats::bundle::{self, Bundle};
use crate::formats::file_kind::FileKind;
use crate::formats::photos::{self, Progress};
use crate::formats::save::{self, AnySave};
use crate::formats::{FileError, Problem, boxes, ron_file};
use crate::inscription::GameBox;
use image::RgbImage;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Reads a whole file, unless it is over the limit.
pub fn bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, Problem> {
    // Checked before opening, since opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(Problem::NotAFile);
    }
    open_file(&File::open(path)?, megabytes)
}

pub(super) fn open_file(file: &File, megabytes: u64) -> Result<Vec<u8>, Problem> {
    let limit = megabytes << 20;
    if file.metadata()?.len() > limit {
        return Err(Problem::TooLarge { megabytes });
    }
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file that people edit, such as a box, a sheet or the preferences.
pub fn text(path: &Path) -> Result<String, Problem> {
    ron_file::decode(&bytes(path, ron_file::MAX_MEGABYTES)?)
}

pub fn any_save(path: &Path) -> Result<AnySave, Problem> {
    save::parse_any(&bytes(path, save::MAX_MEGABYTES)?)
}

#[cfg(test)]
pub fn save<R: crate::journal::Rules>(path: &Path) -> Result<save::Loaded<R>, Problem> {
    save::parse(&bytes(path, save::MAX_MEGABYTES)?)
}

pub fn game_box(path: &Path) -> Result<GameBox, Problem> {
    boxes::parse(&text(path)?)
}

/// The owner's box as it is played. Without a file, it has only the published facts.
pub fn my_box(path: &Path) -> Result<GameBox, Problem> {
    let mut stored = if path.exists() { game_box(path)? } else { GameBox::default() };
    stored.house = false;
    boxes::checked(boxes::as_played(stored))
}

/// Reads a bundle, or a box on its own.
pub fn bundle(path: &Path) -> Result<Bundle, Problem> {
    let bytes = bytes(path, bundle::MAX_MEGABYTES)?;
    match FileKind::of(&bytes) {
        FileKind::SharedBox => bundle::parse(&ron_file::decode(&bytes)?),
        FileKind::Box => Ok(Bundle {
            game_box: game_box(path)?,
            sheets: Vec::new(),
            photos: Vec::new(),
            cards: Vec::new(),
        }),
        other => Err(Problem::NotABox(other)),
    }
}

pub(super) fn photo_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    if path.metadata()?.len() > photos::MAX_BYTES {
        return Err(Problem::PhotoTooLarge);
    }
    bytes(path, (photos::MAX_BYTES >> 20) + 1)
}

/// A photo upright and scaled down. A large one takes seconds.
pub fn photo(path: &Path, progress: impl Fn(Progress)) -> Result<RgbImage, Problem> {
    progress(Progress::Reading);
    photos::decode(&photo_bytes(path)?, progress)
}

/// A straightened photo in the data folder, unless there is none. One that is cut short is an error.
pub(super) fn kept_photo(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    if !path.exists() {
        return Ok(None);
    }
    let photo = bytes(path, photos::KEPT_MEGABYTES).map_err(|problem| problem.at(path))?;
    photos::check(&photo).map_err(|problem| problem.at_stored_photo(path))?;
    Ok(Some(photo))
}
