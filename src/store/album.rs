//! The photos of the owner's blank sheets, each with the spots that are named on it.

use super::earlier::{self, Kind};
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

pub(super) fn spots_file(folder: &Folder, slot: Slot) -> PathBuf {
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

pub fn parse_spots(text: &str) -> Result<Vec<PrintedAsset>, Problem> {
    checked(ron_file::parse_versioned(text, VERSION, |stored: &Stored| stored.version)?.spots)
}

pub fn read_spots(folder: &Folder, slot: Slot) -> Result<Vec<PrintedAsset>, FileError> {
    let path = spots_file(folder, slot);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let spots = ron_file::read_text(&path).and_then(|text| parse_spots(&text));
    spots.map_err(|problem| problem.at(&path))
}

fn write_spots(folder: &Folder, slot: Slot, spots: Vec<PrintedAsset>) -> Result<(), FileError> {
    let path = spots_file(folder, slot);
    let text =
        checked(spots).and_then(|spots| ron_file::pretty(&Stored { version: VERSION, spots }, 2));
    text.and_then(|text| whole_file::write(&path, text)).map_err(|problem| problem.at(&path))
}

/// Stores a sheet's first photo. If the disk has one already, that is [`Problem::Exists`].
pub fn add_photo(folder: &Folder, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
    let path = photo_file(folder, slot);
    whole_file::write_new(&path, jpeg).map_err(|problem| problem.at(&path))
}

/// Replaces a sheet's photo, its spots or both, and keeps what it had as an earlier version.
pub fn replace(
    folder: &Folder,
    slot: Slot,
    jpeg: Option<&[u8]>,
    spots: Option<Vec<PrintedAsset>>,
) -> Result<(), FileError> {
    let _lock = folder.lock();
    earlier::keep(folder, slot, Kind::Photo, &spots_file(folder, slot))?;
    if let Some(jpeg) = jpeg {
        let path = photo_file(folder, slot);
        whole_file::write(&path, jpeg).map_err(|problem| problem.at(&path))?;
    }
    spots.map_or(Ok(()), |spots| write_spots(folder, slot, spots))
}

/// The file is read again first, since another window may have changed it. One that cannot be read
/// is left as it is. Returns the spots as they then are.
pub fn change_spots(
    folder: &Folder,
    slot: Slot,
    change: impl FnOnce(&mut Vec<PrintedAsset>),
) -> Result<Vec<PrintedAsset>, FileError> {
    let _lock = folder.lock();
    let mut spots = read_spots(folder, slot)?;
    change(&mut spots);
    write_spots(folder, slot, spots.clone())?;
    Ok(spots)
}
