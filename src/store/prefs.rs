//! What the app remembers between runs, apart from games and boxes.
//!
//! Other windows and the user's editor change the same file. So it is only ever changed by reading
//! it again, under the folder's lock, and one that cannot be read is never written over.

use super::{Folder, read, whole_file};
use crate::formats::{Problem, ron_file};
use crate::inscription::ledger::Asset;
use crate::inscription::{Setup, Sheet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const REMEMBERED_NAMES: usize = 24;
const REMEMBERED_OPEN_GAMES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prefs {
    version: u32,
    /// The game to reopen at the next start.
    open_game: Option<PathBuf>,
    /// Games that were opened before that one and not left, as in other windows. The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_open: Vec<PathBuf>,
    /// Saves outside the data folder that were opened before.
    elsewhere: Vec<PathBuf>,
    /// The last game night, from which the next one starts.
    pub table: Option<Setup>,
    pub imperium: Option<crate::imperium::Setup>,
    pub house_box: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub random_speaker: bool,
    /// The last solo game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solo: Option<Table>,
    /// The last guided game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learn: Option<Table>,
    /// A game has already offered to photograph the sheets, so later games do not offer it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub photos_offered: bool,
    /// The assets that pads have claimed on each printed sheet.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub claimed: BTreeMap<Sheet, Vec<Asset>>,
    /// Everyone who has played, the most recent first.
    pub names: Vec<String>,
    pub light: bool,
    pub motion: bool,
    pub step_timer: bool,
    /// The box's own icons, cut from its photos, stand in for ours.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own_icons: bool,
    /// In percent.
    pub scale: u16,
    pub full_screen: bool,
    /// A tag such as `fr`. Without one, the system's language counts.
    pub language: Option<String>,
}

/// All that a setup screen settles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub setup: Setup,
    pub house_box: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub random_speaker: bool,
}

impl Default for Prefs {
    fn default() -> Self {
        Prefs {
            version: VERSION,
            open_game: None,
            also_open: Vec::new(),
            elsewhere: Vec::new(),
            table: None,
            imperium: None,
            house_box: false,
            random_speaker: false,
            solo: None,
            learn: None,
            photos_offered: false,
            claimed: BTreeMap::new(),
            names: Vec::new(),
            light: false,
            motion: true,
            step_timer: false,
            own_icons: false,
            scale: 100,
            full_screen: false,
            language: None,
        }
    }
}

/// Calls a macro with the fields that are merged one by one.
macro_rules! for_each_setting {
    ($then:ident) => {
        $then!(
            table,
            imperium,
            house_box,
            random_speaker,
            solo,
            learn,
            photos_offered,
            claimed,
            light,
            motion,
            step_timer,
            own_icons,
            scale,
            full_screen,
            language
        )
    };
}

impl Prefs {
    pub fn read(path: &Path) -> Result<Prefs, Problem> {
        if !path.exists() {
            return Ok(Prefs::default());
        }
        Prefs::parse(&read::text(path)?)
    }

    pub(super) fn parse(text: &str) -> Result<Prefs, Problem> {
        ron_file::parse_versioned(text, VERSION, |prefs: &Prefs| prefs.version)
    }

    /// Takes another computer's settings where ours are still the defaults, and its players' names.
    /// Returns whether both have set something, in different ways.
    pub(super) fn fill_from(&mut self, theirs: &Prefs) -> bool {
        let usual = Prefs::default();
        macro_rules! take_unset {
            ($($field:ident),+) => {
                $(if self.$field == usual.$field {
                    self.$field.clone_from(&theirs.$field);
                })+
            };
        }
        for_each_setting!(take_unset);
        let new =
            Vec::from_iter(theirs.names.iter().filter(|name| !self.names.contains(name)).cloned());
        self.names.extend(new);
        self.names.truncate(REMEMBERED_NAMES);
        // The remembered setups differ between any two computers that are used.
        macro_rules! differs {
            ($($field:ident),+) => {
                $((theirs.$field != usual.$field && theirs.$field != self.$field))||+
            };
        }
        differs!(light, motion, step_timer, own_icons, scale, full_screen, language)
    }

    /// A name that History has corrected is no longer offered, and the new one takes its seats.
    pub fn rename(&mut self, old: &str, new: &str) {
        let is_old = |name: &str| crate::plays::tidy(name).to_lowercase() == old.to_lowercase();
        let was_known = self.names.iter().any(|name| is_old(name));
        self.names.retain(|name| !is_old(name));
        if was_known {
            self.remember_names([new.to_owned()].iter());
        }
        for name in self.seated_names().filter(|name| is_old(name)) {
            *name = new.to_owned();
        }
    }

