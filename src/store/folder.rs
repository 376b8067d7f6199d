//! The data folder, and where things lie in it.

use super::phone_keys::PhoneKeysFile;
use super::{prefs, spare, whole_file};
use crate::formats::{FileError, Problem};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    /// Where spare copies go while a file cannot be written, in the order in which they are tried.
    spare_folders: Vec<PathBuf>,
}

impl Folder {
    pub const SAVE_EXTENSION: &str = "twilight";

    pub fn at(path: &Path) -> Folder {
        let root = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Folder { spare_folders: vec![root.join("unsaved")], root }
    }

    /// `TWILIGHT_COMPANION_DIR`, or else the platform's data folder.
    pub fn of_user() -> Folder {
        let platform = directories::ProjectDirs::from("", "", "twilight-companion");
        let chosen = std::env::var_os("TWILIGHT_COMPANION_DIR")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let root = chosen.or_else(|| Some(platform.as_ref()?.data_dir().to_owned()));
        let mut folder = Folder::at(&root.unwrap_or_else(|| "twilight-companion".into()));
        if let Some(platform) = platform {
            folder.add_spare_folder(platform.cache_dir());
            // Linux keeps this one in memory, so it takes a copy when the disk is full.
            if let Some(runtime) = platform.runtime_dir() {
                folder.add_spare_folder(runtime);
            }
        }
        folder
    }

    /// Each data folder has a spare folder of its own in `parent`.
    pub fn add_spare_folder(&mut self, parent: &Path) {
        let number = crc32fast::hash(self.root.as_os_str().as_encoded_bytes());
        self.spare_folders.push(parent.join(format!("unsaved-{number:08x}")));
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn spare_folders(&self) -> &[PathBuf] {
        &self.spare_folders
    }

    /// Removes the files that were being written when the app was killed.
    pub fn clear_unfinished(&self) {
        let inside =
            [self.sheets(), self.photos(), self.card_photos(), self.drafts(), self.deleted_games()];
        let others = [self.root.clone(), self.root.join("phones"), self.earlier_versions()];
        for folder in inside.iter().chain(&others).chain(&self.spare_folders) {
            whole_file::clear_unfinished(folder);
        }
    }

    pub fn earlier_versions(&self) -> PathBuf {
        self.root.join("earlier")
    }

    pub fn my_box(&self) -> PathBuf {
        self.root.join("my-box.ron")
    }

    pub fn prefs(&self) -> PathBuf {
        self.root.join("preferences.ron")
    }

    pub fn history(&self) -> PathBuf {
        self.root.join("history.index")
    }

    pub fn imported_plays(&self) -> PathBuf {
        self.root.join("imported-plays.json")
    }

    pub fn corrections(&self) -> PathBuf {
        self.root.join("corrections.json")
    }

    pub fn sheets(&self) -> PathBuf {
        self.root.join("sheets")
    }

    pub fn photos(&self) -> PathBuf {
        self.root.join("photos")
    }

    pub fn card_photos(&self) -> PathBuf {
        self.root.join("cards")
    }

    pub fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }

    /// `game` tells one game from another. `former` is the number under which format 1 first
    /// filed it, which depended on where its save lay.
    pub fn phone_keys(&self, game: u32, former: u32) -> PhoneKeysFile {
        let [path, former] =
            [game, former].map(|number| self.root.join(format!("phones/{number:08x}.ron")));
        PhoneKeysFile { path, former }
    }

    /// Keeps other windows from changing My box, the preferences, the album or the play log until
    /// it is dropped. Where a folder has no locks, the change goes ahead without one.
    pub fn lock(&self) -> Option<File> {
        std::fs::create_dir_all(&self.root).ok()?;
        let path = self.root.join("lock");
        let file = File::options().read(true).append(true).create(true).open(path).ok()?;
        file.lock().ok()?;
        Some(file)
    }

    pub fn deleted_games(&self) -> PathBuf {
        self.root.join("deleted")
    }

    pub fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    /// One path for each save among the games, whichever symbolic links it was reached through.
    pub(super) fn usual_path(&self, save: &Path) -> PathBuf {
        let is_here = same_file::is_same_file(whole_file::parent_of(save), self.games());
        match (is_here, save.file_name()) {
            (Ok(true), Some(name)) => self.games().join(name),
            _ => save.to_owned(),
        }
    }

    /// A name that no other game has, even one that another window starts in the same second.
    pub fn new_save(&self) -> PathBuf {
        let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
        self.games().join(format!("{now}-{:08x}.{}", rand::random::<u32>(), Self::SAVE_EXTENSION))
    }

    /// The saves in this folder, spare copies, and saves elsewhere that were opened before, last changed first.
    pub fn saves(&self) -> Vec<(PathBuf, SystemTime)> {
        let mut here = files_in(&self.games(), Self::SAVE_EXTENSION);
        here.extend(spare::games(self));
        let elsewhere =
            Vec::from_iter(prefs::listed_elsewhere(self).iter().map(|path| self.usual_path(path)));
        let mut hidden =
            Vec::from_iter(elsewhere.iter().filter_map(|save| super::copies::copy_of(self, save)));
        hidden.extend(here.iter().filter_map(|save| super::continued::shorter_than(save)));
        here.retain(|path| !hidden.contains(path));
        here.extend(elsewhere);
        let dated = |path: PathBuf| {
            let changed = path.metadata().ok()?.modified().ok()?;
            Some((path, changed))
        };
        let mut saves: Vec<_> = here.into_iter().filter_map(dated).collect();
        saves.sort_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
        saves.dedup();
        saves
    }
}

/// Why a folder that is there cannot be listed, which would make it look empty.
pub(super) fn unreadable(folder: &Path) -> Option<FileError> {
    let error = std::fs::read_dir(folder)
        .err()
        .filter(|error| error.kind() != std::io::ErrorKind::NotFound)?;
    Some(Problem::from(error).at(folder))
}

/// The files with that ending, in the order of their names.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}
