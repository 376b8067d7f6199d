//! The state of a game, and how facts change it.

use super::agenda::{Choice, Law, Vote};
use super::engagement::{Engagement, Plan};
use super::holdings::{Change, Holdings};
use super::planets::ListedPlanet;
use super::points::{Objective, Point, Source};
use super::receipts::Receipt;
use super::{Action, Command, Fact, Refusal, STRATEGY_CARDS, Secondary};
use crate::imperium::battle::{Event, Tray};
use crate::imperium::galaxy::Galaxy;
use crate::imperium::{Player, Setup};
use crate::journal::{Actor, Hold, Outcome, Placing, Rules, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The faction to which `Began(Strategy)` gives the token with the 0. That is part of what the fact
/// means, whatever the catalog says. Where the catalog differs, a `Zero` follows.
const FIRST_IN_FORMAT_1: &str = "Naalu Collective";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Preparing,
    Strategy,
    Action,
    /// The status phase's first step.
    Scoring,
    /// The status phase's other seven steps.
    Upkeep,
    Agenda,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    /// The Speaker at the start of the round.
    pub speaker: Seat,
    /// Each seat's strategy cards.
    pub picks: Vec<Vec<u8>>,
    pub initiative: Vec<Seat>,
    pub agendas: Vec<String>,
}

/// All that everyone at the table may know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub players: Vec<Player>,
    pub prophecy: bool,
    pub target: u8,
    pub phase: Phase,
    pub speaker: Seat,
    pub turn: Option<Seat>,
    /// How many turns and phases have been opened.
    pub steps: u32,
    pub paused: bool,
    pub rounds: Vec<Round>,
    /// The trade goods on each strategy card.
    pub goods: BTreeMap<u8, u8>,
    pub used: Vec<u8>,
    pub passed: Vec<Seat>,
    pub zero: Option<Seat>,
    /// The strategy cards that were played this round, the oldest first.
    pub played: Vec<Secondary>,
    /// Who took the last action of this round, if that was a tactical one.
    pub just_acted: Option<Seat>,
    pub eliminated: Vec<Seat>,
    /// Every public objective that was ever revealed. `revealed` has those that are still there.
    pub objectives: Vec<Objective>,
    pub(super) withdrawn: Vec<u8>,
    pub points: Vec<Point>,
    /// How many of `points` are from before this phase.
    pub(super) earlier_points: usize,
    pub vote: Option<Vote>,
    /// The votes that the last agenda phase resolved, until the next action phase.
    pub votes_held: Vec<Vote>,
    pub agendas_closed: u8,
    pub laws: Vec<Law>,
    pub holdings: Vec<Holdings>,
    pub planets: BTreeMap<String, ListedPlanet>,
    pub nexus_active: bool,
    /// For the actions that can still be mended, the oldest first.
    pub receipts: Vec<Receipt>,
    /// The battle that somebody has begun to enter.
    pub planned: Option<Engagement>,
    pub tray: Tray,
    pub galaxy: Option<Galaxy>,
    /// The seats from the winner down, once the game has finished.
    pub ranking: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imperium {
    pub(super) setup: Setup,
    pub(super) table: Table,
    /// The secret objectives that each seat has told its phone about, and not scored.
    pub(super) secrets: Vec<Vec<String>>,
    /// Those that were scored out of a hand, to which they return if the point is taken back.
    scored_from_hand: Vec<(Seat, String)>,
}

/// The table, and the viewer's own secrets. The shared screen has none.
#[derive(Clone, Copy)]
pub struct View<'a> {
    table: &'a Table,
    pub secrets: &'a [String],
}

impl std::ops::Deref for View<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.table
    }
}

impl Imperium {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        View { table: &self.table, secrets: &self.secrets[seat.index()] }
    }

    /// The same table again, with its seed left out.
    pub fn rematch(&self) -> Setup {
        Setup { seed: 0, players: self.table.players.clone(), ..self.setup.clone() }
    }
}

impl Table {
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    /// The number of the round, from 1. It is 0 before the first.
    pub fn round(&self) -> u8 {
        self.rounds.len() as u8
    }

    fn begin(&mut self, phase: Phase) {
        self.phase = phase;
        self.turn = None;
        self.just_acted = None;
        self.vote = None;
        self.earlier_points = self.points.len();
        self.agendas_closed = 0;
        if phase != Phase::Strategy {
            self.votes_held.clear();
        }
        if phase == Phase::Strategy {
            let goes_first = |player: &Player| player.faction.as_deref() == Some(FIRST_IN_FORMAT_1);
            self.zero = self.seats().find(|seat| goes_first(&self.players[seat.index()]));
            self.used.clear();
            self.passed.clear();
            self.played.clear();
            let picks = vec![Vec::new(); self.players.len()];
            self.rounds.push(Round { speaker: self.speaker, picks, ..Round::default() });
        }
    }

