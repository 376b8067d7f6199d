//! What the app starts with from the disk. It needs no window, so it is read while one opens.

use crate::formats::save::Damage;
use crate::formats::{FileError, Problem};
use crate::store::{Detour, Folder, Resumed, UserData};
use egui::Context;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub struct Stored {
    pub(super) user_data: UserData,
    /// Why some files could not be read. Defaults are used in their place.
    pub(super) errors: Vec<FileError>,
    pub(super) game: Option<(PathBuf, Resumed)>,
    /// The window that other threads repaint. It is empty until the window has opened.
    pub(super) window: Arc<OnceLock<Context>>,
}

impl Stored {
    /// Reads the data folder, and opens `save` or else the game that was left open.
    pub fn read(folder: Folder, save: Option<PathBuf>) -> Stored {
        let window = Arc::new(OnceLock::<Context>::new());
        let woken = window.clone();
        let wake = Arc::new(move || {
            if let Some(ctx) = woken.get() {
                ctx.request_repaint();
            }
        });
        let (mut user_data, errors) = UserData::open(folder, wake);
        let game = match save {
            Some(path) => Some((path.clone(), user_data.resume_any(&path))),
            None => user_data.resume_last(),
        };
        Stored { user_data, errors, game, window }
    }

    /// The save's damage, or why it holds no game. One that another window has open is sound.
    pub fn flaw(&self) -> Result<Option<Damage>, &FileError> {
        match &self.game {
            Some((_, Ok((_, Some(Detour::Damaged(damage)))))) => Ok(Some(*damage)),
            Some((_, Err(error))) if !matches!(error.problem, Problem::InUse) => Err(error),
            _ => Ok(None),
        }
    }
}
