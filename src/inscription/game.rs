//! The state of a game, and how facts change it. Its fields are closed to the layers above,
//! which read a [`View`](super::View).

use super::Player;
use super::chance::{Chance, Stream};
use super::ledger::Muster;
use super::score::{ScoreToBeat, Standing};
use super::seat::SeatState;
use super::sheets::Stroke;
use super::sheets::layout::MAX_CELLS;
use super::table::council::{Ballot, Docket, RollOff, Verdict};
use super::table::dice::Dice;
use super::table::events::Event;
use super::table::goals::{Claim, Goal};
use super::table::war::War;
use super::{Command, Fact, GameBox, MAX_SEATS, Moment, Name, Refusal, Resource, Setup};
use crate::journal::{Actor, Hold, Rules, Seat};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Preparing,
    Playing,
    LastCall,
    Scoring,
    Finished,
}

/// One event card and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub event: Event,
    /// The dice are `None` until they are rolled.
    pub dice: Option<Dice>,
    pub war: Option<War>,
    pub docket: Option<Docket>,
    pub counted: bool,
    pub verdict: Option<Verdict>,
    pub roll_off: Option<RollOff>,
    pub(super) ai_number: Option<u8>,
    pub(super) strengths: [[Option<u8>; 2]; MAX_SEATS],
    pub(super) musters: [[Muster; 2]; MAX_SEATS],
    pub(super) ballots: [Ballot; MAX_SEATS],
    /// The seats whose numbers the table enters, although they have a phone.
    pub(super) taken_over: Vec<Seat>,
}

impl Round {
    fn new(event: Event) -> Self {
        Round {
            event,
            dice: None,
            war: None,
            docket: None,
            counted: false,
            verdict: None,
            roll_off: None,
            ai_number: None,
            strengths: Default::default(),
            musters: Default::default(),
            ballots: Default::default(),
            taken_over: Vec::new(),
        }
    }

    fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Rolled(dice) | Fact::DiceEntered(dice) => self.dice = Some(*dice),
            Fact::AiNumber(number) => self.ai_number = *number,
            Fact::Strength(seat, side, strength) => {
                self.strengths[seat.index()][*side as usize] = *strength
            }
            Fact::Mustered(seat, side, muster) => {
                self.musters[seat.index()][*side as usize] = *muster;
                self.strengths[seat.index()][*side as usize] = None;
            }
            Fact::Fought(war) => self.war = Some(war.clone()),
            Fact::Docket(docket) => self.docket = Some(docket.clone()),
            Fact::Ballot(seat, ballot) => self.ballots[seat.index()] = *ballot,
            Fact::TakenOver(seat) => self.taken_over.push(*seat),
            Fact::Counted => self.counted = true,
            Fact::Decided(verdict) => self.verdict = Some(*verdict),
            Fact::RolledOff(roll_off) => self.roll_off = Some(roll_off.clone()),
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) stocked: bool,
    pub(super) game_box: Arc<GameBox>,
    pub(super) phase: Phase,
    pub(super) seats: Vec<SeatState>,
    pub(super) objectives: [Option<Name>; 4],
    pub(super) neighbor_die: Option<Resource>,
    pub(super) ai_tracked: bool,
    pub(super) settled: bool,
    /// When a game that is only scored was played, in seconds since 1970.
    pub(super) date: Option<i64>,
    pub(super) par: Option<ScoreToBeat>,
    pub(super) rounds: Vec<Round>,
    /// The goals reached, in the order of their steps.
    pub(super) claims: Vec<Claim>,
    /// Each seat's result, which is fixed when the game finishes.
    pub(super) result: Vec<Standing>,
}

impl Game {
    pub(super) fn seat_ids(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.len())
    }

    /// One of the streams of this game's seed, from its start.
    pub(super) fn chance(&self, stream: Stream) -> Chance {
        Chance::new(self.setup.seed, stream)
    }

    /// The round being played.
    pub(super) fn round(&self) -> Result<&Round, Refusal> {
        self.rounds.last().filter(|_| self.phase == Phase::Playing).ok_or(Refusal::NotNow)
    }

    /// The open step; round 0 before the first card. The last call belongs to the last step played.
    pub(super) fn now(&self) -> Moment {
        let rolled = self.rounds.last().is_some_and(|round| round.dice.is_some());
        Moment { round: self.rounds.len() as u8, step: if rolled { 3 } else { 1 } }
    }

    /// The state that `facts` would lead to.
    pub(super) fn with(&self, facts: &[Fact]) -> Game {
        let mut game = self.clone();
        for fact in facts {
            game.apply(fact);
        }
        game
    }

    /// Works the ledgers out again, after a printed value or the race for Mecatol Rex has changed.
    fn retally(&mut self, values_changed: bool) {
        for seat in self.seat_ids() {
            let slot = self.award(seat, Goal::Mecatol).map(|award| award.paid_as);
            let state = &mut self.seats[seat.index()];
            if state.mecatol_slot != slot || values_changed {
                state.mecatol_slot = slot;
                state.retally(seat, &self.game_box);
            }
        }
    }
}

impl Rules for Game {
    const GAME: &'static str = "inscription";
    type Setup = Setup;
    type Command = Command;
    type Fact = Fact;
    type Refusal = Refusal;

    const SAVE_FULL: Refusal = Refusal::SaveFull;

    fn check(setup: &Setup) -> Result<(), Refusal> {
        setup.check()
    }

