//! Carries out what is asked of the play log and the data folder.

use super::App;
use super::navigation::Screen;
use crate::formats::{FileError, Problem};
use crate::store::{copies, play_files};
use crate::text::{Words, t};
use crate::ui::screens::{Edit, Home};
use egui::Context;

impl App {
    pub(super) fn correct(&mut self, edit: Edit) -> Result<(), FileError> {
        if let Screen::History(page) = self.stack.page_mut() {
            let change = edit.change.clone().tied_to(&page.saved_plays());
            let (corrections, undo) = play_files::correct(&self.user_data.folder, change)?;
            if let Some(what) = page.last_edit().filter(|_| edit.what.is_none()) {
                self.toasts.tell(t!("undone", what = what));
            }
            let seated = self.user_data.prefs.seated_names().map(|name| name.clone()).collect();
            let seated_before = edit.seated.clone();
            let (replaced, new) = page.corrected(edit, corrections, undo, seated);
            for (old, new) in replaced {
                self.user_data.prefs.rename(&old, &new);
            }
            for (name, before) in self.user_data.prefs.seated_names().zip(seated_before) {
                *name = before;
            }
            self.user_data.prefs.remember_names(new.iter());
        }
        Ok(())
    }

    /// Shows what an import has added, wherever that is on screen.
    pub(super) fn follow_import(&mut self, ctx: &Context) {
        self.user_data.read_after_import();
        self.refresh_game(&[]);
        if let Screen::Home(home) = self.stack.bottom_mut() {
            *home = Home::new(&self.user_data);
        }
        if let Screen::History(page) = self.stack.page_mut() {
            page.read_again(ctx, &self.user_data);
        }
    }

    pub(super) fn open_data_folder(&self) -> Result<(), FileError> {
        let folder = self.user_data.folder.root();
        std::fs::create_dir_all(folder)
            .and_then(|()| open::that_detached(folder))
            .map_err(|error| Problem::Io(error).at(folder))
    }

    /// Copies a finished game into the data folder as soon as it is open from somewhere else. It
    /// may be on a USB stick that is about to be pulled out.
    pub(super) fn keep_a_copy(&mut self) {
        let finished = self.running().filter(|game| game.is_over());
        let now = finished.map(|game| (game.path(), game.step()));
        let is_new = now.is_some() && now != self.copied;
        if is_new
            && finished.is_some_and(|game| {
                !game.path().starts_with(self.user_data.folder.games()) && game.is_saved()
            })
            && let Err(error) = copies::keep(&self.user_data.folder)
        {
            self.toasts.warn(error.words());
        }
        self.copied = now;
    }
}
