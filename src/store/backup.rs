//! The whole data folder as one zip, and opening such a zip safely.

use super::{Folder, copies, history, prefs, read};
use crate::formats::{FileError, Problem, json_file};
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const VERSION: u32 = 1;
/// The entry that marks a zip as a backup.
const MANIFEST: &str = "twilight-companion-backup.json";
/// The most that a backup may unpack to. Each file in it has the size limit of a JSON file.
const MAX_MEGABYTES: u64 = 2048;
const MAX_FILES: usize = 50_000;
/// How deep folders may lie in the data folder. Ours have one level.
const MAX_DEPTH: usize = 8;
const TOO_LARGE: Problem = Problem::UnpacksTooLarge { megabytes: MAX_MEGABYTES, files: MAX_FILES };

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    /// When each play with a save began, by its key. Saves of release 0.1.0 do not say in which time
    /// zone they were played, and the next computer may be in another.
    #[serde(default)]
    began: BTreeMap<String, DateTime>,
}

/// Whether a file of the data folder is left out of a backup. The phones' keys are, and so are
/// unfinished files and those that the app makes again by itself.
pub(super) fn is_left_out(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_unfinished = name.rsplit('/').next().is_some_and(|last| last.starts_with(".tmp"));
    is_unfinished
        || matches!(name.split('/').next(), Some("phones" | "lock" | "history.index" | MANIFEST))
}

/// Whether a name leads to a place inside the folder, on every platform.
fn stays_inside(name: &str) -> bool {
    let is_plain = |part: &str| {
        !part.is_empty()
            && !part.ends_with(['.', ' '])
            && !part.contains(['\\', ':'])
            && !part.contains(char::is_control)
    };
    name.split('/').count() <= MAX_DEPTH && name.split('/').all(is_plain)
}

/// Adds the files under `path` to `files`, each with its name in the zip.
fn list(path: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> Result<(), FileError> {
    let failed = |error| Problem::Io(error).at(path);
    for entry in std::fs::read_dir(path).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        let own = entry
            .file_name()
            .to_string_lossy()
            .replace(|letter: char| letter.is_control() || "\\:".contains(letter), "-");
        let (name, path) = (format!("{prefix}{}", own.trim_end_matches(['.', ' '])), entry.path());
        if is_left_out(&name) || !stays_inside(&name) {
            continue;
        }
        if path.is_dir() {
            list(&path, &format!("{name}/"), files)?;
        } else if path.is_file() && !is_one(&path) {
            files.push((name, path));
        }
    }
    Ok(())
}

/// Whether a file is a backup, sound or not.
pub fn is_one(path: &Path) -> bool {
    let mut start = [0; 2];
    let Ok(mut file) = File::open(path) else { return false };
    file.read_exact(&mut start).is_ok()
        && start == *b"PK"
        && ZipArchive::new(file).is_ok_and(|zip| zip.index_for_name(MANIFEST).is_some())
}

/// The bytes of a backup. Saves that were opened from elsewhere are in it too. A file that cannot
/// be read stops it, so that no backup lacks something unannounced.
pub fn make(folder: &Folder) -> Result<Vec<u8>, FileError> {
    let mut files = Vec::new();
    if folder.root().exists() {
        list(folder.root(), "", &mut files)?;
    }
    let mut elsewhere = prefs::listed_elsewhere(folder);
    elsewhere.retain(|save| save.is_file() && !folder.usual_path(save).starts_with(folder.games()));
    for (nth, save) in elsewhere.into_iter().enumerate() {
        match copies::copy_of(folder, &save)
            .and_then(|copy| files.iter_mut().find(|(_, path)| *path == copy))
        {
            Some((_, path)) => *path = save,
            None => files.push((format!("elsewhere/{}.{}", nth + 1, Folder::SAVE_EXTENSION), save)),
        }
    }
    files.sort();
    let own = history::whole(folder).map(|history| history.own()).unwrap_or_default();
    let manifest = Manifest {
        version: VERSION,
        began: own.into_iter().map(|play| (play.key, play.began)).collect(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut size = 0;
    let mut put = |name: &str, bytes: Vec<u8>| {
        size += bytes.len() as u64;
        if size > MAX_MEGABYTES << 20 || files.len() >= MAX_FILES {
            return Err(TOO_LARGE);
        }
        let method = if name.ends_with(".jpg") {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))
            .map_err(io::Error::other)?;
        Ok(zip.write_all(&bytes)?)
    };
    json_file::encode(&manifest)
        .and_then(|bytes| put(MANIFEST, bytes))
        .map_err(|problem| problem.at(folder.root()))?;
    for (name, path) in &files {
        read::bytes(path, json_file::MAX_MEGABYTES)
            .and_then(|bytes| put(name, bytes))
            .map_err(|problem| problem.at(path))?;
    }
    Ok(zip
        .finish()
        .map_err(|error| Problem::Io(io::Error::other(error)).at(folder.root()))?
        .into_inner())
}

/// A backup whose every entry has been checked.
pub struct Backup {
    pub(super) path: PathBuf,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// The files to restore, in the order of their names.
    pub(super) names: Vec<String>,
    pub(super) began: BTreeMap<String, DateTime>,
}

impl Backup {
    pub(super) fn open(path: &Path) -> Result<Backup, Problem> {
        let mut zip =
            ZipArchive::new(BufReader::new(File::open(path)?)).map_err(|_| Problem::ZipDamaged)?;
        if zip.len() > MAX_FILES {
            return Err(TOO_LARGE);
        }
        if zip.index_for_name(MANIFEST).is_none() {
            return Err(Problem::NotABackup);
        }
        let (mut names, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|_| Problem::ZipDamaged)?;
            let name = entry.name().map_err(|_| Problem::ZipDamaged)?.into_owned();
            if entry.is_symlink() || !stays_inside(name.strip_suffix('/').unwrap_or(&name)) {
                return Err(Problem::UnsafeEntry(name));
            }
            size = size.saturating_add(entry.size());
            if size > MAX_MEGABYTES << 20 || entry.size() > json_file::MAX_MEGABYTES << 20 {
                return Err(TOO_LARGE);
            }
            if !entry.is_dir() && !is_left_out(&name) {
                names.push(name);
            }
        }
        names.sort();
        let mut backup =
            Backup { path: path.to_owned(), zip: zip.into(), names, began: BTreeMap::new() };
        backup.began =
            json_file::parse_versioned::<Manifest>(&backup.file(MANIFEST)?, VERSION)?.began;
        for name in &backup.names {
            backup.file(name)?;
        }
        Ok(backup)
    }

    /// An entry's bytes. No more are unpacked than it says that it has.
    pub(super) fn file(&self, name: &str) -> Result<Vec<u8>, Problem> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_name(name).map_err(|_| Problem::ZipDamaged)?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        match entry.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(Problem::ZipDamaged),
        }
    }
}
