//! How long the table has waited for each player, from the times in the journal.

use super::{Fact, Imperium};
use crate::journal::{Journal, LONGEST_PAUSE, Seat};

/// How long the table has waited, in seconds.
#[derive(Debug, PartialEq)]
pub struct Times {
    pub by_seat: Vec<i64>,
    /// The length so far of the turn that is under way.
    pub turn: i64,
}

/// Adds up the waits until `now`. Paused time does not count, and neither does a long gap, as when
/// a game goes on another day.
pub fn times(journal: &Journal<Imperium>, now: i64) -> Times {
    let mut times = Times { by_seat: vec![0; journal.state().table().players.len()], turn: 0 };
    let mut waiting: Option<Seat> = None;
    let mut paused = false;
    let mut since = now;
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
                Fact::Turn(seat) => waiting = *seat,
                Fact::Paused(now_paused) => paused = *now_paused,
                _ if fact.opens_a_step() => waiting = None,
                _ => {}
            }
            if fact.opens_a_step() {
                times.turn = 0;
            }
        }
    }
    times
}
