//! The agenda phase: votes, elections, ties, and the laws in play.

use super::awards::Prediction;
use super::holdings::{Leader, Standing};
use super::payment::{Funds, cover};
use super::receipts::Reason;
use super::{Decision, Fact, Phase, Refusal, Rigor, STRATEGY_CARDS, Table};
use crate::imperium::catalog;
use crate::imperium::catalog::{Back, Election, Tile};
use crate::imperium::factions::Quirk;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

pub const MAX_VOTES: u8 = 99;

/// An agenda as it was put to the vote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    pub name: String,
    pub election: Election,
    pub law: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    For,
    Against,
    Player(Seat),
    StrategyCard(u8),
    /// A planet, a law or a secret objective.
    Named(String),
}

/// One seat's votes. Without a choice it is an abstention.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ballot {
    pub choice: Option<Choice>,
    pub votes: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    pub motion: Motion,
    /// Each seat's ballot, once it has voted.
    pub ballots: Vec<Option<Ballot>>,
    pub predictions: Vec<Prediction>,
    pub outcome: Option<Choice>,
    /// What the outcome gives has been given.
    pub awarded: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Law {
    pub name: String,
    pub outcome: Choice,
}

impl Table {
    /// The seats from the Speaker's left, but a faction that votes first leads. A faction that
    /// never votes and a player who has been executed are left out.
    pub fn voting_order(&self) -> Vec<Seat> {
        let mut order = self.clockwise_from(self.speaker.index() + 1);
        let is_executed = |seat| {
            self.votes_held.iter().any(|vote| {
                vote.motion.name == "Public Execution" && vote.outcome == Some(Choice::Player(seat))
            })
        };
        order.retain(|&seat| !self.has_quirk(seat, Quirk::CannotVote) && !is_executed(seat));
        order.sort_by_key(|&seat| !self.has_quirk(seat, Quirk::VotesFirst));
        order
    }

    /// The riders that have been played on the present vote.
    pub(super) fn predictions(&self) -> impl Iterator<Item = &Prediction> {
        self.vote.iter().flat_map(|vote| &vote.predictions)
    }

    pub fn may_vote(&self, seat: Seat) -> bool {
        let has_predicted = self.predictions().any(|prediction| prediction.seat == seat);
        self.voting_order().contains(&seat) && !has_predicted
    }

    /// The seats that have yet to vote, in their order.
    pub(super) fn awaited_voters(&self) -> impl Iterator<Item = Seat> {
        let is_awaited = |seat: &Seat| {
            self.vote.as_ref().is_some_and(|vote| vote.ballots[seat.index()].is_none())
        };
        self.voting_order().into_iter().filter(is_awaited).filter(|&seat| self.may_vote(seat))
    }

    /// What its faction adds to any votes that a seat casts.
    pub fn extra_votes(&self, seat: Seat) -> u8 {
        let is_banned = self.prophecy && self.has_one_vote_each();
        if self.has_quirk(seat, Quirk::VotesFirst) && !is_banned {
            self.clockwise_from(0).len() as u8
        } else {
            0
        }
    }

    pub fn has_one_vote_each(&self) -> bool {
        self.is_law("Representative Government")
    }

    /// The planets that a seat has exhausted for its ballot on the open agenda.
    pub fn voted_with(&self, seat: Seat) -> Vec<String> {
        self.receipts_for(seat, &Reason::Vote)
            .into_iter()
            .flat_map(|changes| &changes.planets)
            .map(|(name, _)| name.clone())
            .collect()
    }

    /// The planets to exhaust for that many votes. The `ticked` ones are used first, as far as they
    /// are needed, and then the others that waste least.
    pub fn planets_for_votes(&self, seat: Seat, ticked: &[String], votes: u8) -> Vec<String> {
        let funds = |(name, votes): (&'static String, u8)| {
            let resources = catalog().planet(name).map_or(0, |(_, card)| card.resources);
            Funds { planet: name, gives: votes.into(), forgoes: resources.into() }
        };
        let (first, others): (Vec<Funds>, Vec<Funds>) = self
            .voting_planets(seat)
            .into_iter()
            .map(funds)
            .partition(|funds| ticked.iter().any(|name| name == funds.planet));
        let left = u32::from(votes).saturating_sub(first.iter().map(|funds| funds.gives).sum());
        [cover(first, votes.into()), cover(others, left)].concat()
    }

