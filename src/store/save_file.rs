//! The file of an open game. It stays locked, which keeps a second window out. Sync tools and file
//! managers ignore locks, so each write first checks that the path still leads to what was written.

use super::{disk, exclusive, read, whole_file};
use crate::formats::{Problem, save};
use same_file::Handle;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub struct SaveFile {
    path: PathBuf,
    /// `None` until the file is created.
    file: Option<File>,
    /// The whole save, from which the file can be made again.
    content: Vec<u8>,
    /// How many of those bytes are known to be on disk.
    synced: usize,
}

/// `None` if it is no file, or cannot be written to.
fn open_writable(path: &Path) -> Result<Option<File>, Problem> {
    match path.is_file().then(|| exclusive::open(File::options().write(true), path)) {
        Some(Err(Problem::InUse)) => Err(Problem::InUse),
        opened => Ok(opened.and_then(Result::ok)),
    }
}

impl SaveFile {
    /// A file to be created at the first write. It never replaces another.
    pub fn planned(path: PathBuf, content: impl Into<Vec<u8>>) -> SaveFile {
        SaveFile { path, file: None, content: content.into(), synced: 0 }
    }

    /// Locks and reads a save. The file is `None` if it cannot be written to.
    pub fn open(path: &Path) -> Result<(Option<SaveFile>, Vec<u8>), Problem> {
        let Some(file) = open_writable(path)? else {
            return Ok((None, read::bytes(path, save::MAX_MEGABYTES)?));
        };
        let content = read::open_file(&file, save::MAX_MEGABYTES)?;
        let planned = SaveFile::planned(path.to_owned(), content.clone());
        let opened = SaveFile { file: Some(file), synced: content.len(), ..planned };
        Ok((Some(opened), content))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn is_created(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn append(&mut self, lines: impl AsRef<[u8]>) {
        self.content.extend(lines.as_ref());
    }

    /// Plans another file with all of the game.
    pub(super) fn planned_copy(&self, path: PathBuf) -> SaveFile {
        SaveFile::planned(path, self.content.clone())
    }

    /// Removes a copy that is no longer needed, or that could not be finished.
    pub(super) fn remove(self) {
        if self.is_created() {
            // If it stays, it is listed as a copy of its game.
            let _ = std::fs::remove_file(&self.path);
        }
    }

    /// Lets go of the file, and plans another with all of the game.
    pub(super) fn move_to(&mut self, path: PathBuf) {
        *self = SaveFile::planned(path, std::mem::take(&mut self.content));
    }

    /// Leaves the whole game on disk at its path. After a failure the next try starts again from
    /// the last synced byte. A file that holds anything else is `Overwritten`, and is not touched.
    pub fn flush(&mut self) -> Result<(), Problem> {
        const TRIES: usize = 3;
        for _ in 0..TRIES {
            if !self.is_at_its_path()? {
                self.take_the_path()?;
            }
            self.write_the_rest()?;
            // It may have been replaced during the write.
            if self.is_at_its_path()? {
                return Ok(());
            }
        }
        Err(Problem::Overwritten)
    }

    fn is_at_its_path(&self) -> io::Result<bool> {
        let Some(file) = self.file.as_ref().filter(|_| self.path.is_file()) else {
            return Ok(false);
        };
        let ours = Handle::from_file(file.try_clone()?)?;
        Ok(Handle::from_path(&self.path).is_ok_and(|there| there == ours))
    }

    /// Creates the file, or takes over the one that has been put in its place.
    fn take_the_path(&mut self) -> Result<(), Problem> {
        let target = whole_file::target_of(&self.path);
        let folder = whole_file::parent_of(&target);
        if !self.path.exists() {
            std::fs::create_dir_all(folder)?;
            let create = || exclusive::open(File::options().write(true).create_new(true), &target);
            self.file = Some(disk::step(&self.path, create)?);
            self.synced = 0;
        } else if self.is_created() {
            let other = open_writable(&self.path).unwrap_or_default();
            self.file = Some(other.ok_or(Problem::Overwritten)?);
        } else {
            return Err(Problem::Exists);
        }
        whole_file::sync_folder(folder);
        Ok(())
    }

    fn write_the_rest(&mut self) -> Result<(), Problem> {
        let mut file = self.file.as_ref().ok_or(Problem::Overwritten)?;
        let mut found = Vec::with_capacity(self.synced);
        file.rewind()?;
        file.take(self.content.len() as u64 + 1).read_to_end(&mut found)?;
        // Past the synced bytes there may be half a line from a write that failed.
        if found.len() < self.synced || !self.content.starts_with(&found) {
            return Err(Problem::Overwritten);
        }
        if self.synced < self.content.len() {
            file.seek(SeekFrom::Start(self.synced as u64))?;
            disk::write_and_sync(file, &self.content[self.synced..], &self.path)?;
            self.synced = self.content.len();
        }
        Ok(())
    }
}
