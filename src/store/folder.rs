//! The data folder, and where things lie in it.

use super::phone_keys::PhoneKeysFile;
use super::prefs;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub const SAVE_EXTENSION: &str = "twilight";

    pub fn at(path: &Path) -> Folder {
        Folder(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// `TWILIGHT_COMPANION_DIR`, or else the platform's data folder.
    pub fn of_user() -> Folder {
        let chosen = std::env::var_os("TWILIGHT_COMPANION_DIR")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let platform = || {
            directories::ProjectDirs::from("", "", "twilight-companion")
                .map(|dirs| dirs.data_dir().to_owned())
        };
        Folder::at(&chosen.or_else(platform).unwrap_or_else(|| "twilight-companion".into()))
    }

    pub fn my_box(&self) -> PathBuf {
        self.0.join("my-box.ron")
    }

    pub fn prefs(&self) -> PathBuf {
        self.0.join("preferences.ron")
    }

    pub fn history(&self) -> PathBuf {
        self.0.join("history.index")
    }

    pub fn sheets(&self) -> PathBuf {
        self.0.join("sheets")
    }

    pub fn photos(&self) -> PathBuf {
        self.0.join("photos")
    }

    pub fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }

    /// `game` tells one game from another. `former` is the number under which format 1 first
    /// filed it, which depended on where its save lay.
    pub fn phone_keys(&self, game: u32, former: u32) -> PhoneKeysFile {
        let [path, former] =
            [game, former].map(|number| self.0.join(format!("phones/{number:08x}.ron")));
        PhoneKeysFile { path, former }
    }

    /// Keeps other windows from changing My box or the preferences until it is dropped. Where a
    /// folder has no locks, the change goes ahead without one.
    pub fn lock(&self) -> Option<File> {
        std::fs::create_dir_all(&self.0).ok()?;
        let file =
            File::options().read(true).append(true).create(true).open(self.0.join("lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    pub fn deleted_games(&self) -> PathBuf {
        self.0.join("deleted")
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// A name that no other game has, even one that another window starts in the same second.
    pub fn new_save(&self) -> PathBuf {
        let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
        self.games().join(format!("{now}-{:08x}.{}", rand::random::<u32>(), Self::SAVE_EXTENSION))
    }

    /// The saves in this folder, and those elsewhere that were opened before, last changed first.
    pub fn saves(&self) -> Vec<(PathBuf, SystemTime)> {
        let here = std::fs::read_dir(self.games())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let here = here.filter(|path| {
            path.extension().is_some_and(|extension| extension == Self::SAVE_EXTENSION)
        });
        let dated = |path: PathBuf| {
            path.metadata().and_then(|metadata| metadata.modified()).ok().map(|time| (path, time))
        };
        let mut saves: Vec<_> =
            here.chain(prefs::listed_elsewhere(self)).filter_map(dated).collect();
        saves.sort_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
        saves.dedup();
        saves
    }
}
