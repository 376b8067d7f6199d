//! Who takes part in a war or a council, and who has to call their numbers out.

use crate::inscription::decide::Decision;
use crate::inscription::table::council::Ballot;
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Claim;
use crate::inscription::{Fact, Game, Phase, Refusal, View};
use crate::journal::{Actor, Seat};

impl Game {
    pub(in crate::inscription) fn is_absent(&self, seat: Seat) -> bool {
        self.seats[seat.index()].is_absent
    }

    /// An absent player keeps their seat and their neighbors, with strength 0 and no votes.
    pub(in crate::inscription) fn mark_absent(&self, seat: Seat, is_absent: bool) -> Decision {
        if self.setup.score_only {
            return Err(Refusal::NotNow);
        }
        if is_absent && self.seat_ids().all(|other| other == seat || self.is_absent(other)) {
            return Err(Refusal::NobodyLeft);
        }
        if is_absent == self.is_absent(seat) {
            return Ok(Vec::new());
        }
        let mut facts = vec![Fact::Absent(seat, is_absent)];
        if self.next() == Next::Count && self.round()?.ballots[seat.index()] != Ballot::default() {
            facts.push(Fact::Ballot(seat, Ballot::default()));
        }
        Ok(facts)
    }

    /// What a seat has sent stays hidden, so a seat that is ready cannot be taken over.
    pub(in crate::inscription) fn take_over(&self, seat: Seat) -> Decision {
        if !matches!(self.next(), Next::Fight | Next::Count) {
            return Err(Refusal::NotNow);
        }
        if self.view(Actor::Table).is_ready(seat) {
            return Err(Refusal::SentAlready);
        }
        let is_new = !self.round()?.taken_over.contains(&seat);
        Ok(if is_new { vec![Fact::TakenOver(seat)] } else { Vec::new() })
    }

    /// Whether everybody has heard a strength or a vote of that seat in the open round.
    pub(in crate::inscription) fn has_announced(&self, seat: Seat) -> bool {
        let Ok(round) = self.round() else { return false };
        let ballot = round.ballots[seat.index()];
        round.strengths[seat.index()].iter().any(Option::is_some)
            || round.musters[seat.index()]
                .iter()
                .any(|muster| muster.aloud && muster.nodes.is_some())
            || ((!ballot.secret || round.taken_over.contains(&seat)) && ballot.votes > 0)
    }

    /// Whether somebody holds a relic that the others may not know of.
    pub fn has_hidden_relics(&self) -> bool {
        let mut relics = self.seats.iter().flat_map(|seat| &seat.relics);
        self.phase == Phase::Playing && self.seats.len() > 1 && relics.any(|relic| !relic.played)
    }

    /// Whether a seat's own screen shows anything now that the others may not see.
    pub fn keeps_secrets_for(&self, seat: Seat) -> bool {
        let table = self.view(Actor::Table);
        let has_sent = matches!(self.next(), Next::Fight | Next::Count) && table.is_ready(seat);
        let is_hidden = |claim: &Claim| claim.seat == Some(seat) && !table.sees(claim);
        let has_marked = self.ledger(seat).entries().iter().any(|entry| entry.at == self.now());
        let has_any = self.seats[seat.index()].relics.iter().any(|relic| !relic.played)
            || (has_sent && !self.has_announced(seat))
            || self.claims.iter().any(is_hidden)
            || (has_marked && !table.sheets_are_public());
        has_any && self.phase == Phase::Playing && self.seats.len() > 1
    }
}

impl View<'_> {
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.game.is_absent(seat)
    }

    /// Whether the table enters that seat's numbers in the open round, for all to see.
    pub fn is_entered_aloud(&self, seat: Seat) -> bool {
        self.game.has_announced(seat)
            || self.round().is_some_and(|round| round.taken_over.contains(&seat))
    }

    /// Whether anybody's strength or vote has been heard in the open round.
    pub fn has_heard_a_number(&self) -> bool {
        self.seats().any(|seat| self.game.has_announced(seat))
    }
}