    fn play_card(&mut self, seat: Seat, card: u8) {
        let points_before = self.points.len();
        self.played.push(Secondary { seat, card, points_before, ..Secondary::default() });
        self.used.push(card);
    }

    pub(super) fn apply(&mut self, fact: &Fact) {
        self.steps += u32::from(fact.opens_a_step());
        self.keep_receipts(fact);
        match (fact, self.rounds.last_mut()) {
            (Fact::Began(phase), _) => self.begin(*phase),
            (Fact::Turn(seat), _) => {
                self.turn = *seat;
                self.passed.retain(|passed| Some(*passed) != *seat);
                for listed in self.planets.values_mut() {
                    if listed.owner == *seat && self.just_acted != *seat {
                        listed.explored_by_gain = false;
                    }
                }
            }
            (Fact::Picked(seat, card), Some(round)) => {
                for picks in &mut round.picks {
                    picks.retain(|held| held != card);
                }
                round.picks[seat.index()].push(*card);
                self.goods.remove(card);
            }
            (Fact::Unpicked(cards), _) => {
                for &card in cards {
                    let goods = self.goods.entry(card).or_default();
                    *goods = goods.saturating_add(1);
                }
            }
            (Fact::Initiative(seats), Some(round)) => round.initiative.clone_from(seats),
            (Fact::Acted(seat, action), _) => {
                self.just_acted = (*action == Action::Tactical).then_some(*seat);
                match *action {
                    Action::Strategic(card) => self.play_card(*seat, card),
                    Action::Pass => self.passed.push(*seat),
                    Action::Tactical | Action::Component => {}
                }
            }
            (Fact::Followed(seat, follows), _) => {
                if let Some(played) = self.played.last_mut() {
                    played.set_follower(*seat, follows.then_some(false));
                }
            }
            (Fact::Joined(seat, card, paid), _) => {
                if let Some(played) = self.played.iter_mut().rfind(|played| played.card == *card) {
                    played.set_follower(*seat, *paid);
                }
            }
            (Fact::Seated(seat, player), _) => self.players[seat.index()] = player.clone(),
            (Fact::Eliminated(seat, out), _) => {
                self.eliminated.retain(|other| other != seat);
                if *out {
                    self.eliminated.push(*seat);
                }
            }
            (Fact::Withdrawn(index), _) => self.withdrawn.push(*index),
            (Fact::Speaker(seat), round) => {
                self.speaker = *seat;
                for played in &mut self.played {
                    played.named_a_speaker = true;
                }
                if let Some(round) = round
                    && round.picks.iter().all(Vec::is_empty)
                {
                    round.speaker = *seat;
                }
            }
            (Fact::Zero(seat), _) => self.zero = *seat,
            (Fact::Paused(paused), _) => self.paused = *paused,
            (Fact::Revealed(objective), _) => self.objectives.push(objective.clone()),
            (Fact::Named(index, name), _) => {
                if let Some(card) = self.objectives.get_mut(usize::from(*index)) {
                    card.name = Some(name.clone());
                }
            }
            (Fact::Scored(point), _) => {
                self.points.push(point.clone());
                // A law that has elected a player goes with its point.
                for law in &mut self.laws {
                    if point.points > 0
                        && matches!(&point.source, Source::Card(name) if *name == law.name)
                        && let Choice::Player(holder) = &mut law.outcome
                    {
                        *holder = point.seat;
                    }
                }
            }
            (Fact::Readied(all), _) => self.ready(*all),
            (
                Fact::Moved(_)
                | Fact::Voted(..)
                | Fact::Resolved(..)
                | Fact::AgendaClosed
                | Fact::Predicted(..)
                | Fact::Awarded
                | Fact::Repealed(_),
                _,
            ) => self.legislate(fact),
            (Fact::Tracked(seat, change), _) => self.track(*seat, change),
            (Fact::Waived(seat, is_free), _) => {
                if let Some(played) =
                    self.played.iter_mut().rfind(|played| played.card == super::TRADE)
                {
                    played.waived.retain(|other| other != seat);
                    if *is_free {
                        played.waived.push(*seat);
                    }
                }
            }
            (Fact::Planned(plan), _) => self.plan(plan),
            (Fact::Nexus(active), _) => self.nexus_active = *active,
            (Fact::Battle(event), _) => self.tray.apply(event),
            (Fact::Galaxy(galaxy), _) => self.galaxy.clone_from(galaxy),
            (Fact::Finished(ranking), _) => {
                self.phase = Phase::Finished;
                self.turn = None;
                self.ranking.clone_from(ranking);
            }
            (Fact::Picked(..) | Fact::Initiative(_), None)
            | (Fact::HandedOver(_) | Fact::Receipted(_) | Fact::Refunded(..) | Fact::Used(..), _) =>
                {}
        }
    }
}

