//! What is in our files, as text and bytes: saves, boxes, layouts and pictures. `store` has the disk.

pub mod boxes;
pub mod bundle;
pub mod card_photos;
pub mod earlier;
pub mod file_kind;
pub mod json_file;
pub mod layouts;
pub mod phone_keys;
pub mod photos;
pub mod pictures;
pub mod record;
pub mod ron_file;
pub mod save;
pub mod spots;
pub mod spreadsheet;
#[cfg(test)]
pub mod tests;

use crate::inscription::game_box::{Flaw, Place};
use crate::inscription::sheets::layout::Fault;
use std::io;
use std::path::{Path, PathBuf};

/// A file that could not be read or written, and why.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub problem: Problem,
}

/// What is wrong with a file or with its content.
#[derive(Debug)]
pub enum Problem {
    Io(io::Error),
    NotAFile,
    TooLarge {
        megabytes: u64,
    },
    /// What was to be written could not be read again, so nothing was written.
    WouldBeTooLarge {
        megabytes: u64,
    },
    TooDeep {
        line: usize,
    },
    Empty,
    NotText,
    CutShort {
        line: usize,
    },
    Syntax {
        line: usize,
        column: usize,
        cause: Box<ron::Error>,
    },
    Newer {
        version: u32,
    },
    /// A line of a save is whole, and holds something that this version does not know.
    NewerLine {
        line: usize,
    },
    /// Something else has written to the open save.
    Overwritten,
    /// Something else had changed the file. That version is now at this path.
    SetAside(PathBuf),
    /// An edit of My box could not be written, for this cause. It holds, and is tried again.
    EditWaits(Box<FileError>),
    /// The work needs My box, which cannot be read for this cause.
    NeedsMyBox(Box<FileError>),
    NotASave,
    NotABox(file_kind::FileKind),
    OtherGame(String),
    /// The header or the setup is cut or damaged, so there is no game to open.
    NoGameLeft,
    InUse,
    Exists,
    HouseBox,
    Heic,
    NotAPhoto,
    PhotoTooLarge,
    PhotoDamaged,
    /// The damaged photo is one that the app keeps in the data folder.
    StoredPhotoDamaged,
    /// A named spot lies off its sheet, or there are too many.
    BadSpots,
    SecondLayout,
    /// A JSON file does not parse.
    BadJson {
        line: usize,
        column: usize,
    },
    NotImportable(file_kind::FileKind),
    /// A JSON file has no plays and games as BG Stats writes them.
    NotBgStats,
    /// A zip is cut short, or an entry's checksum is wrong.
    ZipDamaged,
    NotABackup,
    /// A backup has an entry of this name, which would lie outside the data folder.
    UnsafeEntry(String),
    UnpacksTooLarge {
        megabytes: u64,
        files: usize,
    },
    Faults(Vec<Fault>),
    Flaws(Vec<(Place, Flaw)>),
}

impl Problem {
    /// Like [`at`](Self::at), for a photo that the app keeps in the data folder.
    pub fn at_stored_photo(self, path: &Path) -> FileError {
        match self {
            Problem::PhotoDamaged | Problem::NotAPhoto => Problem::StoredPhotoDamaged.at(path),
            other => other.at(path),
        }
    }

    pub fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Problem::Io(error)
    }
}

/// Gives an empty value in place of what could not be read, and adds the reason to `errors`.
pub fn or_report<T: Default>(read: Result<T, FileError>, errors: &mut Vec<FileError>) -> T {
    read.unwrap_or_else(|error| {
        errors.push(error);
        T::default()
    })
}
