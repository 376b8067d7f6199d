//! What went wrong with a file.

use super::{Words, t};
use crate::formats::earlier::{Kind, Version};
use crate::formats::file_kind::FileKind;
use crate::formats::photos::{self, Progress};
use crate::formats::save::Damage;
use crate::formats::{FileError, Problem, ron_file};
use crate::inscription::Colours;
use crate::inscription::game_box::Place;
use crate::vision::Unreadable;
use std::io::ErrorKind;

impl Words for FileError {
    fn words(&self) -> String {
        let path = self.path.display().to_string();
        match &self.problem {
            Problem::Syntax { line, column, cause } => {
                let (line, column) = (line.to_string(), column.to_string());
                t!("file-syntax", path = path, line = line, column = column, cause = cause.words())
            }
            Problem::EditWaits(_) => self.problem.words(),
            problem => t!("file-problem", path = path, problem = problem.words()),
        }
    }
}

/// RON's own sentences name the program's types, which mean nothing to whoever wrote the file.
impl Words for ron::Error {
    fn words(&self) -> String {
        use ron::Error::*;
        match self {
            NoSuchStructField { expected, found, .. }
            | NoSuchEnumVariant { expected, found, .. } => {
                t!("syntax-unknown-word", word = found.as_str(), known = expected.join(", "))
            }
            MissingStructField { field, .. } => t!("syntax-missing-field", field = *field),
            DuplicateStructField { field, .. } => t!("syntax-repeated-field", field = *field),
            ExpectedStructLike
            | ExpectedNamedStructLike(_)
            | ExpectedDifferentStructName { .. } => {
                t!("syntax-no-opening")
            }
            ExpectedStructLikeEnd => t!("syntax-no-closing"),
            other => other.to_string(),
        }
    }
}

/// A sentence that says what the file is.
impl Words for FileKind {
    fn words(&self) -> String {
        match self {
            FileKind::Save => t!("file-is-save"),
            FileKind::SharedBox | FileKind::Box => t!("file-is-box"),
            FileKind::Layout => t!("file-is-layout"),
            FileKind::Spots => t!("file-is-spots"),
            FileKind::Preferences => t!("file-is-preferences"),
            FileKind::PhoneKeys => t!("file-is-phone-keys"),
            FileKind::Picture => t!("file-is-picture"),
            FileKind::Zip => t!("file-is-zip"),
            FileKind::Json => t!("file-is-json"),
            FileKind::Unknown => t!("file-is-unknown"),
        }
    }
}

impl Words for Version {
    fn words(&self) -> String {
        let time = super::sharing::local(self.replaced / 1000, "%Y-%m-%d %H:%M:%S");
        match self.kind {
            Kind::Layout => t!("earlier-layout", time = time),
            Kind::Photo => t!("earlier-photo", time = time),
            Kind::Draft => t!("earlier-draft", time = time),
        }
    }
}

impl Words for Progress {
    fn words(&self) -> String {
        match self {
            Progress::Reading => t!("photo-reading"),
            Progress::Decoding => t!("photo-decoding"),
            Progress::Scaling => t!("photo-scaling"),
            Progress::Searching => t!("photo-searching"),
            Progress::Straightening => t!("photo-straightening"),
        }
    }
}

impl Words for Unreadable {
    fn words(&self) -> String {
        match self {
            Unreadable::OtherSheet => t!("scan-other-sheet"),
            Unreadable::TooSmall => t!("scan-too-small"),
            Unreadable::TooBlurred => t!("scan-too-blurred"),
        }
    }
}

