//! The facts that a viewer may read in the log and in undo labels.

use super::{Fact, View};
use crate::journal::{Action, Seat};

/// One line of the log.
#[derive(Clone, Copy)]
pub enum Note<'a> {
    Open(&'a Fact),
    /// A relic was drawn, and its name is not the viewer's to know.
    SecretRelic(Seat),
}

impl View<'_> {
    /// `None` for a fact that is a secret from this viewer, or not worth a line.
    pub fn note<'f>(&self, fact: &'f Fact) -> Option<Note<'f>> {
        match fact {
            Fact::Stocked(_) | Fact::Counted => None,
            Fact::RelicDrawn(seat, _) if !self.is(*seat) => Some(Note::SecretRelic(*seat)),
            Fact::Learned(super::game_box::Key::RelicVp(_), _) => None,
            Fact::Declared(claim) if !self.sees(claim) => None,
            _ => Some(Note::Open(fact)),
        }
    }

    /// The line that names an action.
    pub fn headline<'f>(&self, action: &'f Action<Fact>) -> Option<Note<'f>> {
        action.facts.iter().find_map(|fact| self.note(fact))
    }
}
