//! Does what a file was asked for.

use super::{App, Screen};
use crate::journal::Actor;
use crate::session::album::Source;
use crate::store::{FileError, Problem, bundle, pictures, trash, whole_file};
use crate::text::t;
use crate::ui::dialogs::Dialog;
use crate::ui::inscription::Import;
use crate::ui::request::FilePurpose;
use egui::Context;
use std::path::{Path, PathBuf};

impl App {
    /// Its dialog closes only if that works. It `replaces` a file only if the user has agreed.
    pub(super) fn use_file(
        &mut self,
        ctx: &Context,
        purpose: FilePurpose,
        path: PathBuf,
        replaces: bool,
    ) -> Result<(), FileError> {
        match purpose {
            FilePurpose::Open => self.open(ctx, &path),
            FilePurpose::SaveAs => {
                if replaces {
                    trash::make_way(&self.user_data.folder, &path).map_err(|it| it.at(&path))?;
                }
                self.save_as(&path)
            }
            FilePurpose::ImportBox => self.stack.open(Dialog::Import(Import::new(
                &self.user_data,
                self.user_data.read_to_import(&path)?,
            ))),
            FilePurpose::ExportBox { photos } => {
                let bundle = bundle::Bundle {
                    game_box: (**self.user_data.my_box()).clone(),
                    sheets: self.user_data.sheet_files.shared(photos)?,
                    photos: self.user_data.album.shared(photos)?,
                };
                self.export(&path, bundle::encode(bundle), replaces)?
            }
            FilePurpose::Picture(svg) => {
                self.export(&path, pictures::encode_for(&path, &svg), replaces)?
            }
            FilePurpose::Export { bytes, .. } => self.export(&path, Ok(bytes), replaces)?,
            FilePurpose::SheetPhoto(wanted) => {
                self.stack.close_dialogs();
                self.user_data.album.receive(Actor::Table, wanted, Source::File(path));
            }
            FilePurpose::Photo => {
                self.stack.close_dialogs();
                if let Screen::Studio(studio) = self.stack.page_mut() {
                    studio.load_photo(ctx, path);
                }
            }
        }
        Ok(())
    }

    fn export(
        &mut self,
        path: &Path,
        content: Result<impl AsRef<[u8]>, Problem>,
        replaces: bool,
    ) -> Result<(), FileError> {
        let written = content.and_then(|content| {
            if replaces {
                trash::keep_if_a_game(&self.user_data.folder, path)?;
                whole_file::write(path, content)
            } else {
                whole_file::write_new(path, content)
            }
        });
        written.map_err(|problem| problem.at(path))?;
        self.stack.close_dialogs();
        self.toasts.tell(t!("file-written", path = path.display().to_string()));
        Ok(())
    }
}
