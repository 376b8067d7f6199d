//! The photos of the owner's blank sheets and cards, and those that are on their way in. The window
//! and the phones share one album, and it does its slow work in the background.

mod cards;
mod intake;
mod photo;
mod scan;
mod storage;

pub use intake::{Framing, Intake, Likeness, Source, Trouble, Wanted};
pub use photo::{Photo, Token};
pub use scan::{Mark, Scan};
pub use storage::{PhotoStorage, SpotsChange, Stamp};

use super::{Services, Wake};
use crate::formats::spots::SharedPhoto;
use crate::formats::{FileError, or_report};
use crate::inscription::Sheet;
use crate::inscription::game_box::{CardId, Edition};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{PrintedAsset, Slot, Spots};
use crate::journal::Actor;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct Album(Arc<Inner>);

struct Inner {
    storage: Arc<dyn PhotoStorage>,
    services: Services,
    window: Wake,
    state: Mutex<State>,
    /// Held while a photo is worked on, so that many at once take no more memory than one.
    working: Mutex<()>,
}

#[derive(Default)]
struct State {
    photos: BTreeMap<Slot, Arc<Photo>>,
    cards: BTreeMap<CardId, cards::CardPhoto>,
    /// The photo that is on its way in on each screen, with a number that tells it from that
    /// screen's earlier ones.
    intakes: HashMap<Actor, (u64, Intake)>,
    /// The scan that a screen had open when it sent a clean sheet or a card. It comes back afterwards.
    shelved: HashMap<Actor, Scan>,
    own_icons: bool,
    was_offered: bool,
    phones: Option<Wake>,
}

/// The photo that a layout was traced on, and the layout's spots.
pub struct TracedPhoto {
    pub path: PathBuf,
    pub spots: Vec<PrintedAsset>,
}

fn slots() -> impl Iterator<Item = Slot> {
    Sheet::ALL.into_iter().flat_map(|sheet| Edition::ALL.map(|edition| (sheet, edition)))
}

impl Album {
    /// It has no photos until [`read_again`](Self::read_again) is called.
    pub fn new(storage: Arc<dyn PhotoStorage>, services: Services, window: Wake) -> Album {
        let state = Mutex::default();
        Album(Arc::new(Inner { storage, services, window, state, working: Mutex::default() }))
    }

    /// Takes the photos as the disk has them now. A layout's own photo comes first, since its spots
    /// fit that. Spots that cannot be read are reported and left out.
    pub fn read_again(&self, mut traced: BTreeMap<Slot, TracedPhoto>) -> Vec<FileError> {
        let storage = &self.0.storage;
        let mut photos = BTreeMap::new();
        let mut errors = Vec::new();
        for slot in slots() {
            let (path, traced_spots) = match traced.remove(&slot) {
                Some(TracedPhoto { path, spots }) => (path, Some(spots)),
                None => (storage.photo_file(slot), None),
            };
            if storage.stamp(&path).is_none() {
                continue;
            }
            let named = or_report(storage.read_spots(slot), &mut errors);
            let mut photo = self.photo_at(slot, path, named);
            photo.traced = traced_spots;
            photos.insert(slot, photo.into());
        }
        self.state().photos = photos;
        self.read_cards_again();
        errors
    }

