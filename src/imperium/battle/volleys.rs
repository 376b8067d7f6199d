//! The first hook: which dice a side rolls in a step, and what each face does.

use super::abilities::Does;
use super::force::{Force, Hits, SeenByFoe};
use super::rules::{Effect, Rules};
use super::{Side, Step};
use crate::imperium::units::{Dice, Stats, Unit};

/// The dice of one kind of unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Volley {
    pub unit: Unit,
    pub dice: Dice,
    /// Each miss is rolled again.
    pub reroll: bool,
}

/// One side at one moment.
#[derive(Clone, Copy)]
pub(super) struct Gunner<'a> {
    pub rules: &'a Rules,
    pub step: Step,
    /// The round of combat, counted from 0.
    pub round: u32,
    pub side: Side,
    pub own: &'a Force,
    pub foe: SeenByFoe,
}

impl Rules {
    /// Whether a planetary shield stands against the attacker.
    pub(super) fn is_shielded(&self, attacker: &Force, defender: SeenByFoe) -> bool {
        let does = |does| self.party(Side::Attacker).does(attacker.count, does);
        let shields = |unit: Unit| {
            defender.present[unit] > 0
                && self.party(Side::Defender).stats(unit).shield
                && !(unit == Unit::Pds && does(&Does::Disable))
        };
        [Unit::Pds, Unit::Mech].into_iter().any(shields)
            && attacker.count[Unit::WarSun] == 0
            && !does(&Does::IgnoreShields)
    }
}

impl<'a> Gunner<'a> {
    /// Whether the defender's grid stops this side's first round.
    fn is_held(self) -> bool {
        self.rules.party(self.side.other()).may(&Does::Hold)
            && self.rules.is_shielded(self.own, self.foe)
    }

