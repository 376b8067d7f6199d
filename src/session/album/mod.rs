//! The photos of the owner's blank sheets, and the photos that are on their way in. The window and
//! the phones share one album, and it does its slow work on threads of its own.

mod intake;
mod photo;

pub use intake::{Framing, Intake, Mark, Scan, Source, Trouble, Wanted};
pub use photo::{Photo, Token};

use crate::inscription::Sheet;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{PrintedAsset, Slot};
use crate::journal::Actor;
use crate::store::album::{self as files, SharedPhoto};
use crate::store::saver::Wake;
use crate::store::sheet_files::SheetFiles;
use crate::store::{FileError, Folder, photos};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct Album(Arc<Shelves>);

struct Shelves {
    folder: Folder,
    window: Wake,
    state: Mutex<State>,
    /// Held while a photo is worked on, so that many at once take no more memory than one.
    bench: Mutex<()>,
}

#[derive(Default)]
struct State {
    photos: BTreeMap<Slot, Arc<Photo>>,
    /// By whose screen each is on, with a number that tells it from that screen's earlier ones.
    intakes: HashMap<Actor, (u32, Intake)>,
    own_icons: bool,
    phones: Option<Wake>,
}

fn slots() -> impl Iterator<Item = Slot> {
    Sheet::ALL.into_iter().flat_map(|sheet| Edition::ALL.map(|edition| (sheet, edition)))
}

impl Album {
    /// Spots that cannot be read are reported and left out.
    pub fn open(
        folder: &Folder,
        sheet_files: &SheetFiles,
        window: Wake,
    ) -> (Album, Vec<FileError>) {
        let (state, bench) = Default::default();
        let album = Album(Arc::new(Shelves { folder: folder.clone(), window, state, bench }));
        let errors = album.read_again(sheet_files);
        (album, errors)
    }

    /// Takes the photos as the disk has them now. A layout's own photo comes first, since its spots fit that.
    pub fn read_again(&self, sheet_files: &SheetFiles) -> Vec<FileError> {
        let (mut photos, mut errors) = (BTreeMap::new(), Vec::new());
        for slot in slots() {
            let layout = sheet_files.layout(slot);
            let traced = layout.and_then(|it| sheet_files.photo_under(it)).filter(|it| it.exists());
            let path = traced.clone().unwrap_or_else(|| files::photo_file(&self.0.folder, slot));
            if !path.exists() {
                continue;
            }
            let named = files::read_spots(&self.0.folder, slot).map_err(|error| errors.push(error));
            let mut photo = self.photo_at(slot, path, named.unwrap_or_default());
            photo.traced =
                layout.filter(|_| traced.is_some()).map(|layout| layout.printed_assets());
            photos.insert(slot, photo.into());
        }
        self.state().photos = photos;
        self.announce();
        errors
    }

