//! The spots that are named and the areas that are outlined on the photo of a blank sheet.

use super::{Problem, ron_file};
use crate::inscription::sheets::layout::{
    MAX_CELLS, Outline, PrintedAsset, Slot, Spots, is_on_sheet,
};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    spots: Vec<PrintedAsset>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    outlines: Vec<Outline>,
}

/// What a shared box has of one photographed sheet.
#[derive(Clone)]
pub struct SharedPhoto {
    pub slot: Slot,
    pub photo: Option<Vec<u8>>,
    pub spots: Spots,
}

pub fn checked(spots: Spots) -> Result<Spots, Problem> {
    let Spots { named, outlines } = &spots;

    let is_upright = |outline: &Outline| {
        is_on_sheet(outline.from) && is_on_sheet(outline.to) && outline.covers(outline.from)
    };
    let is_sound = named.len() + outlines.len() <= MAX_CELLS
        && named.iter().all(PrintedAsset::is_possible)
        && outlines.iter().all(is_upright);
    if is_sound { Ok(spots) } else { Err(Problem::BadSpots) }
}

pub fn parse(text: &str) -> Result<Spots, Problem> {
    let stored = ron_file::parse_versioned(text, VERSION, |stored: &Stored| stored.version)?;
    checked(Spots { named: stored.spots, outlines: stored.outlines })
}

pub fn encode(spots: Spots) -> Result<String, Problem> {
    let Spots { named, outlines } = checked(spots)?;
    ron_file::pretty(&Stored { version: VERSION, spots: named, outlines }, 2)
}
