//! What the app remembers between runs, apart from games and boxes.

use super::{Problem, ron_file};
use crate::inscription::Setup;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const REMEMBERED_NAMES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prefs {
    version: u32,
    /// The game to reopen at the next start.
    pub open_game: Option<PathBuf>,
    /// Saves outside the data folder that were opened before.
    pub elsewhere: Vec<PathBuf>,
    /// The last table, from which the next one starts.
    pub table: Option<Setup>,
    pub imperium: Option<crate::imperium::Setup>,
    pub house_box: bool,
    /// Everyone who has played, the most recent first.
    pub names: Vec<String>,
    pub light: bool,
    pub motion: bool,
    pub step_timer: bool,
    /// In percent.
    pub scale: u16,
    pub full_screen: bool,
    /// A tag such as `fr`. Without one, the system's language counts.
    pub language: Option<String>,
}

impl Default for Prefs {
    fn default() -> Self {
        Prefs {
            version: VERSION,
            open_game: None,
            elsewhere: Vec::new(),
            table: None,
            imperium: None,
            house_box: false,
            names: Vec::new(),
            light: false,
            motion: true,
            step_timer: false,
            scale: 100,
            full_screen: false,
            language: None,
        }
    }
}

impl Prefs {
    pub fn read(path: &Path) -> Result<Prefs, Problem> {
        if !path.exists() {
            return Ok(Prefs::default());
        }
        let mut prefs = ron_file::parse_versioned(&ron_file::read_text(path)?, VERSION, |prefs: &Prefs| prefs.version)?;
        prefs.table = prefs.table.filter(|setup| setup.check().is_ok());
        prefs.imperium = prefs.imperium.filter(|setup| setup.check().is_ok());
        Ok(prefs)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        ron_file::write(path, ron_file::pretty(self, 2)?)
    }

    pub fn remember_names<'a>(&mut self, names: impl DoubleEndedIterator<Item = &'a String>) {
        for new in names.rev().filter(|name| !name.is_empty()) {
            self.names.retain(|name| name != new);
            self.names.insert(0, new.clone());
        }
        self.names.truncate(REMEMBERED_NAMES);
    }

    pub fn remember_table(&mut self, setup: &Setup) {
        self.remember_names(setup.players.iter().map(|player| &player.name));
        self.table = Some(Setup { seed: 0, guided: false, ..setup.clone() });
    }
}
