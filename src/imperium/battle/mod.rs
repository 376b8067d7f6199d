//! Battles: who rolls what at whom. [`odds`] works the result out, and [`Tray`] rolls it.

mod fight;
mod fleet;
mod format_1;
mod notation;
mod odds;
#[cfg(test)]
mod tests;
mod tray;

pub use fight::{Fight, Progress, Roll};
pub use fleet::{Custom, Fleet, Loss, Rank, Squad};
pub use odds::{Odds, odds};
pub use tray::{Event, Move, Tray};

use super::units::{Dice, Unit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Attacker, Side::Defender];

    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }
}

/// In the order in which they come. A battle skips those in which nobody would roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Step {
    Cannon,
    Barrage,
    Bombardment,
    CannonDefense,
    Combat,
    Capacity,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A part of a written fleet.
    Unreadable(String),
    /// Its 2 may be a count or an upgrade.
    Ambiguous(String),
    NoUpgrade(String),
    Mixed(Unit),
    TooLarge,
    /// Of a flagship.
    ValuesNeeded,
    /// A number that no unit could have.
    Impossible,
    NoAttacker {
        ground: bool,
    },
    NotNow,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    /// By side.
    pub fleets: [Fleet; 2],
    /// An invasion, and not a space combat.
    pub ground: bool,
    pub nebula: bool,
}

impl Battle {
    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.fleets[side as usize]
    }

    /// Whether a game can hold it at all. A battle inside a save is asked no more than this.
    pub fn is_well_formed(&self) -> bool {
        let mut squads =
            self.fleets.iter().flat_map(|fleet| Unit::ALL.map(|unit| fleet.squad(unit)));
        squads.all(|squad| squad.damaged <= squad.count)
    }

    pub fn check(&self) -> Result<(), Fault> {
        self.fleets.iter().try_for_each(Fleet::check)?;
        if self.strength(Side::Attacker) == 0 {
            Err(Fault::NoAttacker { ground: self.ground })
        } else {
            Ok(())
        }
    }

    /// Whether such a unit rolls and falls in the rounds of combat.
    pub fn fights(&self, unit: Unit) -> bool {
        if self.ground { unit.is_ground_force() } else { unit.is_ship() }
    }

    /// Whether such a unit can make any difference on that side.
    pub fn involves(&self, side: Side, unit: Unit) -> bool {
        let helps = if side == Side::Attacker {
            unit.stats(false).bombardment.count > 0
        } else {
            unit == Unit::Pds
        };
        !self.ground || self.fights(unit) || helps
    }

    /// How many fighting units a side has.
    pub fn strength(&self, side: Side) -> usize {
        self.fleet(side).count(|unit| self.fights(unit))
    }

    /// Whether a hit of that step can fall on such a unit.
    fn is_target(&self, step: Step, unit: Unit) -> bool {
        match step {
            Step::Barrage => unit == Unit::Fighter,
            Step::Capacity => unit.needs_capacity(),
            _ => self.fights(unit),
        }
    }

    /// A planetary shield stops bombardment, unless a war sun is there.
    pub fn is_shielded(&self) -> bool {
        self.fleet(Side::Defender).squad(Unit::Pds).count > 0
            && self.fleet(Side::Attacker).squad(Unit::WarSun).count == 0
    }

    /// What a side rolls in a step, if `fleet` is what it has left. Modifiers count in combat alone.
    fn volleys(&self, step: Step, side: Side, fleet: &Fleet) -> Vec<(Unit, Dice)> {
        let bonus = i16::from(fleet.modifier)
            + i16::from(self.nebula && !self.ground && side == Side::Defender);
        let volley = |unit: Unit| {
            let stats = fleet.stats(unit);
            let dice = match (step, self.ground, side) {
                (Step::Cannon, false, _) | (Step::CannonDefense, true, Side::Defender) => {
                    stats.cannon
                }
                (Step::Barrage, false, _) => stats.barrage,
                (Step::Bombardment, true, Side::Attacker) if !self.is_shielded() => {
                    stats.bombardment
                }
                (Step::Combat, ..) if self.fights(unit) => {
                    Dice { hit: stats.combat.hit - bonus, ..stats.combat }
                }
                _ => return None,
            };
            Some((unit, Dice { count: dice.count * u16::from(fleet.squad(unit).count), ..dice }))
        };
        Unit::ALL.into_iter().filter_map(volley).filter(|(_, dice)| dice.count > 0).collect()
    }
}
