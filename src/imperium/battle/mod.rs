//! Battles: who rolls what at whom. [`odds`] works the result out, and [`Tray`] rolls it.

mod abilities;
mod budget;
mod casualties;
mod chain;
mod chances;
mod editing;
mod fight;
mod fleet;
mod force;
mod format_1;
mod notation;
mod odds;
mod outlook;
mod reactions;
mod rules;
#[cfg(any(test, feature = "bench"))]
pub mod samples;
mod sampling;
mod states;
mod sums;
#[cfg(test)]
mod tests;
mod tray;
mod volleys;

pub use abilities::{Ability, Does, Kind};
pub use editing::{Amount, FleetEdit};
pub use fight::{Aftermath, Fight, Progress, Roll};
pub use fleet::{Custom, Fleet, Loss, Rank, Squad};
pub use odds::{Odds, odds};
pub use outlook::{Outlook, Worth};
pub use tray::{Event, Juncture, Move, Tray};

use super::units::Unit;
use rules::Rules;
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

/// The steps of a battle, in order. A battle stops only at those in which somebody rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Step {
    Cannon,
    /// The attacker's ambush.
    Ambush,
    /// The start of a space combat.
    Opening,
    /// The defender's ambush.
    CounterAmbush,
    Barrage,
    Bombardment,
    CannonDefense,
    /// The start of a ground combat.
    Landing,
    /// The start of a round.
    Muster,
    Combat,
    /// The dice for a ship that was just lost.
    Vengeance,
    /// A bombardment after a round.
    Harrow,
    /// The end of a round.
    Upkeep,
    Capacity,
    Over,
}

impl Step {
    const ROUND: [Step; 5] =
        [Step::Muster, Step::Combat, Step::Vengeance, Step::Harrow, Step::Upkeep];

    /// The kind of roll that abilities know it as.
    fn roll(self) -> Option<Step> {
        match self {
            Step::Cannon | Step::CannonDefense => Some(Step::Cannon),
            Step::Bombardment | Step::Harrow => Some(Step::Bombardment),
            Step::Barrage | Step::Combat => Some(self),
            _ => None,
        }
    }