    /// The planets that a seat can vote with, each with how many votes it gives. Those of a ballot
    /// that can still be mended are among them. It is empty unless planets are tracked.
    pub fn voting_planets(&self, seat: Seat) -> Vec<(&'static String, u8)> {
        let has_commander =
            self.holdings[seat.index()].standing(Leader::Commander) == Standing::Ready;
        let more = u8::from(has_commander && self.has_quirk(seat, Quirk::CommanderAddsVotes));
        let planets = if self.tracks_planets() && !self.has_one_vote_each() {
            self.planets_of(seat)
        } else {
            Vec::new()
        };
        let cast = self.voted_with(seat);
        let ready = planets
            .into_iter()
            .filter(|(card, listed)| !listed.exhausted || cast.contains(&card.name));
        let votes = ready
            .map(|(card, listed)| (&card.name, listed.values(card).influence.saturating_add(more)));
        votes.filter(|(_, votes)| *votes > 0).collect()
    }

    /// The most votes that a seat can cast. It is `None` if that depends on planets, and they are
    /// not tracked.
    pub fn available_votes(&self, seat: Seat) -> Option<u32> {
        if self.has_one_vote_each() {
            return Some(1 + u32::from(self.extra_votes(seat)));
        }
        let own: u32 = self.voting_planets(seat).iter().map(|(_, votes)| u32::from(*votes)).sum();
        self.tracks_planets()
            .then(|| if own > 0 { own + u32::from(self.extra_votes(seat)) } else { 0 })
    }

