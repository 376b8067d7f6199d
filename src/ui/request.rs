//! What a screen asks of the app. Screens queue requests, and the app carries them out after the
//! pass, so nothing changes while it is being drawn.

use crate::inscription::game_box::{Key, Known};
use crate::inscription::{Command, Setup};
use crate::journal::Actor;
use std::path::PathBuf;

pub enum Request {
    Send(Actor, Command),
    Undo(Actor),
    Redo(Actor),
    Home,
    NewGame,
    ScoreOnly,
    Start {
        setup: Setup,
        house_box: bool,
    },
    Open(PathBuf),
    SaveAs(PathBuf),
    AskForFile(Errand),
    Settings,
    OpenBox,
    CloseBox,
    EditBox(BoxEdit),
    ImportBox(PathBuf),
    ExportBox(PathBuf),
    Tell(String),
    /// Goes through with leaving a game that could not be saved.
    Abandon(Exit),
}

pub enum BoxEdit {
    Keep(Vec<Known>),
    Forget(Key),
}

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Open,
    SaveAs,
    ImportBox,
    ExportBox,
}

impl Errand {
    pub fn reads(self) -> bool {
        matches!(self, Errand::Open | Errand::ImportBox)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Home,
    Quit,
}
