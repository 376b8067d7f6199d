//! What outlives a game: My box and the preferences. It starts and opens games with them.

use super::{Detour, Session, Shared};
use crate::imperium::{self, Imperium};
use crate::inscription::game_box::{Key, Value};
use crate::inscription::{Command, Game, GameBox, Layout, Phase};
use crate::journal::{Actor, Journal};
use crate::store::bundle::{self, Bundle};
use crate::store::prefs::Prefs;
use crate::store::saver::Wake;
use crate::store::shelf::Shelf;
use crate::store::{FileError, Folder, Problem, boxes};
use std::path::Path;
use std::sync::Arc;

pub enum Opened {
    Inscription(Shared<Game>),
    Imperium(Shared<Imperium>),
}

pub struct Library {
    pub folder: Folder,
    pub prefs: Prefs,
    my_box: Arc<GameBox>,
    pub shelf: Shelf,
    /// A file that cannot be read is never written over: its owner may still mend it.
    box_readable: bool,
    /// The preferences as they are on disk, unless that file cannot be read.
    stored_prefs: Option<Prefs>,
    wake: Wake,
}

impl Library {
    /// Always opens. Files that cannot be read are reported, and the defaults stand in for them.
    pub fn open(folder: Folder, wake: Wake) -> (Library, Vec<FileError>) {
        let mut errors = Vec::new();
        let stored_prefs =
            Prefs::read(&folder.prefs()).map_err(|problem| errors.push(problem.at(&folder.prefs()))).ok();
        let mine = boxes::read_mine(&folder.my_box()).map_err(|problem| errors.push(problem.at(&folder.my_box()))).ok();
        let (shelf, faulty) = Shelf::open(&folder);
        errors.extend(faulty);
        let library = Library {
            shelf,
            folder,
            prefs: stored_prefs.clone().unwrap_or_default(),
            box_readable: mine.is_some(),
            my_box: mine.map_or_else(boxes::published, Arc::new),
            stored_prefs,
            wake,
        };
        (library, errors)
    }

    pub fn my_box(&self) -> &Arc<GameBox> {
        &self.my_box
    }

    /// A box with its layouts. Where My box has a value that a layout has too, My box's counts.
    pub fn box_to_play(&self, house_box: bool) -> Arc<GameBox> {
        if house_box {
            return boxes::house();
        }
        let mut game_box = GameBox::clone(&self.my_box);
        for layout in self.shelf.layouts() {
            let mut draft = layout.draft.clone();
            draft.fill_from(&self.my_box);
            game_box.add_layout(Layout::check(draft).map_or_else(|_| layout.clone(), Arc::new));
        }
        Arc::new(game_box)
    }

    /// Another owner's box, unless taking all of it would spoil this one.
    pub fn read_to_import(&self, path: &Path) -> Result<Bundle, FileError> {
        let read = bundle::read(path).and_then(|other| {
            if other.game_box.house || other.sheets.iter().any(|sheet| sheet.layout.draft.house) {
                return Err(Problem::HouseBox);
            }
            let mut merged = GameBox::clone(&self.my_box);
            other.game_box.known().cloned().for_each(|known| merged.keep(known));
            other.game_box.cards().into_iter().filter(|card| !card.is_blank()).for_each(|card| merged.put(card));
            boxes::checked(merged).map(|_| other)
        });
        read.map_err(|problem| problem.at(path))
    }

    pub fn trial(&self, layout: &Arc<Layout>) -> Result<(Session<Game>, tempfile::TempDir), FileError> {
        super::trial::start(layout, &self.my_box, self.wake.clone())
    }

    /// Writes the preferences if they changed. A failure is reported once for each change.
    pub fn store_prefs(&mut self) -> Result<(), FileError> {
        let Some(stored) = self.stored_prefs.as_mut().filter(|stored| **stored != self.prefs) else { return Ok(()) };
        stored.clone_from(&self.prefs);
        self.prefs.write(&self.folder.prefs()).map_err(|problem| problem.at(&self.folder.prefs()))
    }

    /// Changes My box. The file is read again first, since another window may have added to it.
    /// If it cannot be read or written, the change still holds until the app closes.
    pub fn edit_box(&mut self, edit: impl FnOnce(&mut GameBox)) -> Result<(), FileError> {
        let path = self.folder.my_box();
        let stored = boxes::read_mine(&path);
        self.box_readable = stored.is_ok();
        let mut mine = stored.as_ref().map_or_else(|_| GameBox::clone(&self.my_box), GameBox::clone);
        mine.fill_from(&self.my_box);
        edit(&mut mine);
        self.my_box = Arc::new(boxes::checked(mine).map_err(|problem| problem.at(&path))?);
        stored.and_then(|_| boxes::write(&path, &self.my_box)).map_err(|problem| problem.at(&path))
    }

