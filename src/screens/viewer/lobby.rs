//! What the phones at one table share, whichever game is played.

use super::{Request, Roster};
use crate::journal::Seat;
use crate::screens::Screens;
use crate::session::album::Album;
use crate::session::{Shared, Wake};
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
    /// Do not lock the game while this guard is held.
    pub fn roster(&self) -> MutexGuard<'_, Roster> {
        self.roster.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn announce(&self) {
        (self.redraw)();
        (self.wake_window)();
    }

    /// Answers a phone's request. A seat that changes hands is noted in the log.
    pub fn answer<G: Screens>(&self, request: Request, grant: bool, game: &Shared<G>) {
        let has_changed_hands = self.roster().answer(request, grant);
        if has_changed_hands {
            note_handover(request.seat(), game);
        }
        self.announce();
    }

    /// Takes a seat from its phone, which can then no longer act or look.
    pub fn release<G: Screens>(&self, seat: Seat, game: &Shared<G>) {
        let had_a_phone = self.roster().release(seat);
        if had_a_phone {
            note_handover(seat, game);
        }
        self.announce();
    }

    /// Seats a phone, or has it ask the table if the seat is another phone's or has secrets.
    /// Returns whether the phone now has the seat or is asking for it.
    pub(super) fn sit<G: Screens>(&self, token: &str, seat: Seat, game: &Shared<G>) -> bool {
        let session = game.lock();
        let state = session.journal().state();
        let seat_count = state.seat_labels().len();
        if seat.index() >= seat_count {
            return false;
        }
        let (has_secrets, speaker) = (state.has_secrets(seat), state.speaker());
        drop(session);
        let mut roster = self.roster();
        // A game that is only scored may have lost the seat that this phone had.
        if let Some(gone) = roster.seat_of(token).filter(|held| held.index() >= seat_count) {
            roster.release(gone);
        }
        let is_coming_back = roster.left_by(seat).map(|last| last == token);
        let may_sit =
            !has_secrets || is_coming_back == Some(true) || roster.seat_of(token) == Some(seat);
        if !(may_sit && roster.sit(token, seat)) {
            return roster.ask(token, seat);
        }
        roster.settle_runner(speaker);
        drop(roster);
        if is_coming_back == Some(false) {
            note_handover(seat, game);
        }
        true
    }

    /// The seat of the phone with that token, unless the game has lost that seat.
    pub fn seat_of<G: Screens>(&self, token: &str, game: &Shared<G>) -> Option<Seat> {
        let seat = self.roster().seat_of(token)?;
        (seat.index() < game.lock().journal().state().seat_labels().len()).then_some(seat)
    }
}

fn note_handover<G: Screens>(seat: Seat, game: &Shared<G>) {
    // Only a finished game refuses it, and that has no secrets left.
    let _ = game.lock().submit_lasting(G::hand_over(seat));
}
