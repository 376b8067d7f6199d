//! How long the table has waited for each player, from the times in the journal.

use super::{Fact, Imperium};
use crate::journal::{Journal, LONGEST_PAUSE, Seat};

/// In seconds.
#[derive(Debug, PartialEq)]
pub struct Times {
    pub by_seat: Vec<i64>,
    /// Of the turn that is under way.
    pub turn: i64,
}

/// Up to `now`. Paused time does not count, and neither does a long gap, as when a game goes on
/// another day.
pub fn times(journal: &Journal<Imperium>, now: i64) -> Times {
    let mut times = Times { by_seat: vec![0; journal.state().table().players.len()], turn: 0 };
    let (mut waiting, mut paused, mut since): (Option<Seat>, _, _) = (None, false, now);
    for (at, facts) in
        journal.standing().map(|action| (action.at, &action.facts[..])).chain([(now, &[][..])])
    {
        let seconds = at.saturating_sub(std::mem::replace(&mut since, at));
        if let Some(seat) = waiting.filter(|_| !paused && (0..=LONGEST_PAUSE).contains(&seconds)) {
            times.by_seat[seat.index()] += seconds;
            times.turn += seconds;
        }
        for fact in facts {
            match fact {
                Fact::Turn(seat) => (waiting, times.turn) = (*seat, 0),
                Fact::Paused(now_paused) => paused = *now_paused,
                _ if fact.opens_a_step() => (waiting, times.turn) = (None, 0),
                _ => {}
            }
        }
    }
    times
}
