//! Riders, and the points and attachments that an agenda's outcome gives.

use super::agenda::{Choice, Vote};
use super::holdings::Change;
use super::points::Source;
use super::{Decision, Fact, Imperium, Refusal, Table};
use crate::imperium::catalog::{Deck, Payee, Rider, catalog};
use crate::journal::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub seat: Seat,
    pub rider: String,
    pub choice: Choice,
}

pub const GALACTIC_THREAT: &str = "Galactic Threat";

impl Table {
    /// The riders that a seat can play on the open vote. An ability that takes a vote's place is
    /// its faction's own, and serves once in a phase.
    pub fn riders_for(&self, seat: Seat) -> Vec<&'static Rider> {
        let is_played =
            |rider: &&Rider| self.predictions().any(|played| played.rider == rider.name);
        let is_barred = |rider: &&Rider| {
            let is_spent = || {
                self.votes_held
                    .iter()
                    .flat_map(|vote| &vote.predictions)
                    .any(|played| played.rider == rider.name)
            };
            rider.name == GALACTIC_THREAT
                && (rider.faction != self.players[seat.index()].faction || is_spent())
        };
        let in_game = catalog().riders.iter().filter(|rider| self.admits(&rider.faction));
        in_game.filter(|rider| !is_played(rider) && !is_barred(rider)).collect()
    }

    pub fn right_predictions(&self) -> impl Iterator<Item = &Prediction> {
        let outcome = self.vote.as_ref().and_then(|vote| vote.outcome.as_ref());
        self.predictions().filter(move |prediction| Some(&prediction.choice) == outcome)
    }

    /// The points that an outcome gives, and the law that it attaches.
    fn points_for(&self, vote: &Vote, outcome: &Choice) -> Vec<Fact> {
        let agenda = &vote.motion.name;
        let players = self.clockwise_from(self.speaker.index());
        let those = |counts: &dyn Fn(Seat) -> bool| {
            players.iter().copied().filter(|&seat| counts(seat)).collect()
        };
        let voted_for = |seat: Seat| vote.voters_for(&Choice::For).contains(&seat);
        let totals = || players.iter().map(|&seat| self.total(seat));
        let owner = match outcome {
            Choice::Named(planet) => self.owner_of(planet).map(|seat| (seat, planet)),
            _ => None,
        };
        let (seats, points): (Vec<Seat>, i8) = match (catalog().payee(agenda), outcome) {
            (Some(Payee::Elected | Payee::ElectedWhileLaw), Choice::Player(seat)) => {
                (vec![*seat], 1)
            }
            (Some(Payee::Controller), _) => (Vec::from_iter(owner.map(|(seat, _)| seat)), 1),
            (Some(Payee::ForVoters), Choice::For) => (those(&voted_for), 1),
            (Some(Payee::ForVoters), _) => {
                (those(&|seat| voted_for(seat) && self.total(seat) > 0), -1)
            }
            (Some(Payee::LeaderOrLast), Choice::For) => {
                (those(&|seat| Some(self.total(seat)) == totals().max()), 1)
            }
            (Some(Payee::LeaderOrLast), _) => {
                (those(&|seat| Some(self.total(seat)) == totals().min()), 1)
            }
            _ => (Vec::new(), 0),
        };
        let entry =
            |seat, card: &String, points| self.entry(seat, Source::Card(card.clone()), points);
        let mut facts = Vec::from_iter(seats.into_iter().map(|seat| entry(seat, agenda, points)));
        let pays = |prediction: &&Prediction| {
            catalog().riders.iter().any(|rider| rider.point && rider.name == prediction.rider)
        };
        for prediction in self.right_predictions().filter(pays) {
            facts.push(entry(prediction.seat, &prediction.rider, 1));
        }
        if let Some((seat, planet)) = owner
            && catalog().attachments.iter().any(|card| card.name == *agenda)
        {
            let attached = Change::Attachment(planet.clone(), agenda.clone(), true);
            facts.push(Fact::Tracked(seat, attached));
        }
        facts
    }

    pub(super) fn repeal(&self, name: String) -> Decision {
        Refusal::Unknown.unless(self.laws.iter().any(|law| law.name == name))?;
        let source = Source::Card(name.clone());
        let takes_a_point = catalog().payee(&name) == Some(Payee::ElectedWhileLaw);
        let mut facts = vec![Fact::Repealed(name.clone())];
        for (planet, listed) in &self.planets {
            if listed.attachments.contains(&name) {
                let detached = Change::Attachment(planet.clone(), name.clone(), false);
                facts.push(Fact::Tracked(listed.owner.unwrap_or(self.speaker), detached));
            }
        }
        if takes_a_point && let Some(holder) = self.scorer_of(&source) {
            facts.push(self.entry(holder, source, -1));
        }
        Ok(facts)
    }
}

impl Imperium {
    /// What the outcome gives and takes, until that has been done.
    pub fn awards(&self) -> Vec<Fact> {
        let Some(vote @ Vote { outcome: Some(outcome), awarded: false, .. }) = &self.table.vote
        else {
            return Vec::new();
        };
        let mut booking = self.table.book();
        booking.extend(self.table.points_for(vote, outcome));
        booking.carry_out(vote, outcome);
        if vote.motion.name == "Incentive Program" {
            booking.extend(self.reveal(
                if *outcome == Choice::For { Deck::StageOne } else { Deck::StageTwo },
                true,
                0,
            ));
        }
        booking.facts
    }

    pub(super) fn award(&self) -> Decision {
        let mut facts = self.awards();
        Refusal::NotNow.unless(!facts.is_empty())?;
        facts.push(Fact::Awarded);
        if let Some(Vote { motion, outcome: Some(Choice::Named(law)), .. }) = &self.table.vote
            && motion.name == "Miscount Disclosed"
        {
            facts.extend(self.with(&facts).table.open_the_vote(law).unwrap_or_default());
        }
        Ok(facts)
    }

    /// Plays a rider, or without a choice takes it back. Whoever predicts is passed over in the
    /// vote.
    pub(super) fn predict(&self, seat: Seat, rider: String, choice: Option<Choice>) -> Decision {
        let table = &self.table;
        let vote = table.open_vote()?;
        if let Some(choice) = &choice {
            let is_playable = table.riders_for(seat).iter().any(|card| card.name == rider);
            Refusal::NotInThisGame(rider.clone()).unless(is_playable)?;
            Refusal::NotAnOutcome.unless(table.vote_choices().contains(choice))?;
            let ballot = vote.ballots[seat.index()].as_ref();
            Refusal::HasVoted.unless(ballot.is_none_or(|ballot| ballot.votes == 0))?;
        } else {
            let is_it = |played: &Prediction| played.seat == seat && played.rider == rider;
            Refusal::NotHeld.unless(table.predictions().any(is_it))?;
        }
        let mut facts = vec![Fact::Predicted(seat, rider, choice)];
        let next = self.with(&facts).table.awaited_voters().next();
        if next != table.turn {
            facts.push(Fact::Turn(next));
        }
        Ok(facts)
    }
}
