//! What a player may choose to keep track of: counters, planets, leaders, relics and captives.

use super::points::MAX_SECRETS;
use super::{Decision, Fact, Imperium, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog::{Back, Planet, Tile, Trait};
use crate::imperium::{Unit, catalog};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const FRAGMENTS_A_RELIC: u8 = 3;
pub const MAX_ATTACHED: u8 = 9;
const MAX_CAPTIVES: usize = 40;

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
    pub const BASE_GAME: [Counter; 5] = [
        Counter::Tactic,
        Counter::Fleet,
        Counter::Strategy,
        Counter::TradeGoods,
        Counter::Commodities,
    ];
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

    /// The first is how it starts the game.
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
    /// From the deck, or from the player who has it listed.
    Gain(String),
    Lose(String),
    Purge(String),
    Exhaust(String, bool),
    /// A legendary planet's ability card.
    ExhaustAbility(String, bool),
    /// What the planet's attachments add to its resources and influence, in all.
    Attach(String, [u8; 2]),
    Leader(Leader, Standing),
    /// From the deck, or from another player.
    GainRelic(String),
    PurgeRelic(String),
    /// Captured fighters and infantry are tokens, and belong to nobody.
    Capture(Unit, Option<Seat>),
    Release(u8),
    DrawSecret(String),
    ReturnSecret(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    /// The seat keeps its pools and goods here, so turns and picks move them.
    pub counts: bool,
    counters: BTreeMap<Counter, u8>,
    leaders: [Option<Standing>; 3],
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedPlanet {
    pub owner: Option<Seat>,
    pub exhausted: bool,
    pub ability_exhausted: bool,
    pub attached: [u8; 2],
    pub purged: bool,
    /// It was taken from nobody, so with the expansion its trait's deck is drawn from.
    pub explored_by_gain: bool,
}

impl ListedPlanet {
    /// Resources and influence.
    pub fn values(&self, card: &Planet) -> [u8; 2] {
        [
            card.resources.saturating_add(self.attached[0]),
            card.influence.saturating_add(self.attached[1]),
        ]
    }
}

impl Table {
    /// The planets that a player can come by. A whole galaxy has only its own, the homes and Mallice.
    pub fn planets_in_play(&self) -> Vec<(&'static Tile, &'static Planet)> {
        let galaxy = self.galaxy.as_ref().filter(|galaxy| galaxy.is_complete());
        let is_there = |tile: &Tile| {
            tile.back == Back::Green
                || tile.number == Tile::NEXUS
                || galaxy.is_none_or(|galaxy| galaxy.position_of(tile.number).is_some())
        };
        catalog()
            .planets(self.prophecy)
            .filter(|(tile, card)| {
                self.planets.get(&card.name).map_or(is_there(tile), |listed| !listed.purged)
            })
            .collect()
    }

    /// By name.
    pub fn planets_on_offer(&self) -> Vec<&'static Planet> {
        let mut planets: Vec<&Planet> =
            self.planets_in_play().into_iter().map(|(_, card)| card).collect();
        planets.sort_by_key(|card| &card.name);
        planets
    }

    /// Each unit that a seat could capture, with whose it would be.
    pub fn capturable(&self, seat: Seat) -> Vec<(Unit, Option<Seat>)> {
        let (tokens, figures): (Vec<Unit>, Vec<Unit>) = Unit::ALL
            .into_iter()
            .filter(|&unit| unit != Unit::Pds)
            .partition(|unit| matches!(unit, Unit::Fighter | Unit::Infantry));
        let of_others = self
            .seats()
            .filter(|&other| other != seat)
            .flat_map(|other| figures.iter().map(move |&unit| (unit, Some(other))));
        tokens.into_iter().map(|unit| (unit, None)).chain(of_others).collect()
    }

    pub fn planets_of(&self, seat: Seat) -> Vec<(&'static Planet, &ListedPlanet)> {
        let own = self.planets.iter().filter(|(_, listed)| listed.owner == Some(seat));
        own.filter_map(|(name, listed)| Some((catalog().planet(name)?.1, listed))).collect()
    }

    /// The resources and the influence of a seat's planets: of those that are ready, and of all.
    pub fn planet_totals(&self, seat: Seat) -> [[u32; 2]; 2] {
        let planets = self.planets_of(seat);
        let total = |value: usize, all: bool| {
            planets
                .iter()
                .filter(|(_, listed)| all || !listed.exhausted)
                .map(|(card, listed)| u32::from(listed.values(card)[value]))
                .sum()
        };
        [0, 1].map(|value| [total(value, false), total(value, true)])
    }

    /// The relics that are still in the game.
    pub fn relics_in_play(&self) -> Vec<&'static String> {
        catalog()
            .relics
            .iter()
            .filter(|name| self.holdings.iter().all(|held| !held.purged_relics.contains(name)))
            .collect()
    }

    pub(super) fn ready(&mut self, all: bool) {
        self.planets.values_mut().for_each(|listed| {
            (listed.exhausted, listed.ability_exhausted, listed.explored_by_gain) =
                (false, listed.ability_exhausted && !all, false)
        });
        for held in self
            .holdings
            .iter_mut()
            .filter(|held| all && held.standing(Leader::Agent) == Standing::Exhausted)
        {
            held.leaders[Leader::Agent as usize] = None;
        }
    }

    pub(super) fn track(&mut self, seat: Seat, change: &Change) {
        if let Change::GainRelic(name) = change {
            self.holdings.iter_mut().for_each(|held| held.relics.retain(|relic| relic != name));
        }
        let (held, planets, playing) =
            (&mut self.holdings[seat.index()], &mut self.planets, self.phase != Phase::Preparing);
        let mut edit = |name: &String, edit: &dyn Fn(&mut ListedPlanet)| {
            edit(planets.entry(name.clone()).or_default())
        };
        match change {
            Change::Count(counter, count) => {
                held.counters.insert(*counter, *count);
                held.counts |= Counter::BASE_GAME.contains(counter);
            }
            Change::Gain(name) => edit(name, &|listed| {
                (listed.explored_by_gain, listed.owner, listed.exhausted) =
                    (playing && listed.owner.is_none(), Some(seat), playing)
            }),
            Change::Lose(name) => edit(name, &|listed| listed.owner = None),
            Change::Purge(name) => {
                edit(name, &|listed| (listed.owner, listed.purged) = (None, true))
            }
            Change::Exhaust(name, exhausted) => edit(name, &|listed| listed.exhausted = *exhausted),
            Change::ExhaustAbility(name, exhausted) => {
                edit(name, &|listed| listed.ability_exhausted = *exhausted)
            }
            Change::Attach(name, attached) => edit(name, &|listed| listed.attached = *attached),
            Change::Leader(leader, standing) => held.leaders[*leader as usize] = Some(*standing),
            Change::GainRelic(name) => held.relics.push(name.clone()),
            Change::PurgeRelic(name) => {
                held.purged_relics.extend(held.relics.extract_if(.., |relic| relic == name))
            }
            Change::Capture(unit, from) => held.captives.push((*unit, *from)),
            Change::Release(index) if usize::from(*index) < held.captives.len() => {
                _ = held.captives.remove((*index).into())
            }
            Change::Release(_) | Change::DrawSecret(_) | Change::ReturnSecret(_) => {}
        }
    }
}