    fn start(setup: &Setup) -> Option<Game> {
        let seated = |player: &Player| SeatState::new(player.clone(), setup.side);
        setup.speaker.is_at_a_table_of(setup.players.len()).then(|| Game {
            setup: setup.clone(),
            stocked: false,
            game_box: Arc::default(),
            phase: if setup.score_only { Phase::Scoring } else { Phase::Preparing },
            seats: setup.players.iter().map(seated).collect(),
            objectives: Default::default(),
            neighbor_die: None,
            ai_tracked: false,
            settled: false,
            date: None,
            par: None,
            rounds: Vec::new(),
            claims: Vec::new(),
            result: Vec::new(),
        })
    }

    fn decide(&self, by: Actor, command: Command) -> Result<Vec<Fact>, Refusal> {
        super::decide::decide(self, by, command)
    }

    fn apply(&mut self, fact: &Fact) {
        if fact.hold() == Hold::Step {
            for seat in &mut self.seats {
                seat.open_step(fact);
            }
        }
        if let Some(seat) = fact.seat()
            && let Some(state) = self.seats.get_mut(seat.index())
        {
            state.apply(seat, fact, &self.game_box);
        }
        if let Some(round) = self.rounds.last_mut() {
            round.apply(fact);
        }
        match fact {
            Fact::Stocked(game_box) => {
                self.game_box = game_box.clone();
                self.stocked = true;
            }
            Fact::Learned(key, value) => {
                Arc::make_mut(&mut self.game_box).learn(key.clone(), value.clone())
            }
            Fact::Forgotten(key) => Arc::make_mut(&mut self.game_box).forget(key),
            Fact::Seated(player) if self.seats.len() < MAX_SEATS => {
                self.seats.push(SeatState::new(player.clone(), self.setup.side))
            }
            Fact::Unseated if self.seats.len() > 1 => drop(self.seats.pop()),
            Fact::Difficulty(difficulty) => self.setup.difficulty = *difficulty,
            Fact::Objective(sheet, name) => self.objectives[*sheet as usize] = Some(name.clone()),
            Fact::NeighborDie(face) => self.neighbor_die = Some(*face),
            Fact::AiTracked(tracked) => self.ai_tracked = *tracked,
            Fact::Flipped(event) => {
                self.phase = Phase::Playing;
                self.rounds.push(Round::new(*event));
            }
            Fact::Declared(claim) => {
                self.claims.retain(|other| (other.seat, other.goal) != (claim.seat, claim.goal));
                self.claims
                    .insert(self.claims.partition_point(|other| other.at <= claim.at), *claim);
            }
            Fact::Withdrawn(seat, goal) => {
                self.claims.retain(|claim| (claim.seat, claim.goal) != (*seat, *goal))
            }
            Fact::SpotRenamed(seat, sheet, printed) => {
                self.rename_ring(*seat, *sheet, printed);
                self.rename_in_list(*seat, *sheet, printed);
            }
            Fact::Settled => self.settled = true,
            Fact::Par(par) => self.par = Some(*par),
            Fact::Noted(note) => Arc::make_mut(&mut self.game_box).write_note(note),
            Fact::Dated(date) => self.date = Some(*date),
            Fact::LastCall => self.phase = Phase::LastCall,
            Fact::Scoring => self.phase = Phase::Scoring,
            Fact::Finished(result) => {
                self.phase = Phase::Finished;
                self.result = result.clone();
            }
            _ => {}
        }
        match fact {
            Fact::Stocked(_) | Fact::Learned(..) | Fact::Forgotten(_) => self.retally(true),
            Fact::Declared(_) | Fact::Withdrawn(..) => self.retally(false),
            Fact::Completed(seat, true) => {
                self.seats[seat.index()].score_pad.said_total = self.final_total(*seat).ok()
            }
            _ => {}
        }
    }

    fn fits(&self, fact: &Fact) -> bool {
        let seated = |seat: Seat| seat.index() < self.seats.len();
        fact.seat().is_none_or(seated)
            && match fact {
                Fact::Stocked(game_box) => game_box.is_well_formed(),
                Fact::Learned(key, value) => key.can_hold(value),
                Fact::Flipped(_) => self.rounds.len() < super::table::flow::MAX_ROUNDS,
                Fact::Fought(war) => war.clashes.iter().all(|clash| seated(clash.seat)),
                Fact::Marked(_, _, Stroke::Cell(cell, _)) => cell.index() < MAX_CELLS,
                Fact::Finished(result) => result.len() == self.seats.len(),
                _ => true,
            }
    }

    fn hold(facts: &[Fact]) -> Hold {
        facts.iter().map(Fact::hold).find(|&hold| hold != Hold::Free).unwrap_or_default()
    }

    fn depends(later: &[Fact], earlier: &[Fact]) -> bool {
        super::dependence::depends(later, earlier)
    }

    fn is_answer(facts: &[Fact]) -> bool {
        use Fact::*;
        facts.iter().all(|fact| {
            matches!(
                fact,
                Stocked(_) | Learned(..) | Forgotten(_) | Noted(_) | Edition(..) | Par(_)
            )
        })
    }

    fn outcome(&self) -> Option<crate::journal::Outcome> {
        self.final_outcome()
    }

    fn retypes(earlier: &[Fact], later: &[Fact]) -> bool {
        matches!((earlier, later), ([earlier], [later]) if later.overwrites(earlier))
    }
}