    /// While its file is unchanged, a photo keeps its name and what was found on it.
    fn photo_at(&self, slot: Slot, path: PathBuf, named: Vec<PrintedAsset>) -> Photo {
        let found = Photo::new(slot, path, named);
        match self.state().photos.get(&slot) {
            Some(known) if known.is_same_file(&found) => known.with_spots(found.named),
            _ => found,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn announce(&self) {
        let phones = self.state().phones.clone();
        phones.iter().chain([&self.0.window]).for_each(|wake| wake());
    }

    /// Another table of phones starts with no photo on its way.
    pub fn serve(&self, phones: Wake) {
        let mut state = self.state();
        state.phones = Some(phones);
        state.intakes.retain(|owner, _| *owner == Actor::Table);
    }

    /// It is studied in the background from the first time that it is asked for.
    pub fn photo(&self, slot: Slot) -> Option<Arc<Photo>> {
        let photo = self.state().photos.get(&slot)?.clone();
        photo.start_study();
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
        change: impl FnOnce(&mut Vec<PrintedAsset>),
    ) -> Result<(), FileError> {
        let named = files::change_spots(&self.0.folder, slot, change)?;
        if let Some(photo) = self.state().photos.get_mut(&slot) {
            Arc::make_mut(photo).named = named;
        }
        self.announce();
        Ok(())
    }

    /// Takes a sheet's photo and spots as the disk has them now, unless it is traced on another.
    fn read_photo_again(&self, slot: Slot) {
        let (folder, known) = (&self.0.folder, self.state().photos.get(&slot).cloned());
        let named = files::read_spots(folder, slot).unwrap_or_default();
        let path = files::photo_file(folder, slot);
        let photo = match known {
            Some(known) if known.traced.is_some() => known.with_spots(named),
            _ if path.exists() => self.photo_at(slot, path, named),
            _ => return,
        };
        photo.start_study();
        self.state().photos.insert(slot, photo.into());
        self.announce();
    }

    /// Stores a sheet's first photo. If the disk has one already, that stays and this fails.
    fn add(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
        let added = files::add_photo(&self.0.folder, slot, jpeg);
        self.read_photo_again(slot);
        added
    }

    /// The spots stay, since they are kept by their places on the sheet.
    fn replace_photo(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
        let replaced = files::replace(&self.0.folder, slot, Some(jpeg), None);
        self.read_photo_again(slot);
        replaced
    }

    /// Takes another owner's spots in place of ours, and their photo if it came with them.
    pub fn put(&self, SharedPhoto { slot, photo, spots }: SharedPhoto) -> Result<(), FileError> {
        let replaced = files::replace(&self.0.folder, slot, photo.as_deref(), Some(spots));
        self.read_photo_again(slot);
        replaced
    }

    /// The photo of a clean sheet, as it is stored.
    pub fn stored_photo(&self, slot: Slot) -> Result<Option<Vec<u8>>, FileError> {
        photos::read_kept(&files::photo_file(&self.0.folder, slot))
    }

    /// What is stored of a sheet, if anything is. What cannot be read is added to `left_out`.
    pub fn stored(
        &self,
        slot: Slot,
        with_photo: bool,
        left_out: &mut Vec<FileError>,
    ) -> Option<SharedPhoto> {
        let photo = if with_photo { self.stored_photo(slot) } else { Ok(None) };
        let photo = photo.map_err(|error| left_out.push(error)).unwrap_or_default();
        let spots = files::read_spots(&self.0.folder, slot);
        let spots = spots.map_err(|error| left_out.push(error)).unwrap_or_default();
        (photo.is_some() || !spots.is_empty()).then_some(SharedPhoto { slot, photo, spots })
    }

    pub fn shared(&self, with_photos: bool, left_out: &mut Vec<FileError>) -> Vec<SharedPhoto> {
        slots().filter_map(|slot| self.stored(slot, with_photos, left_out)).collect()
    }

    pub fn set_own_icons(&self, on: bool) {
        if std::mem::replace(&mut self.state().own_icons, on) != on {
            self.announce();
        }
    }

    /// A picture for each asset that is named somewhere, if the owner wants them shown.
    pub fn own_icons(&self) -> Vec<(Asset, String)> {
        let (state, mut icons) = (self.state(), Vec::<(Asset, String)>::new());
        for photo in state.photos.values().filter(|_| state.own_icons) {
            for spot in photo.spots().filter(|spot| !spot.follows) {
                if icons.iter().all(|(asset, _)| *asset != spot.asset) {
                    icons.push((spot.asset, photo.cutout_name(Token::of(spot))));
                }
            }
        }
        icons
    }

    /// The JPEG or PNG that a page knows by that name. This may take a second.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let intakes: Vec<_> = self.state().intakes.values().map(|(_, it)| it.clone()).collect();
        let preview = intakes.iter().filter_map(Intake::preview).find(|it| it.name == name);
        let photos = self.photos();
        preview.map(|it| it.jpeg.to_vec()).or_else(|| photos.iter().find_map(|it| it.file(name)))
    }
}
