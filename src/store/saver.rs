//! Appends a game's lines to its file and syncs them, away from the window's thread.

use super::save_file::SaveFile;
use super::{Folder, prefs, spare};
use crate::formats::{FileError, Problem};
use crate::session::{SaveStorage, Wake, Work};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_secs(2);

enum Job {
    Append(String),
    /// Answers once everything before it was tried.
    Flush(Sender<()>),
    /// The work is done once everything before it is on disk.
    Confirm(Work),
    /// Ends the writing and removes the spare copy, since the whole game is now in another file.
    Retire,
}

/// What the writing thread tells the others.
struct Status {
    path: PathBuf,
    /// The save that `path` is a copy of, until that copy is on disk.
    original: Option<PathBuf>,
    /// Why the newest lines are not on disk.
    failure: Option<Arc<FileError>>,
    /// The spare copy that has those lines meanwhile.
    spare: Option<PathBuf>,
    /// A save that was left to whatever wrote over it, until the user is told.
    given_up: Option<FileError>,
}

#[derive(Clone)]
struct SharedStatus(Arc<Mutex<Status>>);

impl SharedStatus {
    fn lock(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The thread that writes one game. Dropping it waits for a last try.
pub struct Saver {
    jobs: Option<Sender<Job>>,
    status: SharedStatus,
    thread: Option<JoinHandle<()>>,
    folder: Folder,
    wake: Wake,
}

impl Saver {
    /// A planned file is not created before the first line is appended. It then takes the
    /// place of `original` as the game to reopen. `wake` is called when the status changes.
    pub fn start(file: SaveFile, original: Option<PathBuf>, folder: Folder, wake: Wake) -> Saver {
        let (jobs, inbox) = mpsc::channel();
        let path = file.path().to_owned();
        let status = Status { path, original, failure: None, spare: None, given_up: None };
        let status = SharedStatus(Arc::new(Mutex::new(status)));
        let writer = Writer {
            file,
            spare: None,
            folder: folder.clone(),
            status: status.clone(),
            wake: wake.clone(),
        };
        let thread = std::thread::spawn(move || writer.work(&inbox));
        Saver { jobs: Some(jobs), status, thread: Some(thread), folder, wake }
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // A thread that has retired needs no more jobs.
            let _ = jobs.send(job);
        }
    }
}

impl SaveStorage for Saver {
    fn append(&self, line: &str) {
        self.send(Job::Append(line.to_owned()));
    }

    fn settle(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Flush(done));
        let _ = wait.recv();
    }

    fn when_saved(&self, then: Work) {
        self.send(Job::Confirm(then));
    }

    fn failure(&self) -> Option<Arc<FileError>> {
        self.status.lock().failure.clone()
    }

    fn path(&self) -> PathBuf {
        let status = self.status.lock();
        status.original.as_ref().unwrap_or(&status.path).clone()
    }

    fn data_folder(&self) -> &Path {
        self.folder.root()
    }

    fn move_to(&mut self, path: &Path, text: &str) -> Result<(), FileError> {
        let mut file = SaveFile::planned(path.to_owned(), text);
        file.flush().map_err(|problem| problem.at(path))?;
        self.settle();
        let left = self.path();
        self.send(Job::Retire);
        *self = Saver::start(file, None, self.folder.clone(), self.wake.clone());
        prefs::note_open(&self.folder, Some(&left), Some(path));
        Ok(())
    }

    fn spare(&self) -> Option<PathBuf> {
        self.status.lock().spare.clone()
    }

    fn take_given_up(&self) -> Option<FileError> {
        self.status.lock().given_up.take()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.settle();
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Writer {
    file: SaveFile,
    /// It is written in place of `file` while that fails.
    spare: Option<SaveFile>,
    folder: Folder,
    status: SharedStatus,
    wake: Wake,
}

impl Writer {
    fn work(mut self, inbox: &Receiver<Job>) {
        let mut started = self.file.is_created();
        let mut failing = false;
        let mut confirmations = Vec::new();
        loop {
            let first = if failing {
                inbox.recv_timeout(RETRY_AFTER)
            } else {
                inbox.recv().map_err(RecvTimeoutError::from)
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            // Dropped at the end of this pass, which is what a waiting `settle` hears.
            let mut waiting = Vec::new();
            for job in first.into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::Append(line) => {
                        started = true;
                        self.file.append(&line);
                        if let Some(spare) = &mut self.spare {
                            spare.append(&line);
                        }
                    }
                    Job::Flush(done) => waiting.push(done),
                    Job::Confirm(then) => confirmations.push(then),
                    Job::Retire => {
                        for then in confirmations {
                            then();
                        }
                        return self.remove_spare();
                    }
                }
            }
            let error = if started { self.write().err() } else { None };
            let was_failing = std::mem::replace(&mut failing, error.is_some());
            if failing {
                self.write_spare();
            } else {
                self.remove_spare();
            }
            self.status.lock().failure =
                error.map(|problem| Arc::new(problem.at(self.file.path())));
            if !failing {
                for then in confirmations.drain(..) {
                    then();
                }
            }
            if failing != was_failing {
                (self.wake)();
            }
        }
    }

    fn write(&mut self) -> Result<(), Problem> {
        match self.file.flush() {
            Err(Problem::Overwritten) => {
                self.go_on_in_a_copy();
                self.file.flush()?;
            }
            flushed => flushed?,
        }
        // This comes before any tap is confirmed, so that a restart finds the file that has it.
        let original = self.status.lock().original.clone();
        if let Some(original) = original {
            prefs::note_open(&self.folder, Some(&original), Some(self.file.path()));
            self.status.lock().original = None;
        }
        Ok(())
    }

    /// Brings the spare copy up to date. If that fails too, the old copy is kept until a whole new
    /// one has been written.
    fn write_spare(&mut self) {
        let mut is_whole = self.spare.as_mut().is_some_and(|spare| spare.flush().is_ok());
        if !is_whole && let Some(copy) = spare::copy_game(&self.folder, &self.file) {
            self.remove_spare();
            self.spare = Some(copy);
            is_whole = true;
        }
        let whole = self.spare.as_ref().filter(|_| is_whole);
        self.status.lock().spare = whole.map(|spare| spare.path().to_owned());
    }

    fn remove_spare(&mut self) {
        if let Some(spare) = self.spare.take() {
            spare.remove();
            self.status.lock().spare = None;
        }
    }

    fn go_on_in_a_copy(&mut self) {
        let left = self.file.path().to_owned();
        self.file.move_to(self.folder.new_save());
        let mut status = self.status.lock();
        status.path = self.file.path().to_owned();
        status.given_up = Some(Problem::Overwritten.at(&left));
        status.original.get_or_insert(left);
        drop(status);
        (self.wake)();
    }
}
