//! Reads or writes the file that the user has chosen.

use super::{App, Screen};
use crate::formats::{FileError, Problem, bundle, pictures};
use crate::journal::Actor;
use crate::session::album::Source;
use crate::store::{trash, whole_file};
use crate::text::{Words, t};
use crate::ui::dialogs::AppDialog;
use crate::ui::inscription::Import;
use crate::ui::request::FilePurpose;
use crate::ui::screens::Importing;
use egui::Context;
use std::path::{Path, PathBuf};

impl App {
    /// The file dialog closes only if this succeeds. `replaces` says that the user has agreed to
    /// overwrite a file at that path.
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
                    trash::make_way(&self.user_data.folder, &path)
                        .map_err(|problem| problem.at(&path))?;
                }
                self.save_as(&path)
            }
            FilePurpose::ImportPlays => {
                path.metadata().map_err(|error| Problem::Io(error).at(&path))?;
                self.stack.open(AppDialog::Importing(
                    Importing::begin(ctx, self.user_data.folder.clone(), path).into(),
                ));
            }
            FilePurpose::Backup => {
                self.user_data.write_the_rest();
                let bytes = crate::store::backup::make(&self.user_data.folder)?;
                self.export(&path, Ok(bytes), replaces)?;
            }
            FilePurpose::ImportBox => {
                let theirs = self.user_data.read_to_import(&path)?;
                self.stack.open(AppDialog::Import(Import::new(&self.user_data, theirs)));
            }
            FilePurpose::ExportBox { photos } => {
                let (bundle, left_out) =
                    self.user_data.shared_box(photos).map_err(|problem| problem.at(&path))?;
                self.export(&path, bundle::encode(bundle), replaces)?;
                for error in left_out {
                    self.toasts.warn(t!("export-left-out", error = error.words()));
                }
            }
            FilePurpose::Picture(svg) => {
                let picture = pictures::encode_for(&path, &svg, &crate::store::fonts::FONTS);
                self.export(&path, picture, replaces)?;
            }
            FilePurpose::Export { bytes, .. } => self.export(&path, Ok(bytes), replaces)?,
            FilePurpose::SheetPhoto(wanted) => {
                self.stack.close_dialogs();
                self.user_data.album.receive(Actor::Table, wanted, Source::File(path));
            }
            FilePurpose::Photo => {
                self.stack.close_dialogs();
                if matches!(self.stack.page(), Screen::Trial(_)) {
                    self.stack.back();
                }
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
