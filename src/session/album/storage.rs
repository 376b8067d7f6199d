//! What the album needs of a disk.

use crate::formats::card_photos::CardFile;
use crate::formats::{FileError, Problem};
use crate::inscription::sheets::layout::{Slot, Spots};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A file's size and date. While they are the same, the file counts as unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub size: u64,
    /// The time from 1970 to its last change.
    pub changed: Duration,
}

pub type SpotsChange<'a> = Box<dyn FnOnce(&mut Spots) + 'a>;

/// Keeps the photo of each blank sheet with the spots that are named on it, and the photos of cards.
pub trait PhotoStorage: Send + Sync {
    /// Where a sheet's photo is, or would be.
    fn photo_file(&self, slot: Slot) -> PathBuf;

    /// `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// The bytes of any picture, unchecked.
    fn read_picture(&self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// A sheet's photo, unless it has none. One that is cut short is an error.
    fn read_photo(&self, slot: Slot) -> Result<Option<Vec<u8>>, FileError>;

    fn read_spots(&self, slot: Slot) -> Result<Spots, FileError>;

    /// Stores a sheet's first photo. If it has one already, that is [`Problem::Exists`].
    fn add_photo(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError>;

    /// Replaces a sheet's photo, its spots or both.
    fn replace(
        &self,
        slot: Slot,
        jpeg: Option<&[u8]>,
        spots: Option<Spots>,
    ) -> Result<(), FileError>;

    /// Changes the stored spots, and returns them as they then are.
    fn change_spots(&self, slot: Slot, change: SpotsChange) -> Result<Spots, FileError>;

    /// Every photo of every card, in any order.
    fn card_files(&self) -> Vec<CardFile>;

    fn card_path(&self, file: &CardFile) -> PathBuf;

    /// If there is such a file already, that is [`Problem::Exists`].
    fn add_card_photo(&self, file: &CardFile, jpeg: &[u8]) -> Result<(), FileError>;

    fn rename_card_photo(&self, from: &CardFile, to: &CardFile) -> Result<(), FileError>;
}
