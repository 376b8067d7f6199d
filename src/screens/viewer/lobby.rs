//! What the phones at one table share, whichever game is played.

use super::Roster;
use crate::journal::Seat;
use crate::screens::Screens;
use crate::session::Shared;
use crate::session::Wake;
use crate::session::album::Album;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Lobby {
    /// The secret in the table's link.
    pub key: String,
    pub album: Album,
    /// The names of the photos that lie under the traced sheets in play.
    pub photos: BTreeSet<String>,
    pub roster: Mutex<Roster>,
    /// Tells every phone to look at the game again.
    pub redraw: Wake,
    /// Tells the window the same.
    pub wake_window: Wake,
}

impl Lobby {
    /// It is never held while the game is being locked.
    pub fn roster(&self) -> MutexGuard<'_, Roster> {
        self.roster.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn announce(&self) {
        (self.redraw)();
        (self.wake_window)();
    }

    /// The seat of the phone with that token, unless the game has lost that seat.
    pub fn seat_of<G: Screens>(&self, token: &str, game: &Shared<G>) -> Option<Seat> {
        let seat = self.roster().seat_of(token)?;
        (seat.index() < game.lock().journal().state().seat_labels().len()).then_some(seat)
    }
}
