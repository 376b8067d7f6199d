//! What outlives a game: My box, its layouts and photos, and the preferences.

mod games;

pub use games::{ChangedValue, Opened, Resumed};

use super::my_box::{Clash, MyBox};
use super::prefs::Prefs;
use super::sheet_files::SheetFiles;
use super::trash::Deleted;
use super::{Folder, album, read, spare};
use crate::formats::bundle::Bundle;
use crate::formats::earlier::Version;
use crate::formats::{FileError, Problem, boxes, or_report};
use crate::inscription::game_box::{BoxEdit, Key, Known, Source, Value};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Game, GameBox, Layout};
use crate::journal::Actor;
use crate::session::album::Album;
use crate::session::{Session, Wake};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct UserData {
    pub folder: Folder,
    pub prefs: Prefs,
    my_box: MyBox,
    pub sheet_files: SheetFiles,
    pub album: Album,
    /// The preferences as they were when this window last read or stored them.
    stored_prefs: Prefs,
    /// The preferences as they were when this window last tried to store them.
    tried_prefs: Prefs,
    /// The games that an earlier run could keep only in a spare copy, the newest last.
    pub recovered: Vec<PathBuf>,
    /// The values that changed in a game as it was opened, until the user is told.
    pub changed_on_opening: Vec<ChangedValue>,
    /// The games that were deleted in this window, by where they lay.
    deleted: BTreeMap<PathBuf, Deleted>,
    wake: Wake,
}

impl UserData {
    /// Always opens. Files that cannot be read are reported, and the defaults stand in for them.
    pub fn open(folder: Folder, wake: Wake) -> (UserData, Vec<FileError>) {
        folder.clear_unfinished();
        let recovered = spare::take_in_games(&folder).into_iter().map(|(_, now)| now).collect();
        let mut errors = Vec::new();
        let read = Prefs::read(&folder.prefs()).map_err(|problem| problem.at(&folder.prefs()));
        let prefs = or_report(read, &mut errors).without_bad_tables();
        let (my_box, opened) = MyBox::open(&folder);
        errors.extend(opened.err());
        let (sheet_files, faulty) = SheetFiles::open(&folder);
        errors.extend(faulty);
        let (album, faulty) = album::open(&folder, &sheet_files, wake.clone());
        errors.extend(faulty);
        let user_data = UserData {
            album,
            sheet_files,
            folder,
            stored_prefs: prefs.clone(),
            tried_prefs: prefs.clone(),
            prefs,
            recovered,
            changed_on_opening: Vec::new(),
            deleted: BTreeMap::new(),
            my_box,
            wake,
        };
        (user_data, errors)
    }

    pub fn my_box(&self) -> &Arc<GameBox> {
        &self.my_box.edited
    }

    /// Takes in what other windows have stored. What cannot be read was reported at the start, or
    /// will be when it is written to.
    pub fn read_again(&mut self) {
        let _ = self.my_box.synchronise();
        self.sheet_files.read_again();
        self.album.read_again(self.sheet_files.traced_photos());
    }

    /// Takes in all that an import has added, the settings too.
    pub fn read_after_import(&mut self) {
        // A backup may have brought a deleted game back.
        self.deleted
            .retain(|path, deleted| !(matches!(deleted, Deleted::Moved(_)) && path.exists()));
        self.read_again();
        if self.prefs == self.stored_prefs
            && let Ok(prefs) = Prefs::read(&self.folder.prefs())
        {
            self.prefs = prefs.without_bad_tables();
            self.stored_prefs = self.prefs.clone();
            self.tried_prefs = self.prefs.clone();
        }
    }

    /// Tries again to write the edits, drafts and settings that could not be. Returns whether any are left.
    pub fn write_the_rest(&mut self) -> bool {
        let box_fails = self.my_box.has_unwritten_edits() && self.my_box.synchronise().is_err();
        let prefs_fail = self.prefs != self.stored_prefs && self.write_prefs().is_err();
        self.sheet_files.write_drafts().is_err() || box_fails || prefs_fail
    }

    pub fn has_unwritten_edits(&self) -> bool {
        self.my_box.has_unwritten_edits()
    }

    /// The edits of My box that were held back, for the user to decide on.
    pub fn take_clashes(&mut self) -> Vec<Clash> {
        std::mem::take(&mut self.my_box.clashes)
    }

    /// My box as a file to share, and the layouts, photos and spots that had to be left out of it.
    pub fn shared_box(&mut self, with_photos: bool) -> Result<(Bundle, Vec<FileError>), Problem> {
        self.my_box.require_whole()?;
        let mut left_out = self.sheet_files.read_again();
        for folder in [self.folder.photos(), self.folder.card_photos()] {
            left_out.extend(super::folder::unreadable(&folder));
        }
        self.album.read_again(self.sheet_files.traced_photos());
        let bundle = Bundle {
            game_box: GameBox::clone(self.my_box()),
            sheets: self.sheet_files.shared(with_photos, &mut left_out),
            photos: self.album.shared(with_photos, &mut left_out),
            cards: if with_photos { self.album.shared_cards(&mut left_out) } else { Vec::new() },
        };
        Ok((bundle, left_out))
    }

    /// Puts an earlier layout, photo or draft in place of the present one, which is kept in turn.
    pub fn bring_back(&mut self, version: &Version) -> Result<(), FileError> {
        self.read_again();
        let brought = self.sheet_files.bring_back(version);
        self.read_again();
        brought
    }

