//! My box and its file. Other windows and editors change the same file, so each write makes this
//! window's edits again on what the file then holds. An edit is kept until it has been written.
//! One that would replace something that this window has not shown is held back, for the user to decide.

use super::spare::SpareList;
use super::{Folder, read, whole_file};
use crate::formats::{FileError, Problem, boxes};
use crate::inscription::GameBox;
use crate::inscription::game_box::BoxEdit;
use std::sync::Arc;

/// An edit of this window, and what another window or an editor has stored in its place meanwhile.
pub struct Clash {
    pub ours: BoxEdit,
    pub stored: BoxEdit,
}

pub(super) struct MyBox {
    folder: Folder,
    /// The file as it was last read, or the published facts if it never could be.
    stored: GameBox,
    /// Whether the file could be read last time. One that cannot is never written over, since its
    /// owner may still mend it.
    pub is_readable: bool,
    unwritten: Vec<BoxEdit>,
    spare: SpareList<BoxEdit>,
    /// The edits that are held back, until the user is asked.
    pub clashes: Vec<Clash>,
    /// The stored box with the unwritten edits.
    pub edited: Arc<GameBox>,
}

impl MyBox {
    /// Also takes up the edits that an earlier run could not write.
    pub fn open(folder: &Folder) -> (MyBox, Result<(), FileError>) {
        let (spare, unwritten) = SpareList::find(folder, "edits");
        let mut my_box = MyBox {
            folder: folder.clone(),
            stored: GameBox::clone(&boxes::published()),
            is_readable: true,
            unwritten: Vec::new(),
            spare,
            clashes: Vec::new(),
            edited: boxes::published(),
        };
        let mut opened = my_box.read().map_err(|problem| problem.at(&folder.my_box()));
        if !unwritten.is_empty() {
            my_box.unwritten = unwritten;
            opened = my_box.synchronise();
        }
        (my_box, opened)
    }

    /// Edits that would spoil the box are refused. Others hold even if they cannot be written yet.
    pub fn edit(&mut self, edits: Vec<BoxEdit>) -> Result<(), FileError> {
        let shown = self.stored.clone();
        // A file that cannot be read is reported by the write below.
        let _ = self.read();
        let edits = self.hold_back_clashes(edits, &shown);
        let mut edited = GameBox::clone(&self.edited);
        for edit in &edits {
            edited.apply(edit);
        }
        let checked = boxes::checked(edited).and_then(|edited| boxes::encode(&edited));
        checked.map_err(|problem| problem.at(&self.folder.my_box()))?;
        self.unwritten.extend(edits);
        match self.synchronise() {
            Err(cause) if self.has_unwritten_edits() => {
                self.spare.keep(&self.folder, &self.unwritten);
                Err(Problem::EditWaits(cause.into()).at(&self.folder.my_box()))
            }
            done => done,
        }
    }

    /// Returns the edits for which the file has nothing new since it was `shown`.
    fn hold_back_clashes(&mut self, edits: Vec<BoxEdit>, shown: &GameBox) -> Vec<BoxEdit> {
        let mut harmless = Vec::new();
        for ours in edits {
            let is_new = |stored: &BoxEdit| shown.entry_under(&ours).as_ref() != Some(stored);
            let Some(stored) = self.stored.entry_under(&ours).filter(is_new) else {
                harmless.push(ours);
                continue;
            };
            // Of several edits in one place, the last one counts.
            self.clashes.retain(|earlier| earlier.stored != stored);
            if ours != stored {
                self.clashes.push(Clash { ours, stored });
            }
        }
        harmless
    }

    /// Reads the file again, and writes the edits that it lacks.
    pub fn synchronise(&mut self) -> Result<(), FileError> {
        let done = if self.unwritten.is_empty() { self.read() } else { self.write() };
        done.map_err(|problem| problem.at(&self.folder.my_box()))?;
        self.spare.clear();
        Ok(())
    }

    /// Refuses work that needs the whole of My box while its file cannot be read.
    pub fn require_whole(&mut self) -> Result<(), Problem> {
        match self.synchronise() {
            Err(cause) if !self.is_readable => Err(Problem::NeedsMyBox(cause.into())),
            _ => Ok(()),
        }
    }

    pub fn has_unwritten_edits(&self) -> bool {
        !self.unwritten.is_empty()
    }

    fn read(&mut self) -> Result<(), Problem> {
        let read = read::my_box(&self.folder.my_box()).map(|stored| {
            let shown = std::mem::replace(&mut self.stored, stored);
            let unwritten = std::mem::take(&mut self.unwritten);
            self.unwritten = self.hold_back_clashes(unwritten, &shown);
        });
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
        Ok(())
    }
}
