//! Earlier versions of layouts, photos and drafts. Each is copied here before it is replaced.
//!
//! A version is a RON file and the photo beside it, or either one, named after its sheet, its kind
//! and the time at which it was replaced: `navigation-b.layout.1798600000000.ron`.

use super::folder::files_in;
use super::sheet_files::file_name;
use super::{Folder, read, whole_file};
use crate::formats::earlier::{Kind, Version};
use crate::formats::{FileError, Problem, bundle, layouts, spots};
use crate::inscription::sheets::layout::Slot;
use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 2] = ["ron", "jpg"];

/// The content of a RON file and of the photo beside it. A file that is not there is `None`.
type Pair = [Option<Vec<u8>>; 2];

fn read_pair(path: &Path) -> Result<Pair, FileError> {
    let [ron, photo] = EXTENSIONS.map(|extension| {
        let path = path.with_extension(extension);
        match read::bytes(&path, bundle::MAX_MEGABYTES) {
            Err(Problem::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|problem| problem.at(&path)),
        }
    });
    Ok([ron?, photo?])
}

fn write_pair(path: &Path, pair: &Pair) -> Result<(), FileError> {
    for (extension, content) in EXTENSIONS.into_iter().zip(pair) {
        whole_file::write_or_remove(&path.with_extension(extension), content.as_deref())?;
    }
    Ok(())
}

/// What the names of a sheet's versions of one kind start with.
fn prefix(slot: Slot, kind: Kind) -> String {
    format!("{}.{}.", file_name(slot).trim_end_matches(".ron"), kind.stored_name())
}

fn path_of(version: Version, folder: &Folder) -> PathBuf {
    let name = format!("{}{}.ron", prefix(version.slot, version.kind), version.replaced);
    folder.earlier_versions().join(name)
}

/// A sheet's earlier versions, the one that was replaced last first.
pub fn list(folder: &Folder, slot: Slot) -> Vec<Version> {
    let paths = EXTENSIONS.map(|extension| files_in(&folder.earlier_versions(), extension));
    let mut versions = Vec::new();
    for kind in Kind::ALL {
        let prefix = prefix(slot, kind);
        let time_of =
            |path: &PathBuf| path.file_stem()?.to_str()?.strip_prefix(&prefix)?.parse().ok();
        let times = paths.iter().flatten().filter_map(time_of);
        versions.extend(times.map(|replaced| Version { slot, kind, replaced }));
    }
    versions.sort_by_key(|version| Reverse(version.replaced));
    versions.dedup();
    versions
}

/// A version, with what tells it from the others.
pub struct Preview {
    pub version: Version,
    /// How many spaces its layout has, or how many spots are named on its photo.
    pub count: Option<usize>,
    /// Where its photo is, if it has one.
    pub photo: Option<PathBuf>,
}

pub(super) fn preview(folder: &Folder, version: Version) -> Preview {
    let path = path_of(version, folder);
    let count = read::text(&path).and_then(|text| match version.kind {
        Kind::Photo => Ok(spots::parse(&text)?.named.len()),
        Kind::Layout | Kind::Draft => Ok(layouts::parse(&text)?.cells.len()),
    });
    let photo = Some(path.with_extension("jpg")).filter(|photo| photo.exists());
    Preview { version, count: count.ok(), photo }
}

/// Copies the RON file at `path` and the photo beside it. Call it before either is replaced, and
/// replace nothing if it fails.
pub(super) fn keep(folder: &Folder, slot: Slot, kind: Kind, path: &Path) -> Result<(), FileError> {
    let pair = read_pair(path)?;
    if pair == [None, None] {
        return Ok(());
    }
    let older = list(folder, slot);
    let after_the_last = older.first().map_or(0, |last| last.replaced.saturating_add(1));
    let replaced = jiff::Timestamp::now().as_millisecond().max(after_the_last);
    write_pair(&path_of(Version { slot, kind, replaced }, folder), &pair)?;
    for version in older.into_iter().filter(|version| version.kind == kind) {
        let path = path_of(version, folder);
        if read_pair(&path).is_ok_and(|older| older == pair) {
            write_pair(&path, &[None, None])?;
        }
    }
    Ok(())
}

/// Puts a version at `path`, and keeps what was there as the newest earlier version.
pub(super) fn bring_back(folder: &Folder, version: Version, path: &Path) -> Result<(), FileError> {
    let source = path_of(version, folder);
    let pair = read_pair(&source)?;
    if pair == [None, None] {
        return Err(Problem::Io(ErrorKind::NotFound.into()).at(&source));
    }
    keep(folder, version.slot, version.kind, path)?;
    write_pair(path, &pair)?;
    write_pair(&source, &[None, None])
}