    pub fn learn(&mut self, values: &[(Key, Value)]) -> Result<(), FileError> {
        self.edit_box(|mine| values.iter().cloned().for_each(|(key, value)| mine.learn(key, value)))
    }

    pub fn start(&mut self, journal: Journal<Game>, house_box: bool) -> Result<Session<Game>, FileError> {
        let mut session = Session::create(journal, &self.folder, self.wake.clone())?;
        self.stock(&mut session, house_box);
        self.note_open(session.path());
        Ok(session)
    }

    pub fn start_imperium(&mut self, journal: Journal<Imperium>) -> Result<Session<Imperium>, FileError> {
        self.prefs.remember_names(journal.setup().players.iter().map(|player| &player.name));
        self.prefs.imperium = Some(imperium::Setup { seed: 0, ..journal.setup().clone() });
        let mut session = Session::create(journal, &self.folder, self.wake.clone())?;
        // The first entry creates the file, so the table is saved from its setup on.
        let _ = session.submit(Actor::Table, imperium::Command::Speaker(session.journal().setup().speaker));
        self.note_open(session.path());
        Ok(session)
    }

    pub fn resume_any(&mut self, path: &Path) -> Result<(Opened, Option<Detour>), FileError> {
        match self.resume(path) {
            Err(FileError { path, problem: Problem::OtherGame(_) }) => {
                let (session, detour) = Session::open(&path, &self.folder, self.wake.clone())?;
                self.note_open(&path);
                Ok((Opened::Imperium(Shared::new(session)), detour))
            }
            resumed => resumed.map(|(session, detour)| (Opened::Inscription(Shared::new(session)), detour)),
        }
    }

    pub fn resume(&mut self, path: &Path) -> Result<(Session<Game>, Option<Detour>), FileError> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let (mut session, detour) = Session::open(&path, &self.folder, self.wake.clone())?;
        // Only a save that was cut before its box arrived is without one.
        self.stock(&mut session, false);
        self.refresh(&mut session);
        self.note_open(&path);
        Ok((session, detour))
    }

    /// Makes this the game to reopen, and keeps it on the home screen wherever it lies.
    pub fn note_open(&mut self, path: &Path) {
        if !path.starts_with(self.folder.games()) && !self.prefs.elsewhere.iter().any(|known| known == path) {
            self.prefs.elsewhere.push(path.to_owned());
        }
        self.prefs.open_game = Some(path.to_owned());
    }

    /// Brings My box's newer values into a running game. A finished game is left alone.
    pub fn refresh(&self, session: &mut Session<Game>) {
        if self.feeds(session) {
            // A game keeps the layouts that it started with, and so the values that they print.
            let game_box = session.journal().state().view(Actor::Table).game_box();
            let on_a_layout = |key: &Key| matches!(key, Key::Printed(edition, spot) if game_box.layout(spot.sheet(), *edition).is_some());
            let values = self
                .my_box
                .known()
                .filter(|known| !on_a_layout(&known.key))
                .map(|known| (known.key.clone(), known.value.clone()))
                .collect();
            // My box holds only checked values, so there is nothing to refuse.
            let _ = session.submit(Actor::Table, Command::Learn(values));
        }
    }

    /// Makes a running game ask again for a value that My box no longer has.
    pub fn forget_in(&self, session: &mut Session<Game>, key: Key) {
        if self.feeds(session) && self.my_box.get(&key).is_none() {
            // A running game refuses no such thing.
            let _ = session.submit(Actor::Table, Command::Forget(key));
        }
    }

    fn feeds(&self, session: &Session<Game>) -> bool {
        let view = session.journal().state().view(Actor::Table);
        self.box_readable && !view.game_box().house && view.phase() != Phase::Finished
    }

    fn stock(&self, session: &mut Session<Game>, house_box: bool) {
        if !session.journal().state().view(Actor::Table).is_stocked() {
            let game_box = self.box_to_play(house_box);
            // Setup has checked that the box has the layouts that the seats need.
            let _ = session.submit(Actor::Table, Command::Stock(game_box));
        }
    }
}
