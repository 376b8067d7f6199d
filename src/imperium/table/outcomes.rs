//! What the outcomes of agendas and right predictions do to counters, planets, laws and the Speaker.
//! `awards.rs` has their points.

use super::agenda::{Choice, Vote};
use super::holdings::Change;
use super::holdings::Counter::{Fleet, Strategy, Tactic, TradeGoods};
use super::planets::ListedPlanet;
use super::receipts::Booking;
use super::{Fact, Table};
use crate::imperium::catalog::{Planet, Trait};
use crate::journal::Seat;

/// The most tokens in a fleet pool under Fleet Regulations.
pub(super) const REGULATED_FLEET: u8 = 4;

impl Vote {
    /// Whether its outcome changes something tracked in a way that the players choose, or that
    /// depends on the board.
    pub fn is_entered_by_hand(&self) -> bool {
        use Choice::{Against, For};
        let Some(outcome) = &self.outcome else { return false };
        match self.motion.name.as_str() {
            "Clandestine Operations" | "Ixthian Artifact" | "Swords to Plowshares" => {
                *outcome == For
            }
            "Anti-Intellectual Revolution" | "Checks and Balances" => *outcome == Against,
            "Archived Secret"
            | "Classified Document Leaks"
            | "Colonial Redistribution"
            | "Compensated Disarmament"
            | "Covert Legislation"
            | "Galactic Crisis Pact"
            | "Minister of Antiques"
            | "Research Grant Reallocation"
            | "Search Warrant"
            | "Wormhole Research" => true,
            _ => false,
        }
    }

    /// Whether the players choose planets for it as the next round opens.
    pub fn is_due_next_round(&self) -> bool {
        self.is_entered_by_hand()
            && matches!(
                self.motion.name.as_str(),
                "Anti-Intellectual Revolution" | "Checks and Balances"
            )
    }

    pub fn voters_for(&self, choice: &Choice) -> Vec<Seat> {
        let chose_it = |seat: &Seat| {
            self.ballots[seat.index()]
                .as_ref()
                .is_some_and(|ballot| ballot.choice.as_ref() == Some(choice))
        };
        Seat::all(self.ballots.len()).filter(chose_it).collect()
    }
}

impl Booking {
    pub fn carry_out(&mut self, vote: &Vote, outcome: &Choice) {
        use Choice::{Against, For, Named, Player};
        let agenda = vote.motion.name.as_str();
        for seat in self.clockwise_from(self.speaker.index()) {
            let fleet = self.held(seat, Fleet);
            match (agenda, outcome) {
                ("Economic Equality", For) => self.set(seat, TradeGoods, 5),
                ("Economic Equality", Against) => self.set(seat, TradeGoods, 0),
                ("Fleet Regulations", For) => self.set(seat, Fleet, fleet.min(REGULATED_FLEET)),
                ("Fleet Regulations", Against) => self.count(seat, Fleet, 1),
                ("Clandestine Operations", Against) => self.count(seat, Fleet, -1),
                ("Articles of War", Against) if vote.voters_for(&For).contains(&seat) => {
                    self.count(seat, TradeGoods, 3)
                }
                ("Armed Forces Standardization", &Player(elected)) if elected == seat => {
                    for (pool, count) in [(Tactic, 3), (Fleet, 3), (Strategy, 2)] {
                        self.set(seat, pool, count);
                    }
                }
                ("Public Execution", &Player(elected))
                    if elected == seat && self.speaker == seat =>
                {
                    self.push(Fact::Speaker(self.clockwise_from(seat.index() + 1)[0]));
                }
                _ => {}
            }
        }
        let repealed = match (agenda, outcome) {
            ("New Constitution", For) => self.laws.iter().map(|law| law.name.clone()).collect(),
            ("Judicial Abolishment" | "Miscount Disclosed", Named(law)) => vec![law.clone()],
            _ => Vec::new(),
        };
        for law in repealed {
            self.extend(self.repeal(law).unwrap_or_default());
        }
        self.reward_the_right(vote, outcome);
    }

    fn reward_the_right(&mut self, vote: &Vote, outcome: &Choice) {
        let mut backers = vote.voters_for(outcome);
        for prediction in vote.predictions.iter().filter(|prediction| prediction.choice == *outcome)
        {
            let seat = prediction.seat;
            backers.push(seat);
            match prediction.rider.as_str() {
                "Leadership Rider" => self.count(seat, Tactic, 3),
                "Trade Rider" => self.count(seat, TradeGoods, 5),
                "Keleres Rider" => self.count(seat, TradeGoods, 2),
                "Politics Rider" if self.speaker != seat => self.push(Fact::Speaker(seat)),
                "Sanction" => {
                    for voter in vote.voters_for(outcome) {
                        self.count(voter, Fleet, -1);
                    }
                }
                _ => {}
            }
        }
        if let Some(nomad) = backers.into_iter().find(|&seat| self.has_card(seat, "Future Sight")) {
            self.count(nomad, TradeGoods, 1);
        }
    }
}

impl Table {
    /// The planets that this phase's agendas exhaust as the next round opens.
    pub(super) fn exhausted_by_agendas(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (vote, seat) in
            self.votes_held.iter().flat_map(|vote| self.seats().map(move |seat| (vote, seat)))
        {
            let is_hit = |card: &Planet, listed: &ListedPlanet| match (
                vote.motion.name.as_str(),
                &vote.outcome,
            ) {
                ("Arms Reduction", Some(Choice::Against)) => listed.specialty(card).is_some(),
                ("Representative Government", Some(Choice::Against)) => {
                    listed.has_trait(card, Trait::Cultural)
                        && vote.voters_for(&Choice::Against).contains(&seat)
                }
                ("New Constitution", Some(Choice::For)) => self
                    .home_of(seat)
                    .is_some_and(|home| home.planets.iter().any(|planet| planet.name == card.name)),
                _ => false,
            };
            for (card, _) in
                self.planets_of(seat).into_iter().filter(|(card, listed)| is_hit(card, listed))
            {
                facts.push(Fact::Tracked(seat, Change::Exhaust(card.name.clone(), true)));
            }
        }
        facts
    }
}
