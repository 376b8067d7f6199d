//! The photos of the owner's blank sheets, each with the spots that are named on it, and of cards.

use super::folder::files_in;
use super::sheet_files::{SheetFiles, file_name};
use super::{Folder, earlier, read, system, whole_file};
use crate::formats::card_photos::CardFile;
use crate::formats::earlier::Kind;
use crate::formats::{FileError, Problem, spots};
use crate::inscription::sheets::layout::{Slot, Spots};
use crate::session::Wake;
use crate::session::album::{Album, PhotoStorage, SpotsChange, Stamp};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

/// The album of a data folder. Spots that cannot be read are reported and left out.
pub fn open(folder: &Folder, sheet_files: &SheetFiles, window: Wake) -> (Album, Vec<FileError>) {
    let album = Album::new(Arc::new(folder.clone()), system::services(), window);
    let errors = album.read_again(sheet_files.traced_photos());
    (album, errors)
}

pub(super) fn spots_file(folder: &Folder, slot: Slot) -> PathBuf {
    folder.photos().join(file_name(slot))
}

fn write_spots(folder: &Folder, slot: Slot, spots: Spots) -> Result<(), FileError> {
    let path = spots_file(folder, slot);
    let written = spots::encode(spots).and_then(|text| whole_file::write(&path, text));
    written.map_err(|problem| problem.at(&path))
}

impl PhotoStorage for Folder {
    fn photo_file(&self, slot: Slot) -> PathBuf {
        spots_file(self, slot).with_extension("jpg")
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = path.metadata().ok()?;
        let changed =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { size: metadata.len(), changed: changed.unwrap_or_default() })
    }

    fn read_picture(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        read::photo_bytes(path)
    }

    fn read_photo(&self, slot: Slot) -> Result<Option<Vec<u8>>, FileError> {
        read::kept_photo(&self.photo_file(slot))
    }

    fn read_spots(&self, slot: Slot) -> Result<Spots, FileError> {
        let path = spots_file(self, slot);
        if !path.exists() {
            return Ok(Spots::default());
        }
        read::text(&path).and_then(|text| spots::parse(&text)).map_err(|problem| problem.at(&path))
    }

    fn add_photo(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
        let path = self.photo_file(slot);
        whole_file::write_new(&path, jpeg).map_err(|problem| problem.at(&path))
    }

    /// What the sheet had is kept as an earlier version.
    fn replace(
        &self,
        slot: Slot,
        jpeg: Option<&[u8]>,
        spots: Option<Spots>,
    ) -> Result<(), FileError> {
        let _lock = self.lock();
        earlier::keep(self, slot, Kind::Photo, &spots_file(self, slot))?;
        if let Some(jpeg) = jpeg {
            let path = self.photo_file(slot);
            whole_file::write(&path, jpeg).map_err(|problem| problem.at(&path))?;
        }
        if let Some(spots) = spots {
            write_spots(self, slot, spots)?;
        }
        Ok(())
    }

    /// The file is read again first, since another window may have changed it. One that cannot be
    /// read is left as it is.
    fn change_spots(&self, slot: Slot, change: SpotsChange) -> Result<Spots, FileError> {
        let _lock = self.lock();
        let mut spots = self.read_spots(slot)?;
        change(&mut spots);
        write_spots(self, slot, spots.clone())?;
        Ok(spots)
    }

    fn card_files(&self) -> Vec<CardFile> {
        let named = |path: &PathBuf| CardFile::named(path.file_name()?.to_str()?);
        files_in(&self.card_photos(), "jpg").iter().filter_map(named).collect()
    }

    fn card_path(&self, file: &CardFile) -> PathBuf {
        self.card_photos().join(file.name())
    }

    fn add_card_photo(&self, file: &CardFile, jpeg: &[u8]) -> Result<(), FileError> {
        let path = self.card_path(file);
        whole_file::write_new(&path, jpeg).map_err(|problem| problem.at(&path))
    }

    fn rename_card_photo(&self, from: &CardFile, to: &CardFile) -> Result<(), FileError> {
        let _lock = self.lock();
        let [from, to] = [from, to].map(|file| self.card_path(file));
        if to.exists() {
            return Err(Problem::Exists.at(&to));
        }
        std::fs::rename(&from, &to).map_err(|error| Problem::Io(error).at(&from))
    }
}
