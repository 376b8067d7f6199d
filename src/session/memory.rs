//! A made-up computer for tests. Its clock moves only when told to, its disk is in memory and can
//! be made to fail, and its slow work is done at once. So a run is the same every time.

use super::album::{Album, PhotoStorage, SpotsChange, Stamp};
use super::{Platform, SaveStorage, Services, Session, Work};
use crate::formats::card_photos::CardFile;
use crate::formats::save::{self, Loaded, SaveText};
use crate::formats::{FileError, Problem, spots};
use crate::inscription::sheets::layout::{Slot, Spots};
use crate::journal::{Journal, Rules};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

/// What the clock says at first, in seconds since 1970.
const FIRST_TIME: i64 = 1_800_000_000;

/// Somewhere for a test to start a game: in [`Memory`], or in a real folder.
pub trait TestDisk {
    fn start<R: Rules>(&self, journal: Journal<R>) -> Session<R>;
}

/// Its clones are the same computer.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    uptime: Duration,
    /// The last number that was given out, for a name or a stamp.
    counter: u64,
    files: BTreeMap<PathBuf, (Vec<u8>, Stamp)>,
    is_full: bool,
}

impl Memory {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn services(&self) -> Services {
        Arc::new(self.clone())
    }

    pub fn pass_time(&self, time: Duration) {
        self.state().uptime += time;
    }

    /// Every write fails while the disk is full. A save tries again at its next line, or when it is
    /// asked whether it is saved.
    pub fn set_full(&self, is_full: bool) {
        self.state().is_full = is_full;
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        match self.state().files.get(path) {
            Some((bytes, _)) => Ok(bytes.clone()),
            None => Err(Problem::Io(ErrorKind::NotFound.into())),
        }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let stamp =
            Stamp { size: bytes.len() as u64, changed: Duration::from_nanos(self.random()) };
        let mut state = self.state();
        if state.is_full {
            return Err(Problem::Io(ErrorKind::StorageFull.into()).at(path));
        }
        state.files.insert(path.to_owned(), (bytes.to_vec(), stamp));
        Ok(())
    }

    fn write_new(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        if self.stamp(path).is_some() {
            return Err(Problem::Exists.at(path));
        }
        self.write(path, bytes)
    }

    pub fn read_save<R: Rules>(&self, path: &Path) -> Result<Loaded<R>, Problem> {
        save::parse(&self.read(path)?)
    }

    /// Opens a game as far as it reached the disk, as the app does after a restart.
    pub fn reopen<R: Rules>(&self, path: &Path) -> Result<Session<R>, Problem> {
        let Loaded { journal, text, .. } = self.read_save(path)?;
        Ok(self.session(journal, text, path.to_owned()))
    }

    fn session<R: Rules>(&self, journal: Journal<R>, text: SaveText, path: PathBuf) -> Session<R> {
        let writing = Writing { text: text.as_str().to_owned(), ..Writing::default() };
        let storage = MemorySave { memory: self.clone(), path, writing: Mutex::new(writing) };
        Session::new(journal, text, storage, self.services())
    }

    /// An album with the photos that are on the disk.
    pub fn album(&self) -> Album {
        let album = Album::new(Arc::new(self.clone()), self.services(), Arc::new(|| {}));
        assert!(album.read_again(BTreeMap::new()).is_empty());
        album
    }

    fn spots_file(&self, slot: Slot) -> PathBuf {
        self.photo_file(slot).with_extension("ron")
    }
}

impl TestDisk for Memory {
    fn start<R: Rules>(&self, journal: Journal<R>) -> Session<R> {
        let text = SaveText::new::<R>(journal.setup()).unwrap();
        self.session(journal, text, format!("games/{}.twilight", self.random()).into())
    }
}

impl Platform for Memory {
    fn now(&self) -> i64 {
        FIRST_TIME + self.uptime().as_secs() as i64
    }

    fn uptime(&self) -> Duration {
        self.state().uptime
    }

    fn random(&self) -> u64 {
        let mut state = self.state();
        state.counter += 1;
        state.counter
    }

    fn run(&self, work: Work) {
        work();
    }
}