    /// The name in each seat of the remembered tables.
    pub fn seated_names(&mut self) -> impl Iterator<Item = &mut String> {
        let tables = [&mut self.solo, &mut self.learn]
            .into_iter()
            .flatten()
            .map(|table| &mut table.setup)
            .chain(&mut self.table);
        let names = tables.flat_map(|setup| &mut setup.players).map(|player| &mut player.name);
        let imperium = self
            .imperium
            .iter_mut()
            .flat_map(|setup| &mut setup.players)
            .map(|player| &mut player.name);
        names.chain(imperium)
    }

    /// Stores the settings in which these differ from `before`, and leaves all others as the file has them.
    pub fn store_changes(&self, before: &Prefs, folder: &Folder) -> Result<(), Problem> {
        update(folder, |stored| {
            macro_rules! take_changed {
                ($($field:ident),+) => {
                    // A new field does not compile until it is merged.
                    let Prefs { version: _, open_game: _, also_open: _, elsewhere: _, names: _, $($field),+ } = self;
                    $(if *$field != before.$field {
                        stored.$field.clone_from($field);
                    })+
                };
            }
            for_each_setting!(take_changed);
            if self.names != before.names {
                let new_here =
                    |name: &&String| !before.names.contains(name) || stored.names.contains(name);
                let names: Vec<String> = self.names.iter().filter(new_here).cloned().collect();
                stored
                    .names
                    .retain(|name| self.names.contains(name) || !before.names.contains(name));
                stored.remember_names(names.iter());
            }
        })
    }

    /// Forgets the remembered tables at which no game can start.
    pub(super) fn without_bad_tables(mut self) -> Prefs {
        self.table.take_if(|setup| setup.check().is_err());
        for table in [&mut self.solo, &mut self.learn] {
            table.take_if(|table| table.setup.check().is_err());
        }
        self.imperium.take_if(|setup| setup.check().is_err());
        self
    }

    /// The games that were left open, the newest last.
    pub fn open_games(&self) -> Vec<PathBuf> {
        self.also_open.iter().chain(&self.open_game).cloned().collect()
    }

    fn list(&mut self, folder: &Folder, path: &Path) {
        if !path.starts_with(folder.games()) && !self.elsewhere.iter().any(|known| known == path) {
            self.elsewhere.push(path.to_owned());
        }
    }

    pub fn remember_names<'a>(&mut self, names: impl DoubleEndedIterator<Item = &'a String>) {
        for new in names.rev().filter(|name| !name.is_empty()) {
            self.names.retain(|name| name != new);
            self.names.insert(0, new.clone());
        }
        self.names.truncate(REMEMBERED_NAMES);
    }
}

pub(super) fn update(folder: &Folder, change: impl FnOnce(&mut Prefs)) -> Result<(), Problem> {
    let _lock = folder.lock();
    let stored = Prefs::read(&folder.prefs())?;
    let mut changed = stored.clone();
    change(&mut changed);
    if changed == stored {
        return Ok(());
    }
    whole_file::write(&folder.prefs(), ron_file::pretty(&changed, 2)?)
}

/// Makes `opened` the game to reopen, in place of `left`, and keeps it on the home screen wherever it
/// lies. If that fails, the next start only opens on another screen.
pub fn note_open(folder: &Folder, left: Option<&Path>, opened: Option<&Path>) {
    let named = [left, opened].map(|path| path.map(|path| folder.usual_path(path)));
    let _ = update(folder, |prefs| {
        let mut games = prefs.open_games();
        games.retain(|game| !named.contains(&Some(folder.usual_path(game))));
        if let [_, Some(opened)] = named {
            prefs.list(folder, &opened);
            games.push(opened);
        }
        games.drain(..games.len().saturating_sub(REMEMBERED_OPEN_GAMES));
        prefs.open_game = games.pop();
        prefs.also_open = games;
    });
}

pub(super) fn listed_elsewhere(folder: &Folder) -> Vec<PathBuf> {
    Prefs::read(&folder.prefs()).map(|prefs| prefs.elsewhere).unwrap_or_default()
}

pub(super) fn list(folder: &Folder, path: &Path) -> Result<(), Problem> {
    update(folder, |prefs| prefs.list(folder, path))
}

pub(super) fn unlist(folder: &Folder, path: &Path) -> Result<(), Problem> {
    update(folder, |prefs| prefs.elsewhere.retain(|known| known != path))
}
