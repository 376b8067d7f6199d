//! When the game is won, and by whom. Points that come at once are entered in any order, and the
//! earliest in initiative to reach the target wins.

use super::points::Source;
use super::{Fact, Phase, Table};
use crate::imperium::catalog::{Timing, catalog};
use crate::journal::Seat;

impl Table {
    /// The seats that can still win, in initiative order.
    fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.initiative().into_iter().filter(|seat| !self.eliminated.contains(seat))
    }

    /// Who wins if the game ends now, once somebody has reached the target.
    pub fn winner(&self) -> Option<Seat> {
        self.contenders().find(|&seat| self.total(seat) >= self.target.into())
    }

    /// Whether the game could go on: nobody has reached the target, and objectives are left to reveal.
    pub(super) fn is_cut_short(&self) -> bool {
        self.winner().is_none() && self.deck_to_reveal().is_some()
    }

    /// Whether points from that source end the game at once. They do not while an earlier player
    /// could still get enough at the same moment.
    pub(super) fn is_won_by(&self, source: &Source) -> bool {
        let Some(winner) = self.winner() else { return false };
        let is_status =
            |name: &str| catalog().objective(name).is_some_and(|card| card.phase == Timing::Status);
        let still_to_come = |seat: Seat| match (self.phase, source) {
            (Phase::Scoring, Source::Secret(name)) if !is_status(name) => 0,
            (Phase::Scoring, _) => self.most_left_to_score(seat),
            (Phase::Agenda, Source::Agenda) => 1,
            _ => 0,
        };
        let mut earlier = self.contenders().take_while(|&seat| seat != winner);
        earlier.all(|seat| self.total(seat) + still_to_come(seat) < self.target.into())
    }

    fn most_left_to_score(&self, seat: Seat) -> i32 {
        let best = |sources: Vec<Source>| {
            let open = sources.iter().filter(|source| self.may_score(seat, source).is_ok());
            open.map(|source| i32::from(self.worth(source))).max().unwrap_or(0)
        };
        let secrets = self.open_secrets().into_iter().filter(|card| card.phase == Timing::Status);
        best(self.revealed().map(|(index, _)| Source::Public(index)).collect())
            + best(secrets.map(|card| Source::Secret(card.name.clone())).collect())
    }

    /// Ranks the seats: the winner, then by points, and among equals the earlier in initiative.
    pub(super) fn finish(&self) -> Fact {
        let winner = self.winner();
        let mut ranking = Vec::from_iter(self.contenders());
        ranking.extend(Vec::from_iter(self.seats().filter(|seat| !ranking.contains(seat))));
        ranking.sort_by_key(|&seat| {
            (Some(seat) != winner, self.eliminated.contains(&seat), -self.total(seat))
        });
        Fact::Finished(ranking)
    }
}