struct MemorySave {
    memory: Memory,
    path: PathBuf,
    writing: Mutex<Writing>,
}

#[derive(Default)]
struct Writing {
    /// The whole save, with the lines that could not be written.
    text: String,
    failure: Option<Arc<FileError>>,
    /// What is to be called once all the lines are written.
    confirmations: Vec<Work>,
}

impl MemorySave {
    fn writing(&self) -> MutexGuard<'_, Writing> {
        self.writing.lock().unwrap()
    }

    fn flush(&self) {
        let mut writing = self.writing();
        writing.failure =
            self.memory.write(&self.path, writing.text.as_bytes()).err().map(Arc::new);
        if writing.failure.is_none() {
            for then in writing.confirmations.drain(..) {
                then();
            }
        }
    }
}

impl SaveStorage for MemorySave {
    fn append(&self, line: &str) {
        self.writing().text.push_str(line);
        self.flush();
    }

    fn settle(&self) {
        if self.failure().is_some() {
            self.flush();
        }
    }

    fn when_saved(&self, then: Work) {
        if self.failure().is_some() {
            self.writing().confirmations.push(then);
        } else {
            then();
        }
    }

    fn failure(&self) -> Option<Arc<FileError>> {
        self.writing().failure.clone()
    }

    fn path(&self) -> PathBuf {
        self.path.clone()
    }

    fn data_folder(&self) -> &Path {
        Path::new("memory")
    }

    fn move_to(&mut self, path: &Path, text: &str) -> Result<(), FileError> {
        self.memory.write_new(path, text.as_bytes())?;
        self.path = path.to_owned();
        self.settle();
        Ok(())
    }
}

impl PhotoStorage for Memory {
    fn photo_file(&self, (sheet, edition): Slot) -> PathBuf {
        format!("photos/{sheet:?}-{edition:?}.jpg").into()
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.state().files.get(path).map(|(_, stamp)| *stamp)
    }

    fn read_picture(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.read(path)
    }

    fn read_photo(&self, slot: Slot) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.read(&self.photo_file(slot)).ok())
    }

    fn read_spots(&self, slot: Slot) -> Result<Spots, FileError> {
        let path = self.spots_file(slot);
        let Ok(bytes) = self.read(&path) else { return Ok(Spots::default()) };
        spots::parse(&String::from_utf8_lossy(&bytes)).map_err(|problem| problem.at(&path))
    }

    fn add_photo(&self, slot: Slot, jpeg: &[u8]) -> Result<(), FileError> {
        self.write_new(&self.photo_file(slot), jpeg)
    }

    fn replace(
        &self,
        slot: Slot,
        jpeg: Option<&[u8]>,
        spots: Option<Spots>,
    ) -> Result<(), FileError> {
        if let Some(jpeg) = jpeg {
            self.write(&self.photo_file(slot), jpeg)?;
        }
        if let Some(spots) = spots {
            let path = self.spots_file(slot);
            let text = spots::encode(spots).map_err(|problem| problem.at(&path))?;
            self.write(&path, text.as_bytes())?;
        }
        Ok(())
    }

    fn change_spots(&self, slot: Slot, change: SpotsChange) -> Result<Spots, FileError> {
        let mut spots = self.read_spots(slot)?;
        change(&mut spots);
        self.replace(slot, None, Some(spots.clone()))?;
        Ok(spots)
    }

    fn card_files(&self) -> Vec<CardFile> {
        self.state().files.keys().filter_map(|path| CardFile::named(path.to_str()?)).collect()
    }

    fn card_path(&self, file: &CardFile) -> PathBuf {
        file.name().into()
    }

    fn add_card_photo(&self, file: &CardFile, jpeg: &[u8]) -> Result<(), FileError> {
        self.write_new(&self.card_path(file), jpeg)
    }

    fn rename_card_photo(&self, from: &CardFile, to: &CardFile) -> Result<(), FileError> {
        let files = &mut self.state().files;
        let file = files.remove(&self.card_path(from)).unwrap();
        files.insert(self.card_path(to), file);
        Ok(())
    }
}
