//! Carries out what is asked of My box, the owner's sheets and the studio.

use super::navigation::Trial;
use super::{App, Screen};
use crate::formats::FileError;
use crate::inscription::game_box::BoxEdit;
use crate::store::ChangedValue;
use crate::text::{Words, t};
use crate::ui::dialogs::AppDialog;
use crate::ui::file_dialog::FileDialog;
use crate::ui::inscription::table::TableScreen;
use crate::ui::inscription::widgets::photo;
use crate::ui::inscription::{EarlierVersions, Import, Studio};
use crate::ui::request::{FilePurpose, SheetRequest};
use egui::{Context, Event};

impl App {
    /// Changes My box, and the running game with it.
    pub(super) fn edit_box(&mut self, edits: Vec<BoxEdit>) -> Result<(), FileError> {
        self.follow_box();
        let stored = self.user_data.edit_box(edits.clone());
        self.refresh_game(&edits);
        stored
    }

    /// Brings My box's values into the running game. A value that changes is named, unless one of
    /// these edits has just asked for that.
    pub(super) fn refresh_game(&mut self, edits: &[BoxEdit]) {
        let Screen::Inscription(game, _) = self.stack.bottom() else { return };
        let mut session = game.lock();
        let mut changed = self.user_data.refresh(&mut session);
        for edit in edits {
            match edit {
                BoxEdit::Forget(key) => self.user_data.forget_in(&mut session, key.clone()),
                BoxEdit::Keep(known) => changed.retain(|change| change.key != known.key),
                BoxEdit::Card(_) | BoxEdit::Note(_) => {}
            }
        }
        drop(session);
        self.warn_of_changes(&changed);
    }

    pub(super) fn warn_of_changes(&mut self, changed: &[ChangedValue]) {
        const MOST_NAMED: usize = 6;
        if changed.is_empty() {
            return;
        }
        let colours = self.user_data.my_box().colours();
        let mut lines = vec![t!("values-changed", count = changed.len())];
        for ChangedValue { key, old, new } in changed.iter().take(MOST_NAMED) {
            let (old, new) = (old.words(colours), new.words(colours));
            lines.push(t!("value-changed", what = key.words(colours), old = old, new = new));
        }
        lines.push(t!("values-changed-help"));
        self.toasts.warn(lines.join("\n"));
    }

    /// Asks about edits that clash with another window's. The My box page also takes in what other
    /// windows have stored when this one gets the focus, but not under a form that would replace it.
    pub(super) fn follow_other_windows(&mut self, ctx: &Context) {
        if self.stack.dialog().is_some() {
            return;
        }
        if matches!(self.stack.page(), Screen::MyBox(page) if !page.has_unkept_form())
            && ctx.input(|input| input.events.contains(&Event::WindowFocused(true)))
        {
            self.user_data.read_again();
            self.refresh_game(&[]);
        }
        let clashes = self.user_data.take_clashes();
        if !clashes.is_empty() {
            let colours = self.user_data.my_box().colours();
            self.stack.open(AppDialog::Import(Import::of_clashes(clashes, colours)));
        }
    }

    pub(super) fn tend_sheets(
        &mut self,
        ctx: &Context,
        request: SheetRequest,
    ) -> Result<(), FileError> {
        let user_data = &mut self.user_data;
        // Any of these may change a picture or a photo that is cached.
        self.new_screen =
            !matches!(request, SheetRequest::KeepDraft(_) | SheetRequest::KeepPhoto(..));
        let changes_layouts = matches!(
            request,
            SheetRequest::Publish(_) | SheetRequest::Put(_) | SheetRequest::Withdraw(_)
        );
        match request {
            SheetRequest::Begin { mut draft, photo } => {
                draft.fill_from(user_data.my_box());
                self.stack.push(Screen::Studio(Studio::new((*draft).clone()).into()));
                user_data.sheet_files.keep_draft(&draft)?;
                // In place of a damaged photo, the owner is told and asked for another.
                let stored =
                    if photo { user_data.album.stored_photo(draft.slot()) } else { Ok(None) };
                match stored.map_err(|error| self.toasts.warn(error.words())).unwrap_or_default() {
                    Some(jpeg) => user_data.sheet_files.keep_draft_photo(draft.slot(), &jpeg)?,
                    None if photo => {
                        self.stack.open(AppDialog::File(FileDialog::new(FilePurpose::Photo)))
                    }
                    None => {}
                }
            }
            SheetRequest::Edit(slot) => {
                let reopened = !user_data.sheet_files.has_draft(slot);
                if reopened {
                    user_data.sheet_files.reopen(slot)?;
                }
                let mut draft = user_data.sheet_files.read_draft(slot)?;
                if reopened {
                    draft.fill_from(user_data.my_box());
                }
                self.stack.push(Screen::Studio(Studio::new(draft).into()));
            }
            SheetRequest::KeepDraft(draft) => user_data.sheet_files.keep_draft(&draft)?,
            SheetRequest::KeepPhoto(slot, jpeg) => {
                user_data.sheet_files.keep_draft_photo(slot, &jpeg)?;
                photo::forget(ctx, &user_data.sheet_files.draft_photo(slot));
            }
            SheetRequest::Publish(layout) => {
                user_data.sheet_files.publish(layout.clone())?;
                self.stack.back();
                user_data.learn(&layout.values().collect::<Vec<_>>())?;
            }
            SheetRequest::Try(layout) => {
                let (session, folder) = user_data.trial(&layout)?;
                let table = TableScreen::trial(layout.sheet());
                self.stack.push(Screen::Trial(Trial { session, table, _folder: folder }.into()));
            }
            SheetRequest::Put(sheet) => user_data.sheet_files.put(sheet)?,
            SheetRequest::ToggleDraft(slot) => user_data.sheet_files.toggle_draft(slot)?,
            SheetRequest::Withdraw(slot) => user_data.sheet_files.withdraw(slot)?,
            SheetRequest::ShowEarlier(slot) => {
                let versions = user_data.sheet_files.previews(slot);
                self.stack.open(AppDialog::EarlierVersions(EarlierVersions { slot, versions }));
            }
            SheetRequest::BringBack(version) => {
                self.stack.close_dialogs();
                user_data.bring_back(&version)?;
                self.toasts.tell(t!("earlier-brought-back", what = version.words()));
            }
            SheetRequest::PutPhoto(photo) => user_data.album.put(photo)?,
            SheetRequest::PutCardPhoto(card) => user_data.album.add_card_photo(card)?,
        }
        if changes_layouts {
            // Spots that cannot be read were reported at the start.
            user_data.album.read_again(user_data.sheet_files.traced_photos());
        }
        Ok(())
    }
}