    /// My box with its layouts. Where My box has a value that a layout has too, My box's counts.
    pub fn my_box_to_play(&self) -> Arc<GameBox> {
        let mut game_box = GameBox::clone(self.my_box());
        for layout in self.sheet_files.layouts() {
            let mut draft = layout.draft.clone();
            draft.fill_from(self.my_box());
            game_box.add_layout(Layout::check(draft).map_or_else(|_| layout.clone(), Arc::new));
        }
        game_box.usual.clone_from(&self.prefs.claimed);
        for photo in self.album.photos() {
            for spot in photo.own.named.iter().filter(|spot| photo.area_at(spot.at).is_none()) {
                push_once(game_box.usual.entry(photo.slot.0).or_default(), spot.asset);
            }
        }
        Arc::new(game_box)
    }

    /// Remembers what a game on the printed box shows of its table's habits.
    pub fn note_habits(&mut self, game: &Game) {
        let view = game.view(Actor::Table);
        if view.game_box().house || view.now().round == 0 {
            return;
        }
        self.prefs.photos_offered = true;
        for ledger in view.seats().filter_map(|seat| game.view(Actor::Seat(seat)).ledger()) {
            // An entry of the open round may still turn out to be a slip.
            let is_settled = |round| round < view.now().round || view.round().is_none();
            for booked in ledger.entries().iter().filter(|booked| is_settled(booked.entry.at.round))
            {
                let asset = match booked.entry.item {
                    Item::Claim(asset) => asset,
                    Item::Relic(_) | Item::RelicCard(_) => Asset::Relic,
                    _ => continue,
                };
                push_once(self.prefs.claimed.entry(booked.entry.sheet).or_default(), asset);
            }
        }
    }

    /// Another owner's box, unless taking all of it would spoil this one.
    pub fn read_to_import(&mut self, path: &Path) -> Result<Bundle, FileError> {
        self.my_box.require_whole().map_err(|problem| problem.at(path))?;
        self.read_again();
        // Layouts and photos that cannot be seen would be replaced unasked.
        if let Some(error) = [self.folder.sheets(), self.folder.photos()]
            .iter()
            .find_map(|folder| super::folder::unreadable(folder))
        {
            return Err(error);
        }
        let read = read::bundle(path).and_then(|other| {
            if other.game_box.house || other.sheets.iter().any(|sheet| sheet.layout.draft.house) {
                return Err(Problem::HouseBox);
            }
            let mut merged = GameBox::clone(self.my_box());
            for known in other.game_box.known() {
                merged.keep(known.clone());
            }
            for card in other.game_box.cards().into_iter().filter(|card| !card.is_blank()) {
                merged.put(card);
            }
            boxes::checked(merged)?;
            Ok(other)
        });
        read.map_err(|problem| problem.at(path))
    }

    pub fn trial(
        &self,
        layout: &Arc<Layout>,
    ) -> Result<(Session<Game>, tempfile::TempDir), FileError> {
        super::trial::start(layout, self.my_box(), self.wake.clone())
    }

    /// Writes the settings that changed. A failure is reported once for each change.
    pub fn store_prefs(&mut self) -> Result<(), FileError> {
        if self.prefs == self.tried_prefs {
            return Ok(());
        }
        self.tried_prefs = self.prefs.clone();
        self.write_prefs()
    }

    fn write_prefs(&mut self) -> Result<(), FileError> {
        let written = self.prefs.store_changes(&self.stored_prefs, &self.folder);
        written.map_err(|problem| problem.at(&self.folder.prefs()))?;
        self.stored_prefs = self.prefs.clone();
        Ok(())
    }

    /// Changes My box. Edits that cannot be written still hold, and are written as soon as they can be.
    pub fn edit_box(&mut self, edits: impl IntoIterator<Item = BoxEdit>) -> Result<(), FileError> {
        let edits = Vec::from_iter(edits);
        let before = self.my_box().clone();
        let stored = self.my_box.edit(edits);
        self.update_drafts(&before);
        stored
    }

    /// Brings what has just changed in My box into the drafts that have it too. Finishing one would
    /// otherwise put the old values back.
    fn update_drafts(&mut self, before: &GameBox) {
        let now = self.my_box().clone();
        let changed = Vec::from_iter(
            now.known()
                .filter(|known| before.get(&known.key) != Some(known))
                .map(|known| known.key.component()),
        );
        let (mut news, mut slots) = (GameBox::default(), Vec::new());
        for known in now.known().filter(|known| changed.contains(&known.key.component())) {
            if let Key::Printed(edition, spot) = known.key {
                news.keep(known.clone());
                push_once(&mut slots, (spot.sheet(), edition));
            }
        }
        for slot in slots {
            if self.sheet_files.has_draft(slot)
                && let Ok(mut draft) = self.sheet_files.read_draft(slot)
            {
                draft.fill_from(&news);
                // A draft that cannot be written is kept in a spare copy, and tried again.
                let _ = self.sheet_files.keep_draft(&draft);
            }
        }
    }

    pub fn learn(&mut self, values: &[(Key, Value)]) -> Result<(), FileError> {
        let keep = |(key, value)| BoxEdit::Keep(Known { key, value, source: Source::Owner });
        self.edit_box(values.iter().cloned().map(keep))
    }
}

fn push_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
