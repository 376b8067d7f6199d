//! Councils: ballots, the count, and the dice that break ties.

use super::dice::roll_black;
use crate::inscription::chance::Stream;
use crate::inscription::decide::Decision;
use crate::inscription::game_box::Agenda;
use crate::inscription::{Dealer, Fact, Game, GameBox, Name, Refusal, Resource, Stage};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

pub const MAX_VOTES: u8 = 99;

/// Which way a council's vote goes. A ballot is cast for one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoteResult {
    Pass,
    Fail,
}

/// A ballot with no votes is an abstention. Against the AI a ballot has no side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ballot {
    pub side: Option<VoteResult>,
    /// All the votes cast, including the free ones.
    pub votes: u8,
    /// How many of the votes are not taken from stock.
    #[serde(default)]
    pub free: u8,
    /// Cast by the seat itself, or for a seat with a pad, and not shown until the count.
    #[serde(default)]
    pub secret: bool,
}

impl Ballot {
    pub fn paid(&self) -> u8 {
        self.votes.saturating_sub(self.free)
    }
}

/// The agenda under discussion. Against the AI, `first` gives its Pass and `counter` its Fail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Docket {
    pub first: Name,
    pub counter: Option<Name>,
}

impl Docket {
    /// What a player resolves who has `won` against the AI, or not. The box must know the star.
    pub fn against_ai<'a>(
        &self,
        game_box: &'a GameBox,
        won: bool,
    ) -> Option<(&'a Agenda, VoteResult)> {
        let first = game_box.agenda(&self.first)?;
        if won == first.star_on_pass? {
            Some((first, VoteResult::Pass))
        } else {
            Some((game_box.agenda(self.counter.as_ref()?)?, VoteResult::Fail))
        }
    }
}

/// How a council ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Verdict {
    Table { outcome: VoteResult, die: Option<Resource> },
    Ai { track: u8, die: Resource, votes: u8 },
}

/// The rolls that pick one of the players tied for most votes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RollOff {
    /// Empty when the table rolled its own dice.
    pub rolls: Vec<Vec<(Seat, Resource)>>,
    pub winner: Seat,
}

/// Whether a ballot earns the positive outcome against the AI. Equal votes do not.
pub fn beats_ai(ballot: Ballot, ai_votes: u8) -> bool {
    ballot.votes > ai_votes
}

/// On how many of its die's six faces that many votes beat an AI with `track` votes.
pub fn sixths_to_beat_ai(votes: u8, track: u8) -> u8 {
    [0, 3, 5, 6][usize::from(votes.saturating_sub(track).min(3))]
}

pub fn votes_for(ballots: &[Ballot], outcome: VoteResult) -> u16 {
    let in_favor = ballots.iter().filter(|ballot| ballot.side == Some(outcome));
    in_favor.map(|ballot| u16::from(ballot.votes)).sum()
}

impl Game {
    /// What the app deals for a stage's council.
    pub(in crate::inscription) fn deal_docket(&self, stage: Stage) -> Option<Docket> {
        let agendas = self.game_box.agendas.iter().filter(|agenda| agenda.stage == stage);
        let deck = self.chance(Stream::Agendas(stage)).shuffled(agendas);
        let first = deck.first()?;
        let counter = deck.iter().find(|agenda| self.has_ai() && agenda.group != first.group);
        let counter = counter.map(|agenda| agenda.name.clone());
        Some(Docket { first: first.name.clone(), counter })
    }

    /// Closes the vote. With the table's dice, a verdict that needs a die waits for it.
    pub(in crate::inscription) fn count_votes(&self) -> Decision {
        let round = self.round()?;
        let ballot = |seat: Seat| round.ballots[seat.index()];
        let is_missing =
            |&seat: &Seat| self.mirrors(seat) && !self.is_absent(seat) && !ballot(seat).secret;
        let lacks_side = |&seat: &Seat| ballot(seat).side.is_none() && ballot(seat).votes > 0;
        if let Some(seat) = self.seat_ids().find(is_missing) {
            return Err(Refusal::BallotMissing(seat));
        }
        if self.has_ai() {
            self.ai_number().ok_or(Refusal::AiNumberMissing)?;
        } else if let Some(seat) = self.seat_ids().find(lacks_side) {
            return Err(Refusal::BallotWithoutSide(seat));
        }
        let stream = Stream::CouncilDie(round.event.stage());
        let die = (self.setup.dice == Dealer::App).then(|| roll_black(&mut self.chance(stream)));
        let mut facts = [vec![Fact::Counted], self.open_ballots(round)].concat();
        facts.extend(self.verdict(die)?);
        Ok(facts)
    }

    /// The facts that end the council, or none while they depend on a missing die.
    pub(in crate::inscription) fn verdict(&self, die: Option<Resource>) -> Decision {
        let ballots = &self.round()?.ballots;
        let verdict = if self.has_ai() {
            let track = self.ai_number().ok_or(Refusal::AiNumberMissing)?;
            // Material adds no votes, influence one, research two.
            die.map(|die| Verdict::Ai { track, die, votes: track.saturating_add(die as u8) })
        } else {
            match votes_for(ballots, VoteResult::Pass).cmp(&votes_for(ballots, VoteResult::Fail)) {
                Ordering::Greater => Some(Verdict::Table { outcome: VoteResult::Pass, die: None }),
                Ordering::Less => Some(Verdict::Table { outcome: VoteResult::Fail, die: None }),
                Ordering::Equal => die.map(|die| {
                    let passes = die == Resource::Material;
                    let outcome = if passes { VoteResult::Pass } else { VoteResult::Fail };
                    Verdict::Table { outcome, die: Some(die) }
                }),
            }
        };
        Ok(verdict.map(Fact::Decided).into_iter().collect())
    }

    /// The players who cast the most votes in this round's council.
    pub(in crate::inscription) fn top_voters(&self) -> Vec<Seat> {
        let Ok(round) = self.round() else { return Vec::new() };
        let votes = |seat: &Seat| round.ballots[seat.index()].votes;
        let most = self.seat_ids().map(|seat| votes(&seat)).max();
        self.seat_ids().filter(|seat| Some(votes(seat)) == most && !self.is_absent(*seat)).collect()
    }

    /// Breaks a tie for most votes. `named` is the winner of a roll-off that the table rolled
    /// itself.
    pub(in crate::inscription) fn roll_off(&self, named: Option<Seat>) -> Decision {
        let tied = self.top_voters();
        if tied.len() < 2 || self.has_ai() || named.is_some_and(|seat| !tied.contains(&seat)) {
            return Err(Refusal::NoTieForMostVotes);
        }
        if let Some(winner) = named {
            return Ok(vec![Fact::RolledOff(RollOff { rolls: Vec::new(), winner })]);
        }
        let mut chance = self.chance(Stream::RollOff(self.round()?.event.stage()));
        let mut rolls = Vec::new();
        loop {
            let roll: Vec<(Seat, Resource)> =
                tied.iter().map(|&seat| (seat, roll_black(&mut chance))).collect();
            let hits = roll.iter().filter(|(_, face)| *face == Resource::Influence);
            let hits: Vec<Seat> = hits.map(|&(seat, _)| seat).collect();
            rolls.push(roll);
            if let [winner] = hits[..] {
                return Ok(vec![Fact::RolledOff(RollOff { rolls, winner })]);
            }
        }
    }
}