    /// The effects that work now. A side that is held keeps its one-round cards for the next round.
    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        let round = self.round.saturating_sub(self.is_held().into());
        let lasts =
            move |effect: &&Effect| !effect.ability.by_round || round < effect.copies.into();
        self.rules.party(self.side).working(self.own.count).filter(lasts)
    }

    fn does(self, does: &Does) -> bool {
        self.effects().any(|effect| effect.does == does)
    }

    fn foe_effects(self) -> impl Iterator<Item = &'a Does> {
        self.rules.party(self.side.other()).working(self.foe.present).map(|effect| effect.does)
    }

    /// Each kind's dice as printed, where `dice` picks them from a unit's values.
    fn printed(self, dice: impl Fn(Unit, Stats) -> Dice) -> Vec<(Unit, Dice)> {
        let party = self.rules.party(self.side);
        let mut found = Vec::new();
        for unit in Unit::ALL.into_iter().filter(|&unit| self.own.count[unit] > 0) {
            let borrowed = party.borrowed.filter(|(kind, _)| *kind == unit);
            let usual = u16::from(self.own.count[unit]) - u16::from(borrowed.is_some());
            let each = dice(unit, party.stats(unit));
            found.push((unit, Dice { count: each.count * usual, ..each }));
            if let Some((_, stats)) = borrowed {
                found.push((unit, dice(unit, stats)));
            }
        }
        found
    }

    fn combat(self, unit: Unit, stats: Stats) -> Dice {
        let party = self.rules.party(self.side);
        let mut dice = stats.combat;
        dice.hit -= party.modifier;
        for effect in self.effects() {
            match effect.does {
                Does::Bonus(by, units) if units.is_empty() || units.contains(&unit) => {
                    dice.hit -= by
                }
                Does::DieEach(kind) if *kind == unit => dice.count += 1,
                Does::Matching if unit == Unit::Flagship => {
                    dice.count = self.foe.large_ships as u16
                }
                _ => {}
            }
        }
        for does in self.foe_effects() {
            if let Does::Against(faction, by) = does {
                dice.hit -= by * i16::from(party.faction.as_ref() == Some(faction));
            }
        }
        if self.rules.fights(self.side, self.own, unit) { dice } else { Dice::default() }
    }

    fn cannons(self) -> Vec<(Unit, Dice)> {
        let disabled = self.foe_effects().any(|does| *does == Does::Disable);
        let mut dice = self.printed(|_, stats| stats.cannon);
        dice.retain(|&(unit, _)| !(disabled && unit == Unit::Pds));
        dice.retain(|&(unit, _)| !(self.rules.ground && unit.is_ship()));
        dice.extend(self.effects().filter_map(|effect| match *effect.does {
            Does::Battery(dice) => Some((Unit::Pds, dice)),
            _ => None,
        }));
        dice
    }

    /// Up to two ships roll for an ambush: cruisers first, then destroyers.
    fn ambush(self) -> Vec<(Unit, Dice)> {
        let mut left = 2;
        let mut fire = |unit: Unit| {
            let count = u16::from(self.own.count[unit]).min(left);
            left -= count;
            (unit, Dice { count, ..self.rules.party(self.side).stats(unit).combat })
        };
        vec![fire(Unit::Cruiser), fire(Unit::Destroyer)]
    }

    /// The side's dice in this step, before extra dice and before what the foe does to them.
    fn own_dice(self) -> Vec<(Unit, Dice)> {
        let bombards = || {
            (self.step == Step::Bombardment || self.does(&Does::Harrow))
                && !self.rules.is_shielded(self.own, self.foe)
        };
        let mut dice = match (self.step, self.side) {
            (Step::Cannon, _) | (Step::CannonDefense, Side::Defender) => self.cannons(),
            (Step::Barrage, _) => self.printed(|_, stats| stats.barrage),
            (Step::Bombardment | Step::Harrow, Side::Attacker)
                if self.rules.ground && bombards() =>
            {
                let mut dice = self.printed(|_, stats| stats.bombardment);
                dice.retain(|(unit, _)| unit.is_ship());
                dice
            }
            (Step::Ambush, Side::Attacker) | (Step::CounterAmbush, Side::Defender)
                if self.does(&Does::Ambush) =>
            {
                self.ambush()
            }
            (Step::Combat, _) if !(self.round == 0 && self.is_held()) => {
                self.printed(|unit, stats| self.combat(unit, stats))
            }
            (Step::Vengeance, _) => Vec::from_iter(self.own.avenged.map(|unit| {
                (unit, Dice { count: 2, ..self.rules.party(self.side).stats(unit).combat })
            })),
            _ => Vec::new(),
        };
        dice.retain(|(_, dice)| dice.count > 0);
        dice
    }

    /// Whether this is the first step in which its starting units roll for a unit ability.
    fn is_first_salvo(self) -> bool {
        let own = &self.rules.party(self.side).start;
        let salvos = self.rules.opening().iter().filter(|step| step.roll().is_some());
        salvos.copied().find(|&step| !Gunner { step, own, ..self }.own_dice().is_empty())
            == Some(self.step)
    }

    pub fn volleys(self) -> Vec<Volley> {
        let mut dice = self.own_dice();
        let mut reroll = false;
        if let Some(roll) = self.step.roll() {
            for does in self.foe_effects() {
                match *does {
                    Does::Silence(step) if step == roll => dice.clear(),
                    Does::FoeBonus(step, by) if step == roll => {
                        for (_, dice) in &mut dice {
                            dice.hit -= by;
                        }
                    }
                    _ => {}
                }
            }
            for effect in self.effects() {
                reroll |= matches!(effect.does, Does::Reroll(rolls) if rolls.contains(&roll));
                let extra = matches!(effect.does, Does::ExtraDie(rolls) if rolls.contains(&roll))
                    || (*effect.does == Does::FirstExtraDie && self.is_first_salvo());
                if extra && let Some((_, best)) = dice.iter_mut().min_by_key(|(_, dice)| dice.hit) {
                    best.count += 1;
                }
            }
        }
        dice.into_iter().map(|(unit, dice)| Volley { unit, dice, reroll }).collect()
    }

    /// What one die of that unit does, when it needs `hit`.
    pub fn hits(self, unit: Unit, hit: i16, face: u8) -> Hits {
        let mut count = u16::from(i16::from(face) >= hit);
        let mut pierces = false;
        for effect in self.effects() {
            match (effect.does, self.step.roll()) {
                (Does::Double, Some(Step::Combat | Step::Bombardment)) => count *= 2,
                (Does::Surge, Some(Step::Combat)) if unit == Unit::Flagship && face >= 9 => {
                    count += 2
                }
                (Does::Pierce(step, units), Some(roll)) if *step == roll => {
                    pierces |= units.is_empty() || units.contains(&unit)
                }
                _ => {}
            }
        }
        match self.step {
            Step::Vengeance => Hits { fatal: count, ..Hits::default() },
            _ if pierces => Hits { piercing: count, ..Hits::default() },
            _ => Hits::plain(count),
        }
    }
}
