//! The third hook: what follows a step without a roll. Where a player has a choice, the choice
//! made here is the one that the ability's words state.

use super::abilities::{Ability, Does};
use super::casualties::Target;
use super::force::{Counts, Force, Hits};
use super::rules::{Effect, Rules};
use super::volleys::Gunner;
use super::{Loss, Side, Step};
use crate::imperium::Unit;

/// The turn in which an effect follows a step, if it does. Lower turns come first.
fn turn(does: &Does, step: Step) -> Option<u8> {
    use {Does::*, Step::*};
    let is_hit = !matches!(step, Muster | Landing);
    match (does, step) {
        (Reinforce(_) | Convert(_), Opening | Landing) | (Purge | Plague, Bombardment) => Some(0),
        (RepairSelf | RepairAll | Promote, Muster) | (Devotion | Ram, Upkeep) => Some(0),
        (Assault(_), Opening) | (Retaliate, Combat) | (Plague, Step::Harrow) => Some(1),
        (Aim | Impulse, Opening | Landing) | (Spikes | Reflect(_), Combat) => Some(2),
        (DirectHit, _) if is_hit => Some(3),
        (Mend, _) if is_hit => Some(4),
        (Explode, _) if is_hit => Some(5),
        (Replace(_), _) if is_hit => Some(6),
        (Capture, _) if is_hit && step != Cannon => Some(6),
        _ => None,
    }
}

/// One side's reaction, with both sides to change.
struct Reaction<'a> {
    own: &'a mut Force,
    foe: &'a mut Force,
    /// This side as the step left it. Both sides' reactions are judged by that.
    before: Force,
    me: Target<'a>,
    them: Target<'a>,
}

impl Reaction<'_> {
    fn strike(&mut self, hits: Hits) {
        let seen = self.me.rules.seen_by_foe(self.me.side, &self.before);
        self.them.endure(self.foe, seen, hits);
    }

    fn aim(&mut self) {
        self.them.endure_aimed(self.foe, self.me.rules.seen_by_foe(self.me.side, &self.before));
    }

    /// Gives up a destroyer or a cruiser, but never the last ship.
    fn sacrifice(&mut self) -> bool {
        self.me.rules.strength(self.me.side, self.own) > 1
            && self.me.give_up(self.own, |unit| matches!(unit, Unit::Destroyer | Unit::Cruiser))
    }

    fn direct_hits(&mut self, effect: &Effect) {
        let immune = self.them.rules.party(self.them.side).upgraded_dreadnoughts;
        let ships = Unit::ALL.into_iter().rev().filter(|unit| unit.is_ship());
        for unit in ships.filter(|&unit| !(immune && unit == Unit::Dreadnought)) {
            while self.foe.wounds.fresh[unit] > 0 && effect.spend(self.own) {
                self.them.suffer(self.foe, Loss::Destroy(unit));
            }
        }
    }

    fn ram(&mut self) {
        let them = self.them;
        let costliest =
            |foe: &Force| Unit::ALL.into_iter().rfind(|&unit| them.is_exposed(foe, unit));
        while costliest(self.foe).is_some()
            && self.me.give_up(self.own, |unit| unit == Unit::Dreadnought)
        {
            for _ in 0..2 {
                if let Some(unit) = costliest(self.foe) {
                    self.them.suffer(self.foe, Loss::Destroy(unit));
                }
            }
        }
    }

    fn play(&mut self, effect: &Effect) {
        let rules = self.me.rules;
        let wounds = self.before.wounds;
        match *effect.does {
            Does::Reinforce(ref units) => {
                for &(count, unit) in units {
                    self.own.count.add(unit, count);
                }
            }
            Does::Convert(least)
                if rules.strength(self.them.side, self.foe) >= least
                    && self.foe.count[Unit::Infantry] > 0 =>
            {
                self.foe.count.remove(Unit::Infantry, 1);
                self.own.count.add(Unit::Infantry, 1);
            }
            Does::Purge => self.foe.count[Unit::Infantry] = 0,
            Does::Plague if self.foe.wounds.lost[Unit::Infantry] > 0 => {
                self.foe.count[Unit::Infantry] = 0
            }
            Does::RepairSelf => self.own.damaged[Unit::Flagship] = 0,
            Does::RepairAll if self.own.damaged != Counts::default() && effect.spend(self.own) => {
                self.own.damaged = Counts::default()
            }
            Does::Promote if self.own.count[Unit::Infantry] > 0 => {
                self.own.count.remove(Unit::Infantry, 1);
                self.own.count.add(Unit::Mech, 1);
            }
            Does::Assault(least) if self.before.large_ships() >= least => {
                self.them.give_up(self.foe, Unit::is_large_ship);
            }
            Does::Aim => self.aim(),
            Does::Devotion if self.sacrifice() => self.aim(),
            Does::Impulse if self.sacrifice() => {
                self.strike(Hits { piercing: 1, ..Hits::default() })
            }
            Does::Ram => self.ram(),
            Does::Retaliate if wounds.struck => self.strike(Hits::plain(1)),
            Does::Spikes => self.strike(Hits::plain(self.own.wounds.sustained[Unit::Mech].into())),
            Does::Reflect(hits)
                if wounds.sustained.sum(Unit::is_ship) > 0 && effect.spend(self.own) =>
            {
                self.strike(Hits::plain(hits))
            }
            Does::DirectHit => self.direct_hits(effect),
            Does::Mend => {
                for unit in Unit::ALL.into_iter().rev() {
                    while self.own.wounds.fresh[unit] > 0 && effect.spend(self.own) {
                        self.own.wounds.fresh.remove(unit, 1);
                        self.own.damaged.remove(unit, 1);
                    }
                }
            }
            Does::Explode if self.own.wounds.lost[Unit::Flagship] > 0 => {
                while self.me.give_up(self.own, |_| true) || self.them.give_up(self.foe, |_| true) {
                }
            }
            Does::Replace(ref units) => {
                let counts = |unit| units.is_empty() || units.contains(&unit);
                if self.own.wounds.lost.sum(counts) > 0 && effect.spend(self.own) {
                    let unit = if rules.ground { Unit::Infantry } else { Unit::Fighter };
                    self.own.count.add(unit, 2);
                }
            }
            Does::Capture => {
                for unit in Unit::ALL.into_iter().filter(|unit| unit.is_ship()) {
                    self.own.count.add(unit, self.foe.wounds.lost[unit]);
                }
            }
            _ => {}
        }
    }
}

