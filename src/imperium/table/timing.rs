//! How long the game has taken, and how long the table has waited for each player.

use super::{Action, Fact, Imperium, Phase};
use crate::journal::{Journal, LONGEST_PAUSE, Seat};

/// Lengths of time, in seconds.
#[derive(Debug, Default, PartialEq)]
pub struct Times {
    /// From the start of round 1.
    pub game: i64,
    pub by_seat: Vec<i64>,
    /// The length so far of the turn that is under way.
    pub turn: i64,
    /// The strategy card for which the turn's clock stands still.
    pub resolving: Option<u8>,
}

/// Whether it is a part of following or resolving a strategy card.
fn resolves_a_card(fact: &Fact) -> bool {
    match fact {
        Fact::Joined(..) | Fact::Waived(..) | Fact::Speaker(_) => true,
        Fact::Receipted(receipt) => receipt.reason.card().is_some(),
        Fact::Refunded(_, reason) => reason.card().is_some(),
        _ => false,
    }
}

/// Adds up the times until `now`. Paused time does not count, and neither does a long gap, as when
/// a game goes on another day.
///
/// After a strategy card is played, the next player's clock stands until it is started or they do
/// something. They are then charged from the last entry that was made for that card.
pub fn times(journal: &Journal<Imperium>, now: i64) -> Times {
    let mut times =
        Times { by_seat: vec![0; journal.state().table().players.len()], ..Times::default() };
    let mut waiting: Option<Seat> = None;
    let (mut is_playing, mut paused) = (false, false);
    let mut since = now;
    for (at, facts) in
        journal.standing().map(|action| (action.at, &action.facts[..])).chain([(now, &[][..])])
    {
        let seconds = at.saturating_sub(std::mem::replace(&mut since, at));
        let seconds = if is_playing && !paused && (0..=LONGEST_PAUSE).contains(&seconds) {
            seconds
        } else {
            0
        };
        times.game += seconds;
        let is_own = |fact: &Fact| {
            fact.opens_a_step() || waiting.is_some_and(|seat| fact.seats().first() == Some(&seat))
        };
        if facts.iter().any(is_own) && !facts.iter().any(resolves_a_card) {
            times.resolving = None;
        }
        if let Some(seat) = waiting.filter(|_| times.resolving.is_none()) {
            times.by_seat[seat.index()] += seconds;
            times.turn += seconds;
        }
        for fact in facts {
            if fact.opens_a_step() {
                waiting = None;
                times.turn = 0;
            }
            match *fact {
                Fact::Turn(seat) => waiting = seat,
                Fact::Acted(_, Action::Strategic(card)) => times.resolving = Some(card),
                Fact::Paused(now_paused) => {
                    paused = now_paused;
                    if facts.len() == 1 {
                        times.resolving = None;
                    }
                }
                Fact::Began(Phase::Strategy) => is_playing = true,
                Fact::Finished(_) => is_playing = false,
                _ => {}
            }
        }
    }
    times
}
