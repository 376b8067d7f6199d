//! One side's units, and the order in which it takes hits.

use super::force::Force;
use super::{Ability, Fault};
use crate::imperium::factions::Faction;
use crate::imperium::units::{Dice, Stats, Unit, UnitCard};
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
    /// Every unit that can sustain damage does. A kind of unit that is earlier in the order
    /// sustains damage at its own place, before it is destroyed.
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
    /// This is added to each combat roll.
    pub modifier: i8,
    pub order: Vec<Rank>,
    /// A faction brings its own units, and its abilities that cost nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    /// The copies of other abilities, by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub has: BTreeMap<String, u8>,
}

impl Default for Fleet {
    fn default() -> Fleet {
        let units = Unit::ALL.into_iter().filter(|&unit| unit != Unit::Pds).map(Rank::Unit);
        Fleet {
            squads: BTreeMap::new(),
            modifier: 0,
            faction: None,
            has: BTreeMap::new(),
            order: [Rank::Sustain].into_iter().chain(units).collect(),
        }
    }
}

impl Fleet {
    pub const MAX_UNITS: u8 = 60;
    /// The most ships other than fighters that a fleet can have.
    pub const MAX_LARGE_SHIPS: u8 = 24;
    pub const MODIFIERS: RangeInclusive<i8> = -5..=5;

    pub fn squad(&self, unit: Unit) -> Squad {
        self.squads.get(&unit).copied().unwrap_or_default()
    }

    /// Replaces a squad. Its damage is cut down to what its units can sustain.
    pub fn set(&mut self, unit: Unit, squad: Squad) {
        self.squads.insert(unit, squad);
        let damaged = if self.stats(unit).sustain { squad.damaged.min(squad.count) } else { 0 };
        self.squads.insert(unit, Squad { damaged, ..squad });
        self.squads.retain(|_, squad| *squad != Squad::default());
    }

    pub fn stats(&self, unit: Unit) -> Stats {
        match self.squad(unit) {
            Squad { custom: Some(Custom { hit, dice, sustain, capacity }), .. } => {
                let combat = Dice { hit: hit.into(), count: dice.into() };
                Stats { combat, sustain, capacity, ..Stats::default() }
            }
            Squad { upgraded, .. } => {
                self.card(unit, upgraded).map_or(unit.stats(upgraded), |card| card.stats)
            }
        }
    }

    /// Its faction's own version of a unit.
    pub fn card(&self, unit: Unit, upgraded: bool) -> Option<&'static UnitCard> {
        UnitCard::of(self.faction.as_ref()?, unit, upgraded)
    }

    pub fn can_upgrade(&self, unit: Unit) -> bool {
        unit.has_upgrade() || self.card(unit, true).is_some()
    }

    /// The faction's cards replace any values that were typed, and the earlier faction's own
    /// abilities go.
    pub fn set_faction(&mut self, faction: Option<&Faction>) {
        let earlier =
            std::mem::replace(&mut self.faction, faction.map(|faction| faction.name.clone()));
        let was_own =
            |id: &str| Ability::with_id(id).is_some_and(|ability| ability.faction == earlier);
        self.has.retain(|id, _| earlier.is_none() || !was_own(id));
        for unit in Unit::ALL {
            let squad = self.squad(unit);
            let upgraded = squad.upgraded && self.can_upgrade(unit);
            let custom = squad.custom.filter(|_| faction.is_none());
            self.set(unit, Squad { upgraded, custom, ..squad });
        }
    }

    pub fn set_copies(&mut self, ability: &Ability, copies: u8) {
        self.has.insert(ability.id.clone(), copies);
        self.has.retain(|_, copies| *copies > 0);
    }

    /// Adds a copy of an ability, or takes it away once it has them all.
    pub fn cycle(&mut self, ability: &Ability) {
        let copies = self.has.get(&ability.id).copied().unwrap_or(0);
        self.set_copies(ability, if copies < ability.copies() { copies + 1 } else { 0 });
    }

    /// Takes over what a battle has left of it.
    pub(super) fn reduce_to(&mut self, force: &Force) {
        for unit in Unit::ALL {
            let (count, damaged) = (force.count[unit], force.damaged[unit].min(force.count[unit]));
            if self.squads.contains_key(&unit) || count > 0 {
                self.squads.insert(unit, Squad { count, damaged, ..self.squad(unit) });
            }
        }
    }

    pub fn count(&self, counts: impl Fn(Unit) -> bool) -> usize {
        let counted = self.squads.iter().filter(|(unit, _)| counts(**unit));
        counted.map(|(_, squad)| usize::from(squad.count)).sum()
    }

    pub fn is_well_formed(&self) -> bool {
        self.squads.values().all(|squad| squad.damaged <= squad.count)
    }

    pub fn check(&self) -> Result<(), Fault> {
        let is_too_large = self.count(|_| true) > Fleet::MAX_UNITS.into()
            || self.count(Unit::is_large_ship) > Fleet::MAX_LARGE_SHIPS.into();
        if is_too_large {
            return Err(Fault::TooLarge);
        }
        if self.squad(Unit::Flagship).count > 0 && self.stats(Unit::Flagship).combat.hit == 0 {
            return Err(Fault::ValuesNeeded);
        }
        for (id, &copies) in &self.has {
            let ability = Ability::with_id(id).ok_or_else(|| Fault::UnknownAbility(id.clone()))?;
            if copies > ability.copies() {
                return Err(Fault::TooMany(ability));
            }
        }
        let usual = Fleet::default().order;
        let possible = |(unit, squad): (&Unit, &Squad)| {
            let fits = |custom: Custom| unit.differs_by_faction() && custom.is_possible();
            squad.damaged <= squad.count && squad.custom.is_none_or(fits)
        };
        let in_order =
            self.order.len() == usual.len() && usual.iter().all(|rank| self.order.contains(rank));
        let sound = in_order
            && Fleet::MODIFIERS.contains(&self.modifier)
            && self.squads.iter().all(possible);
        if sound { Ok(()) } else { Err(Fault::Impossible) }
    }

    /// Swaps two ranks in the casualty order.
    pub fn swap_ranks(&mut self, [first, second]: [Rank; 2]) {
        for rank in self.order.iter_mut().filter(|rank| [first, second].contains(rank)) {
            *rank = if *rank == first { second } else { first };
        }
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

    /// Applies a loss. A damaged unit is destroyed before a whole one.
    pub(super) fn take(&mut self, loss: Loss) {
        let (Loss::Damage(unit) | Loss::Destroy(unit)) = loss;
        let Some(squad) = self.squads.get_mut(&unit) else { return };
        match loss {
            Loss::Damage(_) => squad.damaged = squad.damaged.saturating_add(1).min(squad.count),
            Loss::Destroy(_) => {
                squad.count = squad.count.saturating_sub(1);
                squad.damaged = squad.damaged.saturating_sub(1);
            }
        }
    }
}
