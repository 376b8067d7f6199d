//! What the host remembers of one seat's taps, beyond the game. A phone sends a tap again until it
//! has heard the answer, perhaps on another connection, and must get the same one.

use crate::journal::TapId;
use crate::screens::Objection;
use serde_json::Value;
use std::collections::{HashSet, VecDeque};

/// How many answers are kept. It is more than the number of taps that a phone keeps waiting.
const REMEMBERED: usize = 256;

/// What the player is to be told of a tap that went through, or why it did not.
pub(super) type Answer = Result<Option<String>, Objection>;

#[derive(Default)]
pub(super) struct Answers {
    /// The refusals and the answers with news, the newest first.
    given: VecDeque<(TapId, Answer)>,
    /// The last tap that went through, and what its phone had on screen after it.
    pub last_screen: Option<(TapId, Value)>,
    /// The taps that arrived after the end of the game. Their phone keeps them.
    pub held: HashSet<TapId>,
}

impl Answers {
    pub fn given(&self, tap: TapId) -> Option<Answer> {
        self.given.iter().find(|(other, _)| *other == tap).map(|(_, answer)| answer.clone())
    }

    pub fn note(&mut self, tap: TapId, answer: &Answer) {
        self.held.remove(&tap);
        if *answer != Ok(None) {
            self.given.truncate(REMEMBERED - 1);
            self.given.push_front((tap, answer.clone()));
        }
    }
}
