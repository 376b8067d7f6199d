//! All that changes about one side while a battle runs.

use super::{Fleet, Loss};
use crate::imperium::Unit;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A number for each kind of unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts([u8; 10]);

impl Index<Unit> for Counts {
    type Output = u8;

    fn index(&self, unit: Unit) -> &u8 {
        &self.0[unit as usize]
    }
}

impl IndexMut<Unit> for Counts {
    fn index_mut(&mut self, unit: Unit) -> &mut u8 {
        &mut self.0[unit as usize]
    }
}

impl Counts {
    pub(super) fn sum(&self, counts: impl Fn(Unit) -> bool) -> usize {
        Unit::ALL.into_iter().filter(|&unit| counts(unit)).map(|unit| usize::from(self[unit])).sum()
    }

    pub(super) fn add(&mut self, unit: Unit, count: u8) {
        self[unit] = self[unit].saturating_add(count);
    }

    pub(super) fn remove(&mut self, unit: Unit, count: u8) {
        self[unit] = self[unit].saturating_sub(count);
    }
}

/// What befell a side in the present step. Abilities react to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wounds {
    pub(super) lost: Counts,
    pub(super) sustained: Counts,
    /// The units that sustained damage and are still there.
    pub(super) fresh: Counts,
    /// The foe scored a hit.
    pub(super) struck: bool,
    /// The foe stops it from sustaining damage.
    pub(super) cowed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Force {
    pub(super) count: Counts,
    pub(super) damaged: Counts,
    pub(super) wounds: Wounds,
    /// The copies that are used up, by each effect's slot.
    pub(super) spent: [u8; Force::SLOTS],
    /// Units that do not usually fight here have joined in.
    pub(super) joined: bool,
    /// The lost ship for which it is about to roll.
    pub(super) avenged: Option<Unit>,
}

/// As much of a side as its foe's dice and casualties depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SeenByFoe {
    /// It has 1 for each of the flagship, mechs and PDS that the side still has.
    pub present: Counts,
    pub large_ships: usize,
}

/// What one side's roll does to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Hits {
    pub plain: u16,
    /// These hits fall on large ships first.
    pub piercing: u16,
    /// These hits cannot be sustained.
    pub fatal: u16,
}

impl Hits {
    pub fn plain(plain: u16) -> Hits {
        Hits { plain, ..Hits::default() }
    }

    pub fn add(&mut self, more: Hits, times: u16) {
        self.plain += more.plain * times;
        self.piercing += more.piercing * times;
        self.fatal += more.fatal * times;
    }
}

impl Force {
    /// The number of places in `spent`, which is enough for every effect that can be used up.
    pub(super) const SLOTS: usize = 12;

    /// Replaces its units with those of a fleet.
    pub(super) fn with_units(mut self, fleet: &Fleet) -> Force {
        for unit in Unit::ALL {
            let squad = fleet.squad(unit);
            self.count[unit] = squad.count;
            self.damaged[unit] = squad.damaged;
        }
        self
    }

    /// Two for each whole unit, and one for each damaged one. Every hit that is taken lowers it.
    pub(super) fn health(&self) -> usize {
        (2 * self.count.sum(|_| true)).saturating_sub(self.damaged.sum(|_| true))
    }

    pub(super) fn large_ships(&self) -> usize {
        self.count.sum(Unit::is_large_ship)
    }

    /// Applies a loss. A damaged unit is destroyed before a whole one.
    pub(super) fn take(&mut self, loss: Loss) {
        match loss {
            Loss::Damage(unit) => {
                self.damaged.add(unit, 1);
                self.wounds.sustained.add(unit, 1);
                self.wounds.fresh.add(unit, 1);
            }
            Loss::Destroy(unit) => {
                self.count.remove(unit, 1);
                self.damaged.remove(unit, 1);
                self.wounds.fresh.remove(unit, 1);
                self.wounds.lost.add(unit, 1);
            }
        }
    }
}
