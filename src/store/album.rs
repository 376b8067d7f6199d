//! The photos of the owner's blank sheets, each with the spots that are named on it.

use super::sheet_files::file_name;
use super::{FileError, Folder, Problem, ron_file, whole_file};
use crate::inscription::sheets::layout::{MAX_CELLS, PrintedAsset, SIZE, Slot};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    spots: Vec<PrintedAsset>,
}

/// What a shared box has of one photographed sheet.
#[derive(Clone)]
pub struct SharedPhoto {
    pub slot: Slot,
    pub photo: Option<Vec<u8>>,
    pub spots: Vec<PrintedAsset>,
}

fn spots_file(folder: &Folder, slot: Slot) -> PathBuf {
    folder.photos().join(file_name(slot))
}

pub fn photo_file(folder: &Folder, slot: Slot) -> PathBuf {
    spots_file(folder, slot).with_extension("jpg")
}

pub(super) fn checked(spots: Vec<PrintedAsset>) -> Result<Vec<PrintedAsset>, Problem> {
    let is_possible = |spot: &PrintedAsset| {
        let is_on_sheet = (0..2).all(|axis| (0.0..=SIZE[axis]).contains(&spot.at[axis]));
        is_on_sheet && PrintedAsset::RADII.contains(&spot.radius)
    };
    let is_sound = spots.len() <= MAX_CELLS && spots.iter().all(is_possible);
    if is_sound { Ok(spots) } else { Err(Problem::BadSpots) }
}

pub fn read_spots(folder: &Folder, slot: Slot) -> Result<Vec<PrintedAsset>, FileError> {
    let path = spots_file(folder, slot);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let stored = ron_file::read_text(&path)
        .and_then(|text| ron_file::parse_versioned(&text, VERSION, |it: &Stored| it.version));
    stored.and_then(|stored| checked(stored.spots)).map_err(|problem| problem.at(&path))
}

/// The file is read again first, since another window may have changed it. One that cannot be read
/// is left as it is. Returns the spots as they then are.
pub fn change_spots(
    folder: &Folder,
    slot: Slot,
    change: impl FnOnce(&mut Vec<PrintedAsset>),
) -> Result<Vec<PrintedAsset>, FileError> {
    let (_lock, path) = (folder.lock(), spots_file(folder, slot));
    let mut spots = read_spots(folder, slot)?;
    change(&mut spots);
    let write = |spots: Vec<PrintedAsset>| {
        let stored = Stored { version: VERSION, spots };
        whole_file::write(&path, ron_file::pretty(&stored, 2)?).map(|()| stored.spots)
    };
    checked(spots).and_then(write).map_err(|problem| problem.at(&path))
}