impl Words for Problem {
    fn words(&self) -> String {
        match self {
            Problem::Io(error) => match error.kind() {
                ErrorKind::NotFound => t!("problem-not-found"),
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    t!("problem-not-allowed")
                }
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("problem-disk-full"),
                ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
                    t!("problem-folder-is-a-file")
                }
                _ => error.to_string(),
            },
            Problem::NotAFile => t!("problem-not-a-file"),
            Problem::TooLarge { megabytes } => t!("problem-too-large", megabytes = *megabytes),
            Problem::WouldBeTooLarge { megabytes } => {
                t!("problem-would-be-too-large", megabytes = *megabytes)
            }
            Problem::TooDeep { line } => t!("problem-too-deep", line = line.to_string()),
            Problem::NewerLine { line } => t!("problem-newer-line", line = line.to_string()),
            Problem::Overwritten => t!("problem-overwritten"),
            Problem::SetAside(other) => {
                t!("problem-set-aside", other = other.display().to_string())
            }
            Problem::Empty => t!("problem-empty"),
            Problem::NotText => t!("problem-not-text"),
            Problem::CutShort { line } => t!("problem-cut-short", line = line.to_string()),
            Problem::EditWaits(cause) => t!("problem-edit-waits", error = cause.words()),
            Problem::NeedsMyBox(cause) => t!("problem-needs-my-box", error = cause.words()),
            Problem::Syntax { cause, .. } => cause.words(),
            Problem::NotABox(kind) => t!("problem-not-a-box", it_is = kind.words()),
            Problem::Newer { version } => t!("problem-newer", version = *version),
            Problem::NotASave => t!("problem-not-a-save"),
            Problem::OtherGame(game) => t!("problem-other-game", game = game.as_str()),
            Problem::NoGameLeft => t!("problem-no-game-left"),
            Problem::HouseBox => t!("import-house"),
            Problem::Heic => t!("problem-heic"),
            Problem::NotAPhoto => t!("problem-not-a-photo"),
            Problem::PhotoTooLarge => {
                t!("problem-photo-too-large", megapixels = photos::MAX_MEGAPIXELS)
            }
            Problem::PhotoDamaged => t!("problem-photo-damaged"),
            Problem::StoredPhotoDamaged => t!("problem-stored-photo-damaged"),
            Problem::InUse => t!("problem-in-use"),
            Problem::Exists => t!("problem-exists"),
            Problem::BadJson { line, column } => {
                t!("problem-bad-json", line = line.to_string(), column = column.to_string())
            }
            Problem::NotImportable(FileKind::Unknown) => {
                t!("problem-not-importable", it_is = "").trim_end().into()
            }
            Problem::NotImportable(kind) => t!("problem-not-importable", it_is = kind.words()),
            Problem::NotBgStats => t!("problem-not-bg-stats"),
            Problem::ZipDamaged => t!("problem-zip-damaged"),
            Problem::NotABackup => t!("problem-not-a-backup"),
            Problem::UnsafeEntry(name) => t!(
                "problem-unsafe-entry",
                name = super::shortened(&name.replace(char::is_control, " "), 80)
            ),
            Problem::UnpacksTooLarge { megabytes, files } => t!(
                "problem-unpacks-too-large",
                megabytes = megabytes.to_string(),
                files = files.to_string()
            ),
            Problem::BadSpots => t!("problem-bad-spots"),
            Problem::SecondLayout => t!("problem-second-layout"),
            Problem::Flaws(flaws) => {
                listed(flaws.iter().map(|(place, flaw)| (place.words(), flaw.words())))
            }
            Problem::Faults(faults) => {
                listed(faults.iter().map(|fault| (fault.site.words(), fault.problem.words())))
            }
        }
    }
}

/// Each place and its cause on a line of its own.
fn listed(problems: impl ExactSizeIterator<Item = (String, String)>) -> String {
    let mut text = t!("problem-flaws", count = problems.len());
    for (place, cause) in problems {
        text += &format!("\n  {place}: {cause}");
    }
    text
}

impl Words for Place {
    fn words(&self) -> String {
        match self {
            Place::Card(name) => name.to_string(),
            Place::Value(key) => {
                let name = key.words(Colours::UNKNOWN);
                format!("{name} ({})", ron_file::compact(key).unwrap_or_default())
            }
        }
    }
}

impl Words for Damage {
    fn words(&self) -> String {
        match self {
            Damage::Cut { line } => t!("damage-cut", line = line.to_string()),
            Damage::Corrupt { line } => t!("damage-corrupt", line = line.to_string()),
        }
    }
}
