//! What a player may choose to keep track of: counters, planets, leaders, relics and captives.

use super::planets::ListedPlanet;
use super::points::Source;
use super::receipts::Reason;
use super::{Decision, Fact, Imperium, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog::Trait;
use crate::imperium::{Unit, catalog};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many command tokens each faction has.
pub const COMMAND_TOKENS: u8 = 16;

pub const FRAGMENTS_A_RELIC: u8 = 3;
pub const MAX_ATTACHED: u8 = 9;
const MAX_CAPTIVES: usize = 40;
/// The relic whose holder has a point.
const SHARD: &str = "Shard of the Throne";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Counter {
    Tactic,
    Fleet,
    Strategy,
    TradeGoods,
    Commodities,
    Fragments(Trait),
}

impl Counter {
    pub const MAX: u8 = 99;
    pub const POOLS: [Counter; 3] = [Counter::Tactic, Counter::Fleet, Counter::Strategy];
    pub const BASE_GAME: [Counter; 5] = {
        use Counter::*;
        [Tactic, Fleet, Strategy, TradeGoods, Commodities]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leader {
    Agent,
    Commander,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Locked,
    Ready,
    Exhausted,
    Purged,
}

impl Leader {
    pub const ALL: [Leader; 3] = [Leader::Agent, Leader::Commander, Leader::Hero];

    /// The standings that a leader can have. It starts the game with the first.
    pub fn standings(self) -> [Standing; 3] {
        if self == Leader::Agent {
            [Standing::Ready, Standing::Exhausted, Standing::Purged]
        } else {
            [Standing::Locked, Standing::Ready, Standing::Purged]
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Count(Counter, u8),
    /// Gains a planet from the deck, or from the player who has it listed.
    Gain(String),
    Lose(String),
    Purge(String),
    Exhaust(String, bool),
    /// Exhausts or readies a legendary planet's ability card.
    ExhaustAbility(String, bool),
    /// What is added to the planet's resources and influence by hand, in all.
    Attach(String, [u8; 2]),
    Leader(Leader, Standing),
    /// Gains a relic from the deck, or from another player.
    GainRelic(String),
    PurgeRelic(String),
    /// Captured fighters and infantry are tokens, and belong to nobody.
    Capture(Unit, Option<Seat>),
    Release(u8),
    DrawSecret(String),
    ReturnSecret(String),
    /// A planet, the name of an attachment, and whether that is now on it.
    Attachment(String, String, bool),
    Learn(String),
    Unlearn(String),
    /// The resources for following that strategy card have been paid. Only saves of 0.1.0 have it.
    PayFee(u8),
}

impl Change {
    fn needs_prophecy(&self) -> bool {
        use Change::*;
        match self {
            Count(counter, _) => !Counter::BASE_GAME.contains(counter),
            Gain(_) | Lose(_) | Exhaust(..) | Attach(..) | Attachment(..) => false,
            Learn(_) | Unlearn(_) | PayFee(_) | DrawSecret(_) | ReturnSecret(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    /// The seat keeps its pools and goods here, so turns and picks move them.
    pub counts: bool,
    /// Another seat has taken a planet that this one had listed, so it still tracks its planets.
    pub(super) has_lost_a_listed_planet: bool,
    counters: BTreeMap<Counter, u8>,
    leaders: [Option<Standing>; 3],
    pub technologies: Vec<String>,
    pub relics: Vec<String>,
    pub purged_relics: Vec<String>,
    pub captives: Vec<(Unit, Option<Seat>)>,
}

impl Holdings {
    pub fn count(&self, counter: Counter) -> u8 {
        self.counters.get(&counter).copied().unwrap_or(match counter {
            Counter::Tactic | Counter::Fleet => 3,
            Counter::Strategy => 2,
            _ => 0,
        })
    }

    pub fn standing(&self, leader: Leader) -> Standing {
        self.leaders[leader as usize].unwrap_or(leader.standings()[0])
    }
}

impl Table {
    /// Whether a seat keeps its pools and goods here.
    pub fn counts(&self, seat: Seat) -> bool {
        self.holdings[seat.index()].counts
    }

    pub fn held(&self, seat: Seat, counter: Counter) -> u8 {
        self.holdings[seat.index()].count(counter)
    }

    /// Each unit that a seat could capture, with whose it would be.
    pub fn capturable(&self, seat: Seat) -> Vec<(Unit, Option<Seat>)> {
        let mut captives = vec![(Unit::Fighter, None), (Unit::Infantry, None)];
        let is_figure = |unit: &Unit| !matches!(unit, Unit::Fighter | Unit::Infantry | Unit::Pds);
        for other in self.seats().filter(|&other| other != seat) {
            captives
                .extend(Unit::ALL.into_iter().filter(is_figure).map(|unit| (unit, Some(other))));
        }
        captives
    }

    pub fn holder_of_relic(&self, name: &String) -> Option<Seat> {
        self.seats().find(|seat| self.holdings[seat.index()].relics.contains(name))
    }

    /// The relics that nobody holds.
    pub fn relic_deck(&self) -> Vec<&'static String> {
        let relics = self.relics_in_play().into_iter();
        relics.filter(|name| self.holder_of_relic(name).is_none()).collect()
    }

    /// The relics that are still in the game.
    pub fn relics_in_play(&self) -> Vec<&'static String> {
        let is_purged = |name| self.holdings.iter().any(|held| held.purged_relics.contains(name));
        catalog().relics.iter().filter(|&name| !is_purged(name)).collect()
    }

    pub(super) fn ready(&mut self, all: bool) {
        for listed in self.planets.values_mut() {
            listed.exhausted = false;
            listed.explored_by_gain = false;
            if all {
                listed.ability_exhausted = false;
            }
        }
        for held in &mut self.holdings {
            if all && held.standing(Leader::Agent) == Standing::Exhausted {
                held.leaders[Leader::Agent as usize] = None;
            }
        }
    }

    pub(super) fn track(&mut self, seat: Seat, change: &Change) {
        if let Change::GainRelic(name) = change {
            for held in &mut self.holdings {
                held.relics.retain(|relic| relic != name);
            }
        }
        if let Change::Gain(name) = change
            && super::planets::is_listed_by_hand(name)
            && let Some(loser) = self.owner_of(name).filter(|&owner| owner != seat)
        {
            // A planet that goes straight back may only have been taken by mistake.
            let from_this_seat = Some((name.clone(), Some(seat)));
            let goes_back = self
                .receipts
                .iter()
                .any(|receipt| receipt.seat == loser && receipt.changes.taken == from_this_seat);
            self.holdings[loser.index()].has_lost_a_listed_planet |= !goes_back;
        }
        let held = &mut self.holdings[seat.index()];
        let planets = &mut self.planets;
        let playing = self.phase != Phase::Preparing;
        let mut edit = |name: &String, edit: &dyn Fn(&mut ListedPlanet)| {
            edit(planets.entry(name.clone()).or_default())
        };
        match change {
            Change::Count(counter, count) => {
                held.counters.insert(*counter, *count);
                held.counts |= Counter::BASE_GAME.contains(counter);
            }
            Change::Gain(name) => edit(name, &|listed| {
                listed.explored_by_gain = playing && listed.owner.is_none();
                listed.owner = Some(seat);
                listed.exhausted = playing;
            }),
            Change::Lose(name) => edit(name, &|listed| listed.owner = None),
            Change::Purge(name) => edit(name, &|listed| {
                listed.owner = None;
                listed.purged = true;
            }),
            Change::Exhaust(name, exhausted) => edit(name, &|listed| listed.exhausted = *exhausted),
            Change::ExhaustAbility(name, exhausted) => {
                edit(name, &|listed| listed.ability_exhausted = *exhausted)
            }
            Change::Attach(name, attached) => edit(name, &|listed| listed.attached = *attached),
            Change::Attachment(planet, name, on) => edit(planet, &|listed| {
                listed.attachments.retain(|other| other != name);
                if *on {
                    listed.attachments.push(name.clone());
                }
            }),
            Change::Learn(name) => held.technologies.push(name.clone()),
            Change::Unlearn(name) => held.technologies.retain(|other| other != name),
            Change::Leader(leader, standing) => held.leaders[*leader as usize] = Some(*standing),
            Change::GainRelic(name) => held.relics.push(name.clone()),
            Change::PurgeRelic(name) => {
                held.purged_relics.extend(held.relics.extract_if(.., |relic| relic == name))
            }
            Change::Capture(unit, from) => held.captives.push((*unit, *from)),
            Change::Release(index) if usize::from(*index) < held.captives.len() => {
                held.captives.remove((*index).into());
            }
            Change::PayFee(_)
            | Change::Release(_)
            | Change::DrawSecret(_)
            | Change::ReturnSecret(_) => {}
        }
    }
}

impl Imperium {
    pub(super) fn check_change(&self, rigor: Rigor, seat: Seat, mut change: Change) -> Decision {
        let table = &self.table;
        let secrets = &self.secrets[seat.index()];
        let mut also = Vec::new();
        let held = &table.holdings[seat.index()];
        let owns = |name: &str| Refusal::NotHeld.unless(table.owner_of(name) == Some(seat));
        Refusal::NeedsProphecy.unless(table.prophecy || !change.needs_prophecy())?;
        match &mut change {
            Change::Count(_, count) => Refusal::BadAmount.unless(*count <= Counter::MAX)?,
            Change::Gain(name) => return self.gain_planet(rigor, seat, name),
            Change::Lose(name) => return self.remove_planet(rigor, seat, name),
            Change::Attachment(planet, name, on) => {
                owns(planet)?;
                let fits = table.attachments_for(planet).iter().any(|card| card.name == *name);
                let is_attached = table.planets[planet].attachments.contains(name);
                Refusal::NotInThisGame(name.clone()).unless(if *on {
                    fits
                } else {
                    is_attached
                })?;
            }
            Change::Learn(name) => Refusal::NotInThisGame(name.clone())
                .unless(table.unowned_technologies(seat).iter().any(|card| card.name == *name))?,
            Change::Unlearn(name) => {
                Refusal::NotHeld.unless(held.technologies.contains(name))?;
                let research = table.receipts_for(seat, &Reason::Research);
                let place = research
                    .iter()
                    .rev()
                    .position(|changes| changes.learned.as_ref() == Some(name));
                rigor.demands(matches!(place, None | Some(0)), Refusal::LaterResearch)?;
                if place == Some(0) {
                    let mut booking = table.book();
                    booking.refund_last(seat, |reason| *reason == Reason::Research);
                    return Ok(booking.facts);
                }
            }
            Change::PayFee(_) => return Err(Refusal::NotNow),
            Change::Purge(name) | Change::Exhaust(name, _) => owns(name)?,
            Change::ExhaustAbility(name, _) => {
                owns(name)?;
                Refusal::Unknown
                    .unless(catalog().planet(name).is_some_and(|(_, card)| card.legendary))?;
            }
            Change::Attach(name, attached) => {
                owns(name)?;
                Refusal::BadAmount.unless(attached.iter().all(|&value| value <= MAX_ATTACHED))?;
            }
            Change::Leader(leader, standing) => {
                Refusal::LeaderCannot.unless(leader.standings().contains(standing))?;
                let change = (held.standing(*leader), *standing);
                let is_barred =
                    matches!(change, (Standing::Purged, _) | (Standing::Locked, Standing::Purged));
                rigor.demands(!is_barred, Refusal::LeaderCannot)?;
            }
            Change::GainRelic(name) => {
                Refusal::NotInThisGame(name.clone())
                    .unless(table.relics_in_play().contains(&&*name))?;
                let holder = table.holder_of_relic(name);
                Refusal::Taken(name.clone()).unless(holder != Some(seat))?;
                if name == SHARD {
                    if let Some(loser) = holder
                        && table.has(loser, &Source::Relic)
                    {
                        also.push(table.entry(loser, Source::Relic, -1));
                    }
                    also.push(table.entry(seat, Source::Relic, 1));
                }
            }
            Change::PurgeRelic(name) => Refusal::NotHeld.unless(held.relics.contains(name))?,
            Change::Capture(unit, from) => {
                *from = from.filter(|_| !matches!(unit, Unit::Fighter | Unit::Infantry));
                Refusal::BadAmount.unless(held.captives.len() < MAX_CAPTIVES)?;
                Refusal::Unknown.unless(*unit != Unit::Pds && *from != Some(seat))?;
            }
            Change::Release(index) => {
                Refusal::NotHeld.unless(usize::from(*index) < held.captives.len())?
            }
            // Nothing here depends on another seat's hand, so a refusal gives no secret away.
            Change::DrawSecret(name) => {
                let is_open = table.open_secrets().iter().any(|card| card.name == *name);
                Refusal::NotInThisGame(name.clone()).unless(is_open && !secrets.contains(name))?;
                // One too many may be drawn, and then one is given back.
                let count = secrets.len() + table.scored_secrets(seat).len();
                rigor.demands(count <= table.secret_limit(seat), Refusal::ThreeSecrets)?;
            }
            Change::ReturnSecret(name) => Refusal::NotHeld.unless(secrets.contains(name))?,
        }
        Ok([Fact::Tracked(seat, change)].into_iter().chain(also).collect())
    }

    pub(super) fn forge(&self, rigor: Rigor, seat: Seat, kind: Trait, relic: String) -> Decision {
        Refusal::Taken(relic.clone()).unless(self.table.holder_of_relic(&relic).is_none())?;
        let counter = Counter::Fragments(kind);
        let mut facts = self.check_change(rigor, seat, Change::GainRelic(relic))?;
        let fragments = self.table.held(seat, counter);
        rigor.demands(fragments >= FRAGMENTS_A_RELIC, Refusal::TooFewFragments)?;
        let left = fragments.saturating_sub(FRAGMENTS_A_RELIC);
        facts.push(Fact::Tracked(seat, Change::Count(counter, left)));
        Ok(facts)
    }
}
