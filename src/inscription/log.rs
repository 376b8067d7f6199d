//! The facts that a viewer may read in the log and in undo labels.

use super::game_box::{CardKind, Key};
use super::ledger::Item;
use super::sheets::Stroke;
use super::{Fact, Phase, View};

impl View<'_> {
    /// False for a fact that is a secret from this viewer, or not worth a line. A pad may be on the
    /// shared screen, so ballots and relics are kept even from their own seat's log.
    pub fn may_read(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Granted(..)
            | Fact::FreeVotes(..)
            | Fact::Stocked(_)
            | Fact::Par(_)
            | Fact::Counted
            | Fact::Backdated(_)
            | Fact::Slashed(..)
            | Fact::LedgerCleared(_)
            | Fact::RelicReturned(..) => false,
            Fact::Compared(seat, _) | Fact::SpotRenamed(seat, ..) => self.is(*seat),
            Fact::Ringed(seat, ring) => self.is(*seat) && ring.entry.is_none(),
            Fact::Ballot(_, ballot) => !ballot.secret,
            Fact::Learned(Key::RelicVp(_), _) | Fact::Forgotten(Key::RelicVp(_)) => false,
            Fact::Noted(note) => note.kind != CardKind::Relic,
            // An answer about a goal would give away that someone has just claimed it.
            Fact::Learned(Key::MecatolVp(_) | Key::MecatolVotes(_), _)
            | Fact::Learned(Key::ObjectiveFirst(_) | Key::ObjectiveLater(_), _)
            | Fact::Objective(..) => self.game.claims.iter().all(|claim| self.sees(claim)),
            Fact::Ticked(seat, _) => self.is(*seat) && !self.game.marks_sheets(*seat),
            Fact::Marked(_, _, Stroke::Lane(..)) => false,
            Fact::Mustered(seat, _, muster) => self.is(*seat) || muster.aloud,
            Fact::Activated(seat, _) | Fact::Marked(seat, ..) | Fact::Used(seat, _) => {
                self.is(*seat)
            }
            Fact::Booked(seat, entry) | Fact::Corrected(seat, entry) => match entry.item {
                Item::RelicCard(_) => false,
                Item::Adjust { .. } => true,
                // Players may not look at each other's sheets while they mark.
                _ => self.is(*seat) || self.phase() != Phase::Playing || entry.at != self.now(),
            },
            Fact::Declared(claim) => self.sees(claim),
            _ => true,
        }
    }
}
