//! My box and its file. Other windows and editors change the same file, so each write makes this
//! window's edits again on what the file then holds. An edit is kept until it has been written.

use super::spare::SpareEdits;
use super::{Folder, read, whole_file};
use crate::formats::{FileError, Problem, boxes};
use crate::inscription::GameBox;
use crate::inscription::game_box::BoxEdit;
use std::sync::Arc;

pub(super) struct MyBox {
    folder: Folder,
    /// The file as it was last read, or the published facts if it never could be.
    stored: GameBox,
    /// Whether the file could be read last time. One that cannot is never written over, since its
    /// owner may still mend it.
    pub is_readable: bool,
    unwritten: Vec<BoxEdit>,
    spare: SpareEdits,
    /// The stored box with the unwritten edits.
    pub edited: Arc<GameBox>,
}

impl MyBox {
    /// Also takes up the edits that an earlier run could not write.
    pub fn open(folder: &Folder) -> (MyBox, Result<(), FileError>) {
        let (spare, unwritten) = SpareEdits::find(folder);
        let mut my_box = MyBox {
            folder: folder.clone(),
            stored: GameBox::clone(&boxes::published()),
            is_readable: true,
            unwritten,
            spare,
            edited: boxes::published(),
        };
        let opened = my_box.synchronise();
        (my_box, opened)
    }

    /// Edits that would spoil the box are refused. Others hold even if they cannot be written yet.
    pub fn edit(&mut self, edits: Vec<BoxEdit>) -> Result<(), FileError> {
        // A file that cannot be read is reported by the write below.
        let _ = self.read();
        let mut edited = GameBox::clone(&self.edited);
        for edit in &edits {
            edited.apply(edit);
        }
        let checked = boxes::checked(edited).and_then(|edited| boxes::encode(&edited));
        checked.map_err(|problem| problem.at(&self.folder.my_box()))?;
        self.unwritten.extend(edits);
        let written = self.synchronise();
        if written.is_err() {
            self.spare.keep(&self.folder, &self.unwritten);
        }
        written
    }

    /// Reads the file again, and writes the edits that it lacks.
    pub fn synchronise(&mut self) -> Result<(), FileError> {
        let done = if self.unwritten.is_empty() { self.read() } else { self.write() };
        done.map_err(|problem| problem.at(&self.folder.my_box()))
    }

    pub fn has_unwritten_edits(&self) -> bool {
        !self.unwritten.is_empty()
    }

    fn read(&mut self) -> Result<(), Problem> {
        let read = match read::my_box(&self.folder.my_box()) {
            Ok(stored) => {
                self.stored = stored;
                Ok(())
            }
            Err(problem) => Err(problem),
        };
        self.is_readable = read.is_ok();
        let mut edited = self.stored.clone();
        for edit in &self.unwritten {
            edited.apply(edit);
        }
        let edited = boxes::checked(edited)?;
        if edited != *self.edited {
            self.edited = Arc::new(edited);
        }
        read
    }

    fn write(&mut self) -> Result<(), Problem> {
        let _lock = self.folder.lock();
        self.read()?;
        whole_file::write(&self.folder.my_box(), boxes::encode(&self.edited)?)?;
        self.stored = GameBox::clone(&self.edited);
        self.unwritten.clear();
        self.spare.clear();
        Ok(())
    }
}
