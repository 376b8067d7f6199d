//! Appends a game's lines to its file and syncs them, away from the window's thread.
//!
//! The file stays locked while its game is open, which keeps a second window out of it.

use super::{FileError, Problem, disk, ron_file, save};
use std::fs::{File, TryLockError};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Called when saving starts or stops failing.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A save file, and the lines that have not reached it yet.
pub struct SaveFile {
    path: PathBuf,
    /// `None` until the file is created.
    file: Option<File>,
    /// How many bytes are known to be on disk.
    synced: u64,
    pending: Vec<u8>,
}

fn lock(file: &File) -> Result<(), Problem> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        // Some network drives have no locks. That is no reason to refuse a game.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

impl SaveFile {
    /// A file to be created at the first write. It never replaces another.
    pub fn planned(path: PathBuf, text: &str) -> SaveFile {
        SaveFile { path, file: None, synced: 0, pending: text.into() }
    }

    /// Locks and reads a save. The file is `None` if it cannot be written to.
    pub fn open(path: &Path) -> Result<(Option<SaveFile>, Vec<u8>), Problem> {
        let writable = path.is_file().then(|| File::options().read(true).write(true).open(path).ok()).flatten();
        let Some(file) = writable else { return Ok((None, ron_file::read_bytes(path, save::MAX_MEGABYTES)?)) };
        lock(&file)?;
        let bytes = ron_file::read_open(&file, save::MAX_MEGABYTES)?;
        Ok((
            Some(SaveFile { path: path.to_owned(), file: Some(file), synced: bytes.len() as u64, pending: Vec::new() }),
            bytes,
        ))
    }

    /// Writes what is pending. After a failure the next try starts again from the last synced byte,
    /// so half a line never stays in the middle of a file.
    pub fn flush(&mut self) -> Result<(), Problem> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(create(&self.path)?),
        };
        if file.metadata()?.len() > self.synced {
            file.set_len(self.synced)?;
        }
        file.seek(SeekFrom::Start(self.synced))?;
        disk::write_and_sync(file, &self.pending, &self.path)?;
        self.synced += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }
}

fn create(path: &Path) -> Result<File, Problem> {
    let folder = ron_file::parent_of(path);
    std::fs::create_dir_all(folder)?;
    if path.exists() {
        return Err(Problem::Exists);
    }
    let file = disk::step(path, || File::create_new(path))?;
    lock(&file)?;
    ron_file::sync_folder(folder);
    Ok(file)
}

enum Job {
    Append(String),
    /// Answers once everything before it was tried.
    Flush(Sender<()>),
    /// Is called once everything before it is on disk.
    Confirm(Box<dyn FnOnce() + Send>),
}

type Failure = Arc<Mutex<Option<Arc<FileError>>>>;

/// The thread that writes one game. Dropping it waits for a last try.
pub struct Saver {
    path: PathBuf,
    jobs: Option<Sender<Job>>,
    failure: Failure,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// Nothing is written before the first [`append`](Self::append).
    pub fn start(file: SaveFile, wake: Wake) -> Saver {
        let (jobs, inbox) = mpsc::channel();
        let (path, failure) = (file.path.clone(), Failure::default());
        let shared = failure.clone();
        let thread = std::thread::spawn(move || work(file, &inbox, &shared, &wake));
        Saver { path, jobs: Some(jobs), failure, thread: Some(thread) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&self, line: &str) {
        self.send(Job::Append(line.to_owned()));
    }

    /// Waits until every line so far is on disk, or has failed to get there.
    pub fn settle(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Flush(done));
        let _ = wait.recv();
    }

    pub fn when_saved(&self, then: Box<dyn FnOnce() + Send>) {
        self.send(Job::Confirm(then));
    }

    /// Why the newest lines are not on disk.
    pub fn failure(&self) -> Option<Arc<FileError>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn send(&self, job: Job) {
        // The thread only ends when `jobs` is dropped.
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.settle();
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(mut file: SaveFile, inbox: &Receiver<Job>, failure: &Failure, wake: &Wake) {
    let (mut started, mut failing, mut confirmations) = (false, false, Vec::new());
    loop {
        let first =
            if failing { inbox.recv_timeout(RETRY_AFTER) } else { inbox.recv().map_err(RecvTimeoutError::from) };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        // Dropped at the end of this pass, which is what a waiting `settle` hears.
        let mut waiting = Vec::new();
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Append(line) => {
                    started = true;
                    file.pending.extend(line.bytes());
                }
                Job::Flush(done) => waiting.push(done),
                Job::Confirm(then) => confirmations.push(then),
            }
        }
        let error = if started { file.flush().err() } else { None };
        let was_failing = std::mem::replace(&mut failing, error.is_some());
        *failure.lock().unwrap_or_else(PoisonError::into_inner) = error.map(|problem| Arc::new(problem.at(&file.path)));
        if !failing {
            confirmations.drain(..).for_each(|then| then());
        }
        if failing != was_failing {
            wake();
        }
    }
}