    /// Whether it is skipped once a side has no fighting unit.
    fn needs_both_sides(self) -> bool {
        !matches!(self.roll(), Some(Step::Cannon | Step::Bombardment)) && self != Step::Vengeance
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// This part of a typed fleet names no unit.
    Unreadable(String),
    /// The 2 in this part of a typed fleet may be a count or an upgrade.
    Ambiguous(String),
    NoUpgrade(String),
    /// This part of a typed fleet has a damaged unit that cannot sustain damage.
    NoSustain(String),
    Mixed(Unit),
    TooLarge,
    /// The battle has gone on since the move was offered.
    Passed,
    UnknownAbility(String),
    /// A side has more copies of this ability than exist.
    TooMany(&'static Ability),
    /// A part of a name, and the factions that have it: none, or several.
    NoFaction(String, Vec<String>),
    /// A flagship has no faction, and its values have not been entered.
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
    /// The attacker's fleet, and then the defender's.
    pub fleets: [Fleet; 2],
    /// An invasion, and not a space combat.
    pub ground: bool,
    pub nebula: bool,
}

impl Battle {
    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.fleets[side as usize]
    }

    /// The ranks of a side's casualty order that concern the units which are there.
    pub fn ranks(&self, side: Side) -> Vec<Rank> {
        let fleet = self.fleet(side);
        let matters = |rank: &Rank| match *rank {
            Rank::Sustain => {
                Unit::ALL.into_iter().any(|unit| self.fights(unit) && fleet.can_sustain(unit))
            }
            Rank::Unit(unit) => self.fights(unit) && fleet.squad(unit).count > 0,
        };
        fleet.order.iter().copied().filter(matters).collect()
    }

    /// Whether a game can hold it at all. A battle inside a save is asked no more than this.
    pub fn is_well_formed(&self) -> bool {
        self.fleets.iter().all(Fleet::is_well_formed)
    }

    pub fn check(&self) -> Result<(), Fault> {
        for fleet in &self.fleets {
            fleet.check()?;
        }
        let attacker = self.fleet(Side::Attacker);
        let rules = Rules::new(self, None);
        let bombards =
            |unit| self.ground && rules.party(Side::Attacker).stats(unit).bombardment.count > 0;
        if attacker.count(|unit| self.fights(unit) || bombards(unit)) == 0 {
            return Err(Fault::NoAttacker { ground: self.ground });
        }
        Ok(())
    }

    /// Whether such a unit usually rolls and falls in the rounds of combat.
    pub fn fights(&self, unit: Unit) -> bool {
        if self.ground { unit.is_ground_force() } else { unit.is_ship() }
    }

    /// Whether such a unit can make any difference on that side.
    pub fn involves(&self, side: Side, unit: Unit) -> bool {
        let fleet = self.fleet(side);
        let helps = match side {
            Side::Attacker if fleet.faction.is_some() || !fleet.has.is_empty() => unit.is_ship(),
            Side::Attacker => unit.stats(false).bombardment.count > 0,
            Side::Defender => unit == Unit::Pds,
        };
        !self.ground || self.fights(unit) || helps
    }

    /// Whether a planetary shield stops a bombardment.
    pub fn is_shielded(&self) -> bool {
        let rules = Rules::new(self, None);
        let [attacker, defender] = Side::BOTH.map(|side| rules.party(side).start);
        self.ground
            && self.fleet(Side::Attacker).count(|unit| unit.stats(false).bombardment.count > 0) > 0
            && rules.is_shielded(&attacker, rules.seen_by_foe(Side::Defender, &defender))
    }

    /// The abilities that a side can take or leave, with how many copies it has: first those that
    /// it has, and then its faction's.
    pub fn choices(&self, side: Side) -> Vec<(&'static Ability, u8)> {
        let fleet = self.fleet(side);
        let is_open = |ability: &&Ability| {
            let is_own = ability.faction == fleet.faction;
            ability.suits(self.ground, side)
                && (fleet.has.contains_key(&ability.id)
                    || !ability.is_barred_against(self.fleet(side.other())))
                && ability.id != Ability::NEBULA
                && !(ability.free && is_own)
                && (is_own || !matches!(ability.kind, Kind::Faction | Kind::Unit))
        };
        let with_copies =
            |ability: &'static Ability| (ability, fleet.has.get(&ability.id).copied().unwrap_or(0));
        let mut choices = Vec::from_iter(Ability::all().iter().filter(is_open).map(with_copies));
        choices.sort_by_key(|&(ability, copies)| {
            (copies == 0, ability.faction != fleet.faction, ability.faction.is_some())
        });
        choices
    }

    /// The abilities that apply to a side in this battle, with how many copies it has.
    pub fn abilities(&self, side: Side) -> Vec<(&'static Ability, u8)> {
        let (fleet, foe) = (self.fleet(side), self.fleet(side.other()));
        let copies = |ability: &Ability| {
            let given = (ability.free && ability.faction == fleet.faction)
                || (ability.shared && foe.has.contains_key(&ability.id))
                || (ability.id == Ability::NEBULA && self.nebula);
            fleet.has.get(&ability.id).copied().unwrap_or(0).max(given.into())
        };
        let has_unit = |ability: &Ability| {
            let squad = ability.unit.map(|unit| fleet.squad(unit));
            squad.is_none_or(|squad| squad.count > 0 && (squad.upgraded || !ability.upgraded))
        };
        let suited = Ability::all().iter().filter(|ability| ability.suits(self.ground, side));
        let here = suited.filter(|ability| has_unit(ability) && !ability.is_barred_against(foe));
        here.map(|ability| (ability, copies(ability))).filter(|&(_, copies)| copies > 0).collect()
    }
}
