//! The spots that are named on the photo of a blank sheet.

use super::{Problem, ron_file};
use crate::inscription::sheets::layout::{MAX_CELLS, PrintedAsset, SIZE, Slot};
use serde::{Deserialize, Serialize};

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

pub fn checked(spots: Vec<PrintedAsset>) -> Result<Vec<PrintedAsset>, Problem> {
    let is_possible = |spot: &PrintedAsset| {
        let is_on_sheet = (0..2).all(|axis| (0.0..=SIZE[axis]).contains(&spot.at[axis]));
        is_on_sheet && PrintedAsset::RADII.contains(&spot.radius)
    };
    let is_sound = spots.len() <= MAX_CELLS && spots.iter().all(is_possible);
    if is_sound { Ok(spots) } else { Err(Problem::BadSpots) }
}

pub fn parse(text: &str) -> Result<Vec<PrintedAsset>, Problem> {
    checked(ron_file::parse_versioned(text, VERSION, |stored: &Stored| stored.version)?.spots)
}

pub fn encode(spots: Vec<PrintedAsset>) -> Result<String, Problem> {
    ron_file::pretty(&Stored { version: VERSION, spots: checked(spots)? }, 2)
}