    /// While its file is unchanged, a photo keeps its name and what was found on it.
    fn photo_at(&self, slot: Slot, path: PathBuf, named: Spots) -> Photo {
        let found = Photo::new(self, slot, path, named);
        match self.state().photos.get(&slot) {
            Some(known) if known.is_same_file(&found) => known.with_spots(found.own),
            _ => found,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn announce(&self) {
        let phones = self.state().phones.clone();
        if let Some(wake_phones) = phones {
            wake_phones();
        }
        (self.0.window)();
    }

    /// From now on `phones` is told of each change. Photos that earlier phones were sending are dropped.
    pub fn serve(&self, phones: Wake) {
        let mut state = self.state();
        state.phones = Some(phones);
        state.intakes.retain(|owner, _| *owner == Actor::Table);
        state.shelved.retain(|owner, _| *owner == Actor::Table);
    }

    /// It is studied in the background from the first time that it is asked for.
    pub fn photo(&self, slot: Slot) -> Option<Arc<Photo>> {
        let photo = self.state().photos.get(&slot)?.clone();
        photo.start_study(&self.0.services);
        Some(photo)
    }

    pub fn has_photo(&self, slot: Slot) -> bool {
        self.state().photos.contains_key(&slot)
    }

    pub fn photos(&self) -> Vec<Arc<Photo>> {
        self.state().photos.values().cloned().collect()
    }

    pub fn change_spots(
        &self,
        slot: Slot,
        change: impl FnOnce(&mut Spots),
    ) -> Result<(), FileError> {
        let named = self.0.storage.change_spots(slot, Box::new(change))?;
        if let Some(photo) = self.state().photos.get_mut(&slot) {
            Arc::make_mut(photo).own = named;
        }
        self.announce();
        Ok(())
    }

    /// Takes a sheet's photo and spots as the disk has them now, unless it is traced on another.
    fn read_photo_again(&self, slot: Slot) {
        let storage = &self.0.storage;
        let known = self.state().photos.get(&slot).cloned();
        let named = storage.read_spots(slot).unwrap_or_default();
        let path = storage.photo_file(slot);
        let photo = match known {
            Some(known) if known.traced.is_some() => known.with_spots(named),
            _ if storage.stamp(&path).is_some() => self.photo_at(slot, path, named),
            _ => return,
        };
        photo.start_study(&self.0.services);
        self.state().photos.insert(slot, photo.into());
        self.announce();
    }

    /// Stores a sheet's first photo. If the disk has one already, that stays and this fails.
    fn add(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
        let added = self.0.storage.add_photo(slot, jpeg);
        self.read_photo_again(slot);
        added
    }

    /// The old photo and its spots are kept among the earlier versions.
    fn replace_photo(&self, slot: Slot, jpeg: &[u8], keeps_spots: bool) -> Result<(), FileError> {
        let replaced =
            self.0.storage.replace(slot, Some(jpeg), (!keeps_spots).then(Spots::default));
        self.read_photo_again(slot);
        replaced
    }

    /// Takes another owner's spots in place of ours, and their photo if it came with them.
    pub fn put(&self, SharedPhoto { slot, photo, spots }: SharedPhoto) -> Result<(), FileError> {
        let replaced = self.0.storage.replace(slot, photo.as_deref(), Some(spots));
        self.read_photo_again(slot);
        replaced
    }

    /// The photo of a clean sheet, as it is stored.
    pub fn stored_photo(&self, slot: Slot) -> Result<Option<Vec<u8>>, FileError> {
        self.0.storage.read_photo(slot)
    }

    /// What is stored of a sheet, if anything is. What cannot be read is added to `left_out`.
    pub fn stored(
        &self,
        slot: Slot,
        with_photo: bool,
        left_out: &mut Vec<FileError>,
    ) -> Option<SharedPhoto> {
        let photo = if with_photo { or_report(self.stored_photo(slot), left_out) } else { None };
        let spots = or_report(self.0.storage.read_spots(slot), left_out);
        if photo.is_none() && spots == Spots::default() {
            return None;
        }
        Some(SharedPhoto { slot, photo, spots })
    }

    pub fn shared(&self, with_photos: bool, left_out: &mut Vec<FileError>) -> Vec<SharedPhoto> {
        slots().filter_map(|slot| self.stored(slot, with_photos, left_out)).collect()
    }

    pub fn set_offered(&self, was_offered: bool) {
        self.state().was_offered = was_offered;
    }

    /// Whether an earlier game has offered to photograph the sheets.
    pub fn was_offered(&self) -> bool {
        self.state().was_offered
    }

    pub fn set_own_icons(&self, on: bool) {
        if std::mem::replace(&mut self.state().own_icons, on) != on {
            self.announce();
        }
    }

    /// A picture for each asset that is named somewhere, if the owner wants them shown.
    pub fn own_icons(&self) -> Vec<(Asset, String)> {
        let state = self.state();
        let mut icons: Vec<(Asset, String)> = Vec::new();
        for photo in state.photos.values().filter(|_| state.own_icons) {
            for spot in photo.spots().filter(|spot| photo.area_at(spot.at).is_none()) {
                if icons.iter().all(|(asset, _)| *asset != spot.asset) {
                    icons.push((spot.asset, photo.cutout_name(Token::of(spot))));
                }
            }
        }
        icons
    }

    /// The JPEG or PNG that a page knows by that name. This may take a second.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        for (_, intake) in self.state().intakes.values() {
            if let Some(preview) =
                intake.previews().into_iter().find(|preview| preview.name == name)
            {
                return Some(preview.jpeg.to_vec());
            }
        }
        self.card_file(name).or_else(|| self.photos().iter().find_map(|photo| photo.file(name)))
    }
}
