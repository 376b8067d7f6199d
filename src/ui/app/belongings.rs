//! Carries out what is asked of My box, the owner's sheets and the studio.

use super::{App, Screen};
use crate::store::{FileError, bundle, pictures};
use crate::text::t;
use crate::ui::dialogs::{Dialog, FileDialog};
use crate::ui::request::{BoxEdit, Errand, SheetRequest};
use crate::ui::screens::{Import, Studio};
use crate::ui::table::Table;
use crate::ui::widgets::photo;
use egui::Context;
use std::path::{Path, PathBuf};

impl App {
    /// Changes My box, and the running game with it.
    pub(super) fn edit_box(&mut self, edit: BoxEdit) -> Result<(), FileError> {
        let stored = self.library.edit_box(|mine| match &edit {
            BoxEdit::Keep(values) => values.iter().cloned().for_each(|known| mine.keep(known)),
            BoxEdit::Cards(cards) => cards.iter().cloned().for_each(|card| mine.put(card)),
            BoxEdit::Forget(key) => mine.forget(key),
        });
        if let Screen::Table(game, _) = &self.screen {
            let session = &mut game.lock();
            self.library.refresh(session);
            if let BoxEdit::Forget(key) = edit {
                self.library.forget_in(session, key);
            }
        }
        stored
    }

    /// Does what a file was asked for. Its dialog closes only if that works.
    pub(super) fn use_file(&mut self, ctx: &Context, errand: Errand, path: PathBuf) -> Result<(), FileError> {
        let written = |app: &mut App, path: &Path| {
            app.dialog = None;
            app.toasts.tell(t!("file-written", path = path.display().to_string()));
        };
        match errand {
            Errand::Open => self.open(ctx, &path),
            Errand::SaveAs => self.save_as(&path),
            Errand::ImportBox => {
                self.dialog = Some(Dialog::Import(Import::new(&self.library, self.library.read_to_import(&path)?)))
            }
            Errand::ExportBox { photos } => {
                let bundle = bundle::Bundle {
                    game_box: (**self.library.my_box()).clone(),
                    sheets: self.library.shelf.shared(photos)?,
                };
                bundle::export(&path, bundle).map_err(|problem| problem.at(&path))?;
                written(self, &path);
            }
            Errand::Picture(svg) => {
                pictures::export(&path, &svg).map_err(|problem| problem.at(&path))?;
                written(self, &path);
            }
            Errand::Export { bytes, .. } => {
                crate::store::ron_file::write_new(&path, bytes).map_err(|problem| problem.at(&path))?;
                written(self, &path);
            }
            Errand::Photo => {
                self.dialog = None;
                self.studio.iter_mut().for_each(|studio| studio.load_photo(ctx, path.clone()));
            }
        }
        Ok(())
    }

    pub(super) fn tend_sheets(&mut self, ctx: &Context, request: SheetRequest) -> Result<(), FileError> {
        let library = &mut self.library;
        // Any of these may change a picture or a photo that is cached.
        self.new_screen = !matches!(request, SheetRequest::KeepDraft(_) | SheetRequest::KeepPhoto(..));
        match request {
            SheetRequest::Begin { mut draft, photo } => {
                draft.fill_from(library.my_box());
                self.studio = Some(Studio::new((*draft).clone()));
                self.dialog = photo.then(|| Dialog::File(FileDialog::new(Errand::Photo)));
                library.shelf.keep_draft(&draft)?;
            }
            SheetRequest::Edit(slot) => {
                let reopened = !library.shelf.has_draft(slot);
                if reopened {
                    library.shelf.reopen(slot)?;
                }
                let mut draft = library.shelf.read_draft(slot)?;
                if reopened {
                    draft.fill_from(library.my_box());
                }
                self.studio = Some(Studio::new(draft));
            }
            SheetRequest::KeepDraft(draft) => library.shelf.keep_draft(&draft)?,
            SheetRequest::KeepPhoto(slot, jpeg) => {
                library.shelf.keep_draft_photo(slot, &jpeg)?;
                photo::forget(ctx, &library.shelf.draft_photo(slot));
            }
            SheetRequest::Publish(layout) => {
                library.shelf.publish(layout.clone())?;
                self.studio = None;
                library.learn(&layout.values().collect::<Vec<_>>())?;
            }
            SheetRequest::Try(layout) => {
                let (session, folder) = library.trial(&layout)?;
                self.trial = Some((session, Table::trial(layout.sheet()), folder));
            }
            SheetRequest::Put(sheet) => library.shelf.put(sheet)?,
            SheetRequest::ToggleDraft(slot) => library.shelf.toggle_draft(slot)?,
            SheetRequest::Withdraw(slot) => library.shelf.withdraw(slot)?,
            SheetRequest::CloseStudio => self.studio = None,
        }
        Ok(())
    }
}