impl Rules {
    /// The turns in which any effect follows that step, in order.
    pub(super) fn turns(&self, step: Step) -> Vec<u8> {
        let effects = Side::BOTH.into_iter().flat_map(|side| &self.party(side).effects);
        let mut turns: Vec<u8> = effects.filter_map(|effect| turn(effect.does, step)).collect();
        turns.sort_unstable();
        turns.dedup();
        turns
    }

    /// Plays the effects that follow a step, and tells `acted` of each that changed any unit.
    pub(super) fn react(
        &self,
        (step, round): (Step, u32),
        turns: &[u8],
        forces: &mut [Force; 2],
        mut acted: impl FnMut(Side, &'static Ability),
    ) {
        let units = |forces: &[Force; 2]| forces.map(|force| (force.count, force.damaged));
        let before = *forces;
        for (&now, side) in turns.iter().flat_map(|turn| Side::BOTH.map(|side| (turn, side))) {
            // A unit's text also answers the step in which the unit fell.
            let mut present = before[side as usize];
            for unit in Unit::ALL {
                present.count.add(unit, present.wounds.lost[unit]);
            }
            let foe = self.seen_by_foe(side.other(), &before[side.other() as usize]);
            let gunner = Gunner { rules: self, step, round, side, own: &present, foe };
            for effect in gunner.effects().filter(|effect| turn(effect.does, step) == Some(now)) {
                let was = units(forces);
                let [attacker, defender] = &mut *forces;
                let (own, foe) = match side {
                    Side::Attacker => (attacker, defender),
                    Side::Defender => (defender, attacker),
                };
                // These hits are no roll, so nothing that cancels a roll's hits applies.
                let target = |side| Target { rules: self, step: Step::Upkeep, side };
                let (me, them) = (target(side), target(side.other()));
                Reaction { own, foe, before: before[side as usize], me, them }.play(effect);
                if units(forces) != was {
                    acted(side, effect.ability);
                }
            }
        }
    }

    /// Ends a step for one side. Returns the ability that repaired a unit, if any.
    pub(super) fn tidy(
        &self,
        step: Step,
        side: Side,
        force: &mut Force,
    ) -> Option<&'static Ability> {
        let party = self.party(side);
        let wounds = std::mem::take(&mut force.wounds);
        force.avenged = None;
        let mut repairer = None;
        for effect in party.working(force.count) {
            match (effect.does, step) {
                (Does::Join(_), Step::Cannon) => force.joined = force.count.sum(Unit::is_ship) > 0,
                (Does::Join(_), Step::Bombardment) => force.joined = true,
                (Does::Vengeance, Step::Combat) => {
                    let ships = Unit::ALL.into_iter().filter(|unit| unit.is_ship());
                    let lost = ships.filter(|&unit| wounds.lost[unit] > 0);
                    let best = lost.min_by_key(|&unit| party.stats(unit).combat.hit);
                    force.avenged = best.filter(|_| effect.spend(force));
                }
                (Does::Repair, Step::Combat) => {
                    let stale = |&unit: &Unit| force.damaged[unit] > wounds.fresh[unit];
                    let fights = |&unit: &Unit| self.fights(side, force, unit);
                    let found = party.units().filter(stale).rfind(fights);
                    if let Some(unit) = found {
                        force.damaged.remove(unit, 1);
                        repairer = Some(effect.ability);
                    }
                }
                _ => {}
            }
        }
        repairer
    }
}
