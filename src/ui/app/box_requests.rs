//! Carries out what is asked of My box, the owner's sheets and the studio.

use super::navigation::Trial;
use super::{App, Screen};
use crate::store::FileError;
use crate::ui::dialogs::Dialog;
use crate::ui::file_dialog::FileDialog;
use crate::ui::inscription::Studio;
use crate::ui::inscription::table::TableScreen;
use crate::ui::inscription::widgets::photo;
use crate::ui::request::{BoxEdit, FilePurpose, SheetRequest};
use egui::Context;

impl App {
    /// Changes My box, and the running game with it.
    pub(super) fn edit_box(&mut self, edit: BoxEdit) -> Result<(), FileError> {
        self.follow_box();
        let stored = self.user_data.edit_box(|mine| match &edit {
            BoxEdit::Keep(values) => values.iter().cloned().for_each(|known| mine.keep(known)),
            BoxEdit::Cards(cards) => cards.iter().cloned().for_each(|card| mine.put(card)),
            BoxEdit::Forget(key) => mine.forget(key),
        });
        if let Screen::Inscription(game, _) = self.stack.bottom() {
            let session = &mut game.lock();
            self.user_data.refresh(session);
            if let BoxEdit::Forget(key) = edit {
                self.user_data.forget_in(session, key);
            }
        }
        stored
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
                match user_data.album.stored(draft.slot(), photo)?.and_then(|it| it.photo) {
                    Some(jpeg) => user_data.sheet_files.keep_draft_photo(draft.slot(), &jpeg)?,
                    None if photo => {
                        self.stack.open(Dialog::File(FileDialog::new(FilePurpose::Photo)))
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
            SheetRequest::PutPhoto(photo) => user_data.album.put(photo)?,
        }
        if changes_layouts {
            // Spots that cannot be read were reported at the start.
            user_data.album.read_again(&user_data.sheet_files);
        }
        Ok(())
    }
}
