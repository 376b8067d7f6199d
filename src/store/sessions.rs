//! Starting and opening a session whose save is a file.

use super::phone_keys::PhoneKeysFile;
use super::save_file::SaveFile;
use super::saver::Saver;
use super::{Folder, system};
use crate::formats::FileError;
use crate::formats::save::{self, Damage, SaveText};
use crate::journal::{Journal, Rules};
use crate::session::{Session, Wake};
use std::path::Path;

/// Why a game goes on in a copy, and its own file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    Damaged(Damage),
    /// It is read-only, or an editor changed its encoding or line ends.
    NotAppendable,
}

impl<R: Rules> Session<R> {
    /// The file is created with the first entry. `wake` is called when saving fails or resumes.
    pub fn create(journal: Journal<R>, folder: &Folder, wake: Wake) -> Result<Self, FileError> {
        let path = folder.new_save();
        let text = SaveText::begun::<R>(journal.setup(), Some(system::utc_offset()))
            .map_err(|problem| problem.at(&path))?;
        let saver =
            Saver::start(SaveFile::planned(path, text.as_str()), None, folder.clone(), wake);
        Ok(Session::new(journal, text, saver, system::services()))
    }

    pub fn open(
        path: &Path,
        folder: &Folder,
        wake: Wake,
    ) -> Result<(Self, Option<Detour>), FileError> {
        let (file, bytes) = SaveFile::open(path).map_err(|problem| problem.at(path))?;
        let save::Loaded { journal, text, damage, .. } =
            save::parse(&bytes).map_err(|problem| problem.at(path))?;
        let file = file.filter(|_| bytes == text.as_str().as_bytes());
        let detour = file.is_none().then(|| damage.map_or(Detour::NotAppendable, Detour::Damaged));
        let file = file.unwrap_or_else(|| SaveFile::planned(folder.new_save(), text.as_str()));
        let saver = Saver::start(file, detour.map(|_| path.to_owned()), folder.clone(), wake);
        Ok((Session::new(journal, text, saver, system::services()), detour))
    }

    /// Where the phones' keys are kept. A game is known by its setup and its first entry, so its
    /// link holds in whichever file it goes on.
    pub fn phone_keys_file(&self) -> PhoneKeysFile {
        let opening = |lines: usize| self.text().lines().take(lines).collect::<String>();
        let former =
            [self.first_path().as_os_str().as_encoded_bytes(), opening(2).as_bytes()].concat();
        Folder::at(self.data_folder())
            .phone_keys(crc32fast::hash(opening(3).as_bytes()), crc32fast::hash(&former))
    }
}

#[cfg(test)]
impl crate::session::memory::TestDisk for Folder {
    fn start<R: Rules>(&self, journal: Journal<R>) -> Session<R> {
        Session::create(journal, self, std::sync::Arc::new(|| {})).unwrap()
    }
}
