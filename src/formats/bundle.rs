//! A box with its sheets and their photos, as one file to share.
//!
//! It is plain RON, with the photos in Base64. It holds no paths and nothing packed, so importing
//! one can neither write outside the data folder nor grow past the file's own limit.

use super::card_photos::{SharedCard, can_be_photographed};
use super::spots::{self, SharedPhoto};
use super::{Problem, boxes, photos, ron_file};
use crate::inscription::game_box::{CardId, Edition};
use crate::inscription::sheets::layout::{Draft, Outline, PrintedAsset, Spots};
use crate::inscription::{GameBox, Layout, Sheet};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const VERSION: u32 = 1;
pub const MAX_MEGABYTES: u64 = 64;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    shared_box: GameBox,
    sheets: Vec<StoredSheet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    photographed: Vec<StoredPhoto>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<StoredCard>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCard {
    card: CardId,
    photo: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPhoto {
    sheet: Sheet,
    edition: Edition,
    spots: Vec<PrintedAsset>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    outlines: Vec<Outline>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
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
    pub photos: Vec<SharedPhoto>,
    pub cards: Vec<SharedCard>,
}

fn decode_photo(text: String) -> Result<Vec<u8>, Problem> {
    let photo = BASE64_STANDARD.decode(text).map_err(|_| Problem::PhotoDamaged)?;
    if photo.len() as u64 > photos::KEPT_MEGABYTES << 20 {
        return Err(Problem::TooLarge { megabytes: photos::KEPT_MEGABYTES });
    }
    photos::check(&photo)?;
    Ok(photo)
}

pub fn parse(text: &str) -> Result<Bundle, Problem> {
    let stored = ron_file::parse_versioned(text, VERSION, |stored: &Stored| {
        let layouts = stored.sheets.iter().map(|sheet| sheet.layout.version);
        layouts.fold(stored.version.max(stored.shared_box.version), u32::max)
    })?;
    let mut sheets: Vec<SharedSheet> = Vec::new();
    for StoredSheet { layout, photo } in stored.sheets {
        let layout = Layout::check(layout).map_err(Problem::Faults)?;
        if sheets.iter().any(|other| other.layout.slot() == layout.slot()) {
            return Err(Problem::SecondLayout);
        }
        let photo = photo.map(decode_photo).transpose()?;
        sheets.push(SharedSheet { layout: layout.into(), photo });
    }
    let mut photos: Vec<SharedPhoto> = Vec::new();
    for StoredPhoto { sheet, edition, spots, outlines, photo } in stored.photographed {
        let slot = (sheet, edition);
        if !Edition::ALL.contains(&edition) || photos.iter().any(|other| other.slot == slot) {
            return Err(Problem::BadSpots);
        }
        let spots = spots::checked(Spots { named: spots, outlines })?;
        photos.push(SharedPhoto { slot, spots, photo: photo.map(decode_photo).transpose()? });
    }
    let mut cards = Vec::new();
    for StoredCard { card, photo } in stored.cards {
        if can_be_photographed(card.kind) {
            cards.push(SharedCard { card, photo: decode_photo(photo)? });
        }
    }
    Ok(Bundle { game_box: boxes::checked_for_play(stored.shared_box)?, sheets, photos, cards })
}

/// The text of a shared box.
pub fn encode(bundle: Bundle) -> Result<String, Problem> {
    let encode_photo = |photo: Vec<u8>| BASE64_STANDARD.encode(photo);
    let store = |SharedSheet { layout, photo }| StoredSheet {
        layout: layout.draft.clone(),
        photo: photo.map(encode_photo),
    };
    let store_photo = |SharedPhoto { slot: (sheet, edition), photo, spots }| StoredPhoto {
        sheet,
        edition,
        spots: spots.named,
        outlines: spots.outlines,
        photo: photo.map(encode_photo),
    };
    let store_card = |SharedCard { card, photo }| StoredCard { card, photo: encode_photo(photo) };
    let stored = Stored {
        cards: bundle.cards.into_iter().map(store_card).collect(),
        photographed: bundle.photos.into_iter().map(store_photo).collect(),
        version: VERSION,
        shared_box: bundle.game_box,
        sheets: bundle.sheets.into_iter().map(store).collect(),
    };
    ron_file::pretty_within(&stored, 3, MAX_MEGABYTES)
}