impl Imperium {
    pub(super) fn check_change(&self, rigor: Rigor, seat: Seat, mut change: Change) -> Decision {
        let (table, secrets, mut also) = (&self.table, &self.secrets[seat.index()], None);
        let held = &table.holdings[seat.index()];
        let owns = |name: &String| {
            Refusal::NotHeld
                .unless(table.planets.get(name).is_some_and(|listed| listed.owner == Some(seat)))
        };
        let base_game = matches!(
            change,
            Change::Gain(_)
                | Change::Lose(_)
                | Change::Exhaust(..)
                | Change::Attach(..)
                | Change::DrawSecret(_)
                | Change::ReturnSecret(_)
        ) || matches!(change, Change::Count(counter, _) if Counter::BASE_GAME.contains(&counter));
        Refusal::NeedsProphecy.unless(base_game || table.prophecy)?;
        match &mut change {
            Change::Count(_, count) => Refusal::BadAmount.unless(*count <= Counter::MAX)?,
            Change::Gain(name) => {
                let (tile, _) = table
                    .planets_in_play()
                    .into_iter()
                    .find(|(_, card)| card.name == *name)
                    .ok_or_else(|| Refusal::NotInThisGame(name.clone()))?;
                Refusal::Taken(name.clone()).unless(owns(name).is_err())?;
                also = (tile.number == Tile::NEXUS && !table.nexus_active)
                    .then_some(Fact::Nexus(true));
            }
            Change::Lose(name) | Change::Purge(name) | Change::Exhaust(name, _) => owns(name)?,
            Change::ExhaustAbility(name, _) => owns(name).and(
                Refusal::Unknown
                    .unless(catalog().planet(name).is_some_and(|(_, card)| card.legendary)),
            )?,
            Change::Attach(name, attached) => owns(name).and(
                Refusal::BadAmount.unless(attached.iter().all(|&value| value <= MAX_ATTACHED)),
            )?,
            Change::Leader(leader, standing) => {
                Refusal::LeaderCannot.unless(leader.standings().contains(standing))?;
                let before = held.standing(*leader);
                rigor.demands(
                    before != Standing::Purged
                        && (before, *standing) != (Standing::Locked, Standing::Purged),
                    Refusal::LeaderCannot,
                )?;
            }
            Change::GainRelic(name) => Refusal::NotInThisGame(name.clone())
                .unless(table.relics_in_play().contains(&&*name))?,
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
                Refusal::NotInThisGame(name.clone()).unless(
                    table.open_secrets().iter().any(|card| card.name == *name)
                        && !secrets.contains(name),
                )?;
                rigor.demands(
                    secrets.len() + table.scored_secrets(seat).len() < MAX_SECRETS,
                    Refusal::ThreeSecrets,
                )?;
            }
            Change::ReturnSecret(name) => Refusal::NotHeld.unless(secrets.contains(name))?,
        }
        Ok([Fact::Tracked(seat, change)].into_iter().chain(also).collect())
    }

    pub(super) fn forge(&self, rigor: Rigor, seat: Seat, kind: Trait, relic: String) -> Decision {
        let (counter, gained) =
            (Counter::Fragments(kind), self.check_change(rigor, seat, Change::GainRelic(relic))?);
        let fragments = self.table.holdings[seat.index()].count(counter);
        rigor.demands(fragments >= FRAGMENTS_A_RELIC, Refusal::TooFewFragments)?;
        Ok(gained
            .into_iter()
            .chain([Fact::Tracked(
                seat,
                Change::Count(counter, fragments.saturating_sub(FRAGMENTS_A_RELIC)),
            )])
            .collect())
    }
}