    /// The agendas that can come up: all but the laws in play.
    pub fn agenda_deck(&self) -> Vec<&'static catalog::Agenda> {
        let cards = catalog().agendas(self.prophecy);
        cards.filter(|card| self.laws.iter().all(|law| law.name != card.name)).collect()
    }

    /// What can be voted for. Planets that players have listed come first.
    pub fn choices(&self, election: Election) -> Vec<Choice> {
        let planets = |eligible: &dyn Fn(&Tile, &catalog::Planet) -> bool| {
            let mut planets = self.planets_in_play();
            planets.retain(|(tile, card)| eligible(tile, card));
            planets.sort_by_key(|&(_, card)| (self.owner_of(&card.name).is_none(), &card.name));
            planets.iter().map(|(_, card)| Choice::Named(card.name.clone())).collect()
        };
        match election {
            Election::ForOrAgainst => vec![Choice::For, Choice::Against],
            Election::Player => self.clockwise_from(0).into_iter().map(Choice::Player).collect(),
            Election::Planet => planets(&|_, _| true),
            Election::PlanetWith(kind) => planets(&|_, card| {
                let listed = self.planets.get(&card.name);
                listed.map_or(card.kind == Some(kind), |listed| listed.has_trait(card, kind))
            }),
            Election::OutlyingPlanet => {
                planets(&|tile, _| tile.back != Back::Green && tile.number != Tile::MECATOL)
            }
            Election::Law => self.laws.iter().map(|law| Choice::Named(law.name.clone())).collect(),
            Election::ScoredSecret => {
                self.all_scored_secrets().cloned().map(Choice::Named).collect()
            }
            Election::StrategyCard => STRATEGY_CARDS.map(Choice::StrategyCard).collect(),
            Election::Hidden => {
                use Election::{ForOrAgainst, Law, Planet, Player, ScoredSecret, StrategyCard};
                let elections = [ForOrAgainst, Player, Law, ScoredSecret, StrategyCard, Planet];
                elections.into_iter().flat_map(|election| self.choices(election)).collect()
            }
        }
    }

    /// What can be voted for in the present vote.
    pub fn vote_choices(&self) -> Vec<Choice> {
        self.vote.as_ref().map(|vote| self.choices(vote.motion.election)).unwrap_or_default()
    }

    /// Each choice that has votes, the most first.
    pub fn tally(&self) -> Vec<(Choice, u32)> {
        let mut tally: Vec<(Choice, u32)> = Vec::new();
        for ballot in self.vote.iter().flat_map(|vote| &vote.ballots).flatten() {
            let Some(choice) = &ballot.choice else { continue };
            match tally.iter_mut().find(|(other, _)| other == choice) {
                Some((_, votes)) => *votes += u32::from(ballot.votes),
                None => tally.push((choice.clone(), ballot.votes.into())),
            }
        }
        tally.sort_by_key(|(choice, votes)| (std::cmp::Reverse(*votes), *choice != Choice::For));
        tally
    }

    /// The choices with the most votes. Where nobody voted, all are tied.
    pub fn leading_choices(&self) -> Vec<Choice> {
        let tally = self.tally();
        let Some(&(_, most)) = tally.first() else { return self.vote_choices() };
        tally.into_iter().filter(|&(_, votes)| votes == most).map(|(choice, _)| choice).collect()
    }

    pub(super) fn open_vote(&self) -> Result<&Vote, Refusal> {
        self.vote.as_ref().filter(|vote| vote.outcome.is_none()).ok_or(Refusal::NotNow)
    }

    pub(super) fn put_to_the_vote(&self, rigor: Rigor, name: &str) -> Decision {
        Refusal::NotNow.unless(self.phase == Phase::Agenda)?;
        let is_undecided = self.vote.as_ref().is_none_or(|vote| vote.outcome.is_none());
        rigor.demands(is_undecided, Refusal::NotNow)?;
        let mut booking = self.book();
        booking.extend(self.open_the_vote(name)?);
        for seat in self.seats() {
            booking.refund_all(seat, |reason| *reason == Reason::Vote);
        }
        Ok(booking.facts)
    }

    pub(super) fn open_the_vote(&self, name: &str) -> Decision {
        let card = self.agenda_deck().into_iter().find(|card| card.name == name);
        let card = card.ok_or_else(|| Refusal::NotInThisGame(name.into()))?;
        Refusal::NotAnOutcome.unless(!self.choices(card.vote).is_empty())?;
        let motion = Motion { name: name.into(), election: card.vote, law: card.law };
        Ok(vec![Fact::Moved(motion), Fact::Turn(self.voting_order().first().copied())])
    }

    /// A ballot that is in already may be mended until the vote is resolved.
    pub(super) fn cast(
        &self,
        rigor: Rigor,
        seat: Seat,
        mut ballot: Ballot,
        planets: Vec<String>,
    ) -> Decision {
        let vote = self.open_vote()?;
        rigor.demands(self.may_vote(seat) || ballot.choice.is_none(), Refusal::CannotVote)?;
        if vote.ballots[seat.index()].is_none() {
            self.is_turn_of(rigor, seat)?;
        }
        Refusal::BadAmount.unless(ballot.votes <= MAX_VOTES)?;
        rigor.demands(
            ballot.votes <= 1 || !(self.prophecy && self.has_one_vote_each()),
            Refusal::OneVote,
        )?;
        Refusal::NoVotes.unless(ballot.votes > 0 || ballot.choice.is_none())?;
        if let Some(choice) = &ballot.choice {
            let election =
                if rigor == Rigor::Override { Election::Hidden } else { vote.motion.election };
            Refusal::NotAnOutcome.unless(self.choices(election).contains(choice))?;
            ballot.votes += self.extra_votes(seat);
        } else {
            ballot.votes = 0;
        }
        let planets = if ballot.votes > 0 { planets } else { Vec::new() };
        let mut booking = self.book();
        booking.push(Fact::Voted(seat, ballot));
        booking.refund_all(seat, |reason| *reason == Reason::Vote);
        for name in planets {
            booking.exhaust(rigor, seat, &name)?;
        }
        booking.close_if_changed(seat, Reason::Vote);
        let next = booking.awaited_voters().next();
        if next != self.turn {
            booking.push(Fact::Turn(next));
        }
        Ok(booking.facts)
    }

    pub(super) fn decide_tie(&self, rigor: Rigor, choice: Choice) -> Decision {
        self.open_vote()?;
        Refusal::NotAnOutcome.unless(self.choices(Election::Hidden).contains(&choice))?;
        rigor.demands(self.turn.is_none(), self.out_of_turn())?;
        rigor.demands(self.leading_choices().contains(&choice), Refusal::NotAnOutcome)?;
        Ok(vec![self.resolution(choice)])
    }

    pub(super) fn resolution(&self, choice: Choice) -> Fact {
        let enacted =
            self.vote.as_ref().is_some_and(|vote| vote.motion.law) && choice != Choice::Against;
        Fact::Resolved(choice, enacted)
    }

    pub(super) fn legislate(&mut self, fact: &Fact) {
        match (fact, &mut self.vote) {
            (Fact::Moved(motion), _) => {
                self.vote = Some(Vote {
                    motion: motion.clone(),
                    ballots: vec![None; self.players.len()],
                    predictions: Vec::new(),
                    outcome: None,
                    awarded: false,
                })
            }
            (Fact::Voted(seat, ballot), Some(vote)) => {
                vote.ballots[seat.index()] = Some(ballot.clone())
            }
            (Fact::Resolved(choice, enacted), Some(vote)) => {
                vote.outcome = Some(choice.clone());
                self.votes_held.push(vote.clone());
                self.turn = None;
                if let Some(round) = self.rounds.last_mut() {
                    round.agendas.push(vote.motion.name.clone());
                }
                if *enacted {
                    self.laws.push(Law { name: vote.motion.name.clone(), outcome: choice.clone() });
                }
            }
            (Fact::Predicted(seat, rider, choice), Some(vote)) => {
                vote.predictions.retain(|prediction| prediction.rider != *rider);
                if let Some(choice) = choice.clone() {
                    vote.predictions.push(Prediction { seat: *seat, rider: rider.clone(), choice });
                }
            }
            (Fact::Awarded, Some(vote)) => vote.awarded = true,
            (Fact::AgendaClosed, _) => {
                self.vote = None;
                self.turn = None;
                self.agendas_closed = self.agendas_closed.saturating_add(1);
            }
            (Fact::Repealed(name), _) => self.laws.retain(|law| law.name != *name),
            _ => {}
        }
    }
}