impl Rules for Imperium {
    const GAME: &'static str = "imperium";
    type Setup = Setup;
    type Command = Command;
    type Fact = Fact;
    type Refusal = Refusal;

    const SAVE_FULL: Refusal = Refusal::SaveFull;

    fn check(setup: &Setup) -> Result<(), Refusal> {
        setup.check()
    }

    fn start(setup: &Setup) -> Option<Imperium> {
        let Setup { players, speaker, prophecy, target, .. } = setup.clone();
        let holdings = vec![Holdings::default(); players.len()];
        let secrets = vec![Vec::new(); players.len()];
        let is_seated = speaker.is_at_a_table_of(players.len());
        let table = Table { players, speaker, prophecy, target, holdings, ..Table::default() };
        is_seated.then(|| Imperium {
            setup: setup.clone(),
            table,
            secrets,
            scored_from_hand: Vec::new(),
        })
    }

    fn decide(&self, by: Actor, command: Command) -> Result<Vec<Fact>, Refusal> {
        super::decide::decide(self, by, command)
    }

    fn apply(&mut self, fact: &Fact) {
        self.table.apply(fact);
        match fact {
            Fact::Tracked(seat, Change::DrawSecret(name)) => {
                self.secrets[seat.index()].push(name.clone())
            }
            Fact::Tracked(seat, Change::ReturnSecret(name)) => {
                self.secrets[seat.index()].retain(|held| held != name)
            }
            Fact::Scored(Point { seat, source: Source::Secret(name), points, .. }) => {
                let (hand, card) = (&mut self.secrets[seat.index()], (*seat, name.clone()));
                let was_held = hand.contains(name) || self.scored_from_hand.contains(&card);
                hand.retain(|held| held != name);
                self.scored_from_hand.retain(|scored| *scored != card);
                if was_held && *points > 0 {
                    self.scored_from_hand.push(card);
                } else if was_held {
                    hand.push(card.1);
                }
            }
            _ => {}
        }
    }

    fn fits(&self, fact: &Fact) -> bool {
        let seats = fact.seats();
        seats.iter().all(|seat| seat.index() < self.table.players.len())
            && match fact {
                Fact::Began(Phase::Strategy) => self.table.rounds.len() < super::flow::MAX_ROUNDS,
                Fact::Began(phase) => *phase != Phase::Finished,
                Fact::Battle(Event::Began(battle)) => battle.is_well_formed(),
                Fact::Planned(Plan::Fleet(_, _, fleet)) => fleet.is_well_formed(),
                Fact::Picked(_, card) | Fact::Acted(_, Action::Strategic(card)) => {
                    STRATEGY_CARDS.contains(card)
                }
                Fact::Finished(_) => self.table.seats().all(|seat| seats.contains(&seat)),
                _ => true,
            }
    }

    fn hold(facts: &[Fact]) -> Hold {
        if facts.iter().any(Fact::opens_a_step) { Hold::Step } else { Hold::Free }
    }

    fn depends(later: &[Fact], earlier: &[Fact]) -> bool {
        super::dependence::depends(later, earlier)
    }

    fn outcome(&self) -> Option<Outcome> {
        let placing = |(seat, player): (Seat, &Player)| {
            let place = self.table.ranking.iter().position(|&ranked| ranked == seat)? as u8 + 1;
            let Player { name, colour, faction } = player.clone();
            let total = self.table.total(seat);
            Some(Placing {
                name,
                colour,
                faction,
                total,
                is_unscored: false,
                parts: Vec::new(),
                place,
                winner: place == 1,
            })
        };
        let players =
            self.table.seats().zip(&self.table.players).map(placing).collect::<Option<_>>()?;
        let speaker = Some(self.setup.speaker);
        Some(Outcome {
            ended_early: self.table.is_cut_short().then(|| self.table.round()),
            date: None,
            house_box: false,
            difficulty: None,
            speaker,
            players,
        })
    }
}
