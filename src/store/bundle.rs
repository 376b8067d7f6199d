//! A box with its sheets and their photos, as one file to share.
//!
//! It is plain RON, with the photos in Base64. It holds no paths and nothing packed, so importing
//! one can neither write outside the data folder nor grow past the file's own limit.

use super::{Problem, boxes, photos, ron_file};
use crate::inscription::sheets::layout::Draft;
use crate::inscription::{GameBox, Layout};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;

const VERSION: u32 = 1;
pub const MAX_MEGABYTES: u64 = 64;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    shared_box: GameBox,
    sheets: Vec<StoredSheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSheet {
    layout: Draft,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
}

#[derive(Clone)]
pub struct SharedSheet {
    pub layout: Arc<Layout>,
    pub photo: Option<Vec<u8>>,
}

pub struct Bundle {
    pub game_box: GameBox,
    pub sheets: Vec<SharedSheet>,
}

pub fn looks_like_one(text: &str) -> bool {
    ron_file::has_field(text, &["shared_box"])
}

/// Reads a bundle, or a box on its own.
pub fn read(path: &Path) -> Result<Bundle, Problem> {
    let text = ron_file::decode(&ron_file::read_bytes(path, MAX_MEGABYTES)?)?;
    if !looks_like_one(&text) {
        return Ok(Bundle { game_box: boxes::read(path)?, sheets: Vec::new() });
    }
    let stored = ron_file::parse_versioned(&text, VERSION, |stored: &Stored| {
        stored
            .sheets
            .iter()
            .map(|sheet| sheet.layout.version)
            .fold(stored.version.max(stored.shared_box.version), u32::max)
    })?;
    let mut sheets: Vec<SharedSheet> = Vec::new();
    for StoredSheet { layout, photo } in stored.sheets {
        let layout = Layout::check(layout).map_err(Problem::Faults)?;
        if sheets.iter().any(|other| other.layout.slot() == layout.slot()) {
            return Err(Problem::SecondLayout);
        }
        let photo = photo
            .map(|text| BASE64_STANDARD.decode(text).map_err(|_| Problem::PhotoDamaged))
            .transpose()?;
        if photo.as_ref().is_some_and(|photo| photo.len() as u64 > photos::KEPT_MEGABYTES << 20) {
            return Err(Problem::TooLarge { megabytes: photos::KEPT_MEGABYTES });
        }
        photo.as_deref().map(photos::check).transpose()?;
        sheets.push(SharedSheet { layout: layout.into(), photo });
    }
    Ok(Bundle { game_box: boxes::checked_for_play(stored.shared_box)?, sheets })
}

pub fn export(path: &Path, bundle: Bundle) -> Result<(), Problem> {
    let store = |sheet: SharedSheet| StoredSheet {
        layout: sheet.layout.draft.clone(),
        photo: sheet.photo.map(|photo| BASE64_STANDARD.encode(photo)),
    };
    let stored = Stored {
        version: VERSION,
        shared_box: bundle.game_box,
        sheets: bundle.sheets.into_iter().map(store).collect(),
    };
    ron_file::write_new(path, ron_file::pretty_within(&stored, 3, MAX_MEGABYTES)?)
}
