//! Spare copies of what could not be written to its own file. They are written at once, so that it
//! does not matter how the app ends, and the next start takes them in.

use super::folder::files_in;
use super::save_file::SaveFile;
use super::{Folder, prefs, read, whole_file};
use crate::formats::{Problem, ron_file, save};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::marker::PhantomData;
use std::path::PathBuf;

/// A new name in each spare folder. The names of later copies sort after those of earlier ones.
fn places(folder: &Folder, extension: &str) -> Vec<PathBuf> {
    let name = folder.new_save().with_extension(extension);
    let name = name.file_name().unwrap_or_default();
    folder.spare_folders().iter().map(|spare| spare.join(name)).collect()
}

fn all(folder: &Folder, extension: &str) -> Vec<PathBuf> {
    let each = folder.spare_folders().iter().flat_map(|spare| files_in(spare, extension));
    let mut paths: Vec<PathBuf> = each.collect();
    paths.sort_by(|a, b| a.file_name().cmp(&b.file_name()));
    paths
}

pub(super) fn games(folder: &Folder) -> Vec<PathBuf> {
    all(folder, Folder::SAVE_EXTENSION)
}

/// Copies a game to the first spare folder that takes it.
pub(super) fn copy_game(folder: &Folder, game: &SaveFile) -> Option<SaveFile> {
    for place in places(folder, Folder::SAVE_EXTENSION) {
        let mut copy = game.planned_copy(place);
        match copy.flush() {
            Ok(()) => return Some(copy),
            Err(_) => copy.remove(),
        }
    }
    None
}

/// Finds the longest save that is the spare copy's game at another moment, and gives it the lines
/// that it lacks. `None` if there is no such save, or if it cannot be written.
fn update_original(folder: &Folder, spare: &[u8]) -> Option<PathBuf> {
    /// The header and the setup tell one game from another.
    const OPENING_LINES: usize = 2;
    let is_same_game = |save: &[u8]| {
        let shared = &save[..save.len().min(spare.len())];
        spare.starts_with(shared)
            && shared.iter().filter(|&&byte| byte == b'\n').count() >= OPENING_LINES
    };
    let spares = games(folder);
    let saves = folder.saves().into_iter().filter(|(path, _)| !spares.contains(path));
    let originals = saves.filter_map(|(path, _)| {
        let save = read::bytes(&path, save::MAX_MEGABYTES).ok()?;
        is_same_game(&save).then_some((save.len(), path))
    });
    let (_, path) = originals.max()?;
    let Ok((Some(mut original), save)) = SaveFile::open(&path) else { return None };
    // It may have changed before it was locked.
    if !is_same_game(&save) {
        return None;
    }
    original.append(spare.get(save.len()..).unwrap_or_default());
    original.flush().ok()?;
    Some(path)
}

/// Takes in the spare copies that no window is writing: each into its game's own save, or else as a
/// new one. A copy stays where it is while both fail. Returns where each copy was and where its game
/// is now, the newest last.
pub fn take_in_games(folder: &Folder) -> Vec<(PathBuf, PathBuf)> {
    let mut found = Vec::new();
    for path in games(folder) {
        let Ok((Some(spare), content)) = SaveFile::open(&path) else { continue };
        if let Some(original) = update_original(folder, &content) {
            spare.remove();
            prefs::note_open(folder, Some(&path), Some(&original));
            found.push((path, original));
            continue;
        }
        let mut moved = spare.planned_copy(folder.new_save());
        if moved.flush().is_ok() {
            spare.remove();
            prefs::note_open(folder, Some(&path), Some(moved.path()));
            found.push((path, moved.path().to_owned()));
        } else {
            moved.remove();
            found.push((path.clone(), path));
        }
    }
    found
}

/// The spare files that hold edits of My box, or drafts of the studio, which could not be written
/// to their own files.
pub struct SpareList<T> {
    extension: &'static str,
    files: Vec<PathBuf>,
    items: PhantomData<T>,
}

impl<T: Clone + Serialize + DeserializeOwned> SpareList<T> {
    /// Finds what an earlier run could not write, the oldest first.
    pub fn find(folder: &Folder, extension: &'static str) -> (Self, Vec<T>) {
        let mut spare = SpareList { extension, files: Vec::new(), items: PhantomData };
        let mut items = Vec::new();
        for path in all(folder, extension) {
            let read = read::text(&path).and_then(|text| ron_file::parse(&text));
            if let Ok::<Vec<T>, Problem>(read) = read {
                items.extend(read);
                spare.files.push(path);
            }
        }
        (spare, items)
    }

    /// Keeps these in place of the earlier ones, if any spare folder takes them.
    pub fn keep(&mut self, folder: &Folder, items: &[T]) {
        if items.is_empty() {
            return self.clear();
        }
        let Ok(text) = ron_file::pretty(&items.to_vec(), 1) else { return };
        let mut places = places(folder, self.extension).into_iter();
        if let Some(written) = places.find(|place| whole_file::write_new(place, &text).is_ok()) {
            self.clear();
            self.files.push(written);
        }
    }

    pub fn clear(&mut self) {
        for path in self.files.drain(..) {
            // Another window may have taken it in, and removed it.
            let _ = std::fs::remove_file(path);
        }
    }
}
