//! One side's units, and the order in which it takes hits.

use super::Fault;
use crate::imperium::units::{Dice, Stats, Unit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The values on a faction's own flagship or mech card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Custom {
    pub hit: u8,
    pub dice: u8,
    pub sustain: bool,
    pub capacity: u8,
}

impl Custom {
    pub const HITS: RangeInclusive<u8> = 1..=10;
    pub const DICE: RangeInclusive<u8> = 1..=6;
    pub const CAPACITIES: RangeInclusive<u8> = 0..=20;

    fn is_possible(self) -> bool {
        Custom::HITS.contains(&self.hit)
            && Custom::DICE.contains(&self.dice)
            && Custom::CAPACITIES.contains(&self.capacity)
    }
}

/// The units of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Squad {
    pub count: u8,
    pub damaged: u8,
    pub upgraded: bool,
    pub custom: Option<Custom>,
}

/// A place in the casualty order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    /// Every unit that can sustain damage does. One that comes before this does so when its turn comes.
    Sustain,
    Unit(Unit),
}

/// What one hit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Damage(Unit),
    Destroy(Unit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fleet {
    squads: BTreeMap<Unit, Squad>,
    /// Added to each combat roll.
    pub modifier: i8,
    pub order: Vec<Rank>,
}

impl Default for Fleet {
    fn default() -> Fleet {
        let units = Unit::ALL.into_iter().filter(|&unit| unit != Unit::Pds).map(Rank::Unit);
        Fleet {
            squads: BTreeMap::new(),
            modifier: 0,
            order: [Rank::Sustain].into_iter().chain(units).collect(),
        }
    }
}

impl Fleet {
    pub const MAX_UNITS: u8 = 60;
    /// Of those, ships other than fighters.
    pub const MAX_LARGE_SHIPS: u8 = 24;
    pub const MODIFIERS: RangeInclusive<i8> = -5..=5;

    pub fn squad(&self, unit: Unit) -> Squad {
        self.squads.get(&unit).copied().unwrap_or_default()
    }

    /// No more are damaged than are there and could be.
    pub fn set(&mut self, unit: Unit, squad: Squad) {
        self.squads.insert(unit, squad);
        let damaged = if self.stats(unit).sustain { squad.damaged.min(squad.count) } else { 0 };
        self.squads.insert(unit, Squad { damaged, ..squad });
        self.squads.retain(|_, squad| *squad != Squad::default());
    }

    pub fn stats(&self, unit: Unit) -> Stats {
        match self.squad(unit) {
            Squad { custom: Some(Custom { hit, dice, sustain, capacity }), .. } => Stats {
                combat: Dice { hit: hit.into(), count: dice.into() },
                sustain,
                capacity,
                ..Stats::default()
            },
            squad => unit.stats(squad.upgraded),
        }
    }

    pub fn count(&self, counts: impl Fn(Unit) -> bool) -> usize {
        self.squads
            .iter()
            .filter(|(unit, _)| counts(**unit))
            .map(|(_, squad)| usize::from(squad.count))
            .sum()
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let large_ships = self.count(|unit| unit.is_ship() && unit != Unit::Fighter);
        if self.count(|_| true) > Fleet::MAX_UNITS.into()
            || large_ships > Fleet::MAX_LARGE_SHIPS.into()
        {
            return Err(Fault::TooLarge);
        }
        if self.squad(Unit::Flagship).count > 0 && self.squad(Unit::Flagship).custom.is_none() {
            return Err(Fault::ValuesNeeded);
        }
        let usual = Fleet::default().order;
        let possible = |(unit, squad): (&Unit, &Squad)| {
            squad.damaged <= squad.count
                && squad
                    .custom
                    .is_none_or(|custom| unit.differs_by_faction() && custom.is_possible())
        };
        let in_order =
            self.order.len() == usual.len() && usual.iter().all(|rank| self.order.contains(rank));
        let sound = in_order
            && Fleet::MODIFIERS.contains(&self.modifier)
            && self.squads.iter().all(possible);
        if sound { Ok(()) } else { Err(Fault::Impossible) }
    }

    pub fn can_sustain(&self, unit: Unit) -> bool {
        self.stats(unit).sustain && self.squad(unit).damaged < self.squad(unit).count
    }

    /// The fighters and ground forces that its ships have no room for.
    pub(super) fn excess(&self) -> usize {
        let room = |unit: Unit| {
            usize::from(self.stats(unit).capacity) * usize::from(self.squad(unit).count)
        };
        self.count(Unit::needs_capacity)
            .saturating_sub(Unit::ALL.into_iter().filter(|unit| unit.is_ship()).map(room).sum())
    }

    /// What the casualty order makes of a hit that can fall on `targets`.
    pub(super) fn next_loss(&self, targets: impl Fn(Unit) -> bool) -> Option<Loss> {
        let present = |rank: &Rank| match *rank {
            Rank::Unit(unit) if targets(unit) && self.squad(unit).count > 0 => Some(unit),
            _ => None,
        };
        self.order.iter().find_map(|rank| match rank {
            Rank::Sustain => self
                .order
                .iter()
                .filter_map(present)
                .find(|&unit| self.can_sustain(unit))
                .map(Loss::Damage),
            _ => present(rank).map(|unit| {
                if self.can_sustain(unit) { Loss::Damage(unit) } else { Loss::Destroy(unit) }
            }),
        })
    }

    /// A damaged unit is destroyed before a whole one.
    pub(super) fn take(&mut self, loss: Loss) {
        let (Loss::Damage(unit) | Loss::Destroy(unit)) = loss;
        let Some(squad) = self.squads.get_mut(&unit) else { return };
        match loss {
            Loss::Damage(_) => squad.damaged = squad.damaged.saturating_add(1).min(squad.count),
            Loss::Destroy(_) => {
                (squad.count, squad.damaged) =
                    (squad.count.saturating_sub(1), squad.damaged.saturating_sub(1))
            }
        }
    }
}
