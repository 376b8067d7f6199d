//! What a journal is made of. These types are the save format.

use serde::{Deserialize, Serialize};

/// A place at the table, counted clockwise from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether there can be a table of `count` seats, with this one among them.
    pub fn is_at_a_table_of(self, count: usize) -> bool {
        self.index() < count && count <= super::MAX_SEATS
    }

    /// The first `count` seats.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..count).map(|index| Seat(index as u8))
    }
}

/// Who acts, or looks: the Speaker on the shared screen, or one player for their own seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Actor {
    Table,
    Seat(Seat),
}

/// How an action limits undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    #[default]
    Free,
    /// The action showed its seat a card, so only the table can take it back.
    Seen,
    /// The action opened a step.
    Step,
    /// The action is never taken back. Bringing in the box and noting a par are such actions.
    Lasting,
}

impl Hold {
    fn is_free(&self) -> bool {
        *self == Hold::Free
    }
}

/// Names one tap on a phone. It is stored with what the tap did, so that it counts once however
/// often it arrives, across restarts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TapId(pub u64);

/// One line of a save. `at` is in seconds since 1970, UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry<F> {
    Do {
        at: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tap: Option<TapId>,
        by: Actor,
        #[serde(default, skip_serializing_if = "Hold::is_free")]
        hold: Hold,
        facts: Vec<F>,
    },
    /// Replaces the facts of the action just before it.
    Retype {
        at: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tap: Option<TapId>,
        facts: Vec<F>,
    },
    /// Takes actions back. They are numbered by their `Do` entries, from 0.
    Undo {
        at: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tap: Option<TapId>,
        by: Actor,
        actions: Vec<usize>,
    },
    Redo {
        at: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tap: Option<TapId>,
        by: Actor,
    },
    /// A tap that changed nothing, such as an undo with nothing to undo. It is stored so that it
    /// cannot change something if it arrives again later.
    Idle { at: i64, tap: Option<TapId> },
}

impl<F> Entry<F> {
    pub fn tap(&mut self) -> &mut Option<TapId> {
        let (Entry::Do { tap, .. }
        | Entry::Retype { tap, .. }
        | Entry::Undo { tap, .. }
        | Entry::Redo { tap, .. }
        | Entry::Idle { tap, .. }) = self;
        tap
    }

    pub(super) fn facts(&self) -> &[F] {
        match self {
            Entry::Do { facts, .. } | Entry::Retype { facts, .. } => facts,
            Entry::Undo { .. } | Entry::Redo { .. } | Entry::Idle { .. } => &[],
        }
    }
}

/// The facts of one command.
#[derive(Clone, Debug)]
pub struct Action<F> {
    pub at: i64,
    pub by: Actor,
    pub hold: Hold,
    pub facts: Vec<F>,
    pub(super) standing: bool,
}

impl<F> Action<F> {
    /// It has not been undone.
    pub fn stands(&self) -> bool {
        self.standing
    }
}
