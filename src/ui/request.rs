//! What a screen asks of the app. Screens queue requests, and the app carries them out after the
//! pass, so nothing changes while it is being drawn.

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
    /// Goes through with leaving a game that could not be saved.
    Abandon(Exit),
}

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Open,
    SaveAs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Home,
    Quit,
}
