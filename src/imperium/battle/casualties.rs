//! The second hook: how a side takes hits.

use super::abilities::Does;
use super::force::{Force, Hits, SeenByFoe};
use super::rules::{Party, Rules};
use super::{Loss, Rank, Side, Step};
use crate::imperium::Unit;

/// One side, under fire in one step.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub rules: &'a Rules,
    pub step: Step,
    pub side: Side,
}

impl<'a> Target<'a> {
    fn party(self) -> &'a Party {
        self.rules.party(self.side)
    }

    fn foe_may(self, does: &Does) -> bool {
        self.rules.party(self.side.other()).may(does)
    }

    /// Whether a hit can destroy such a unit.
    pub fn is_exposed(self, force: &Force, unit: Unit) -> bool {
        force.count[unit] > 0
            && match self.step {
                Step::Barrage if !self.foe_may(&Does::Waylay) => unit == Unit::Fighter,
                Step::Capacity => unit.needs_capacity(),
                _ => self.rules.fights(self.side, force, unit),
            }
    }

    fn has_armour(self, force: &Force, unit: Unit) -> bool {
        let party = self.party();
        let borrowed = party.borrowed.is_some_and(|(kind, _)| kind == unit);
        let armoured = if party.stats(unit).sustain { u8::MAX } else { borrowed.into() };
        force.damaged[unit] < force.count[unit].min(armoured)
    }

    pub fn can_sustain(self, force: &Force, unit: Unit) -> bool {
        let screens = || {
            (unit, self.step) == (Unit::Mech, Step::Combat)
                && self.party().may(&Does::Screen)
                && self.rules.strength(self.side, force) > 0
        };
        self.has_armour(force, unit)
            && !force.wounds.cowed
            && self.step != Step::Capacity
            && (self.is_exposed(force, unit) || screens())
    }

    /// What the casualty order makes of a hit that can fall on `targets`. A flagship that repairs
    /// itself sustains damage first.
    pub fn next_loss(self, force: &Force, targets: impl Fn(Unit) -> bool) -> Option<Loss> {
        let party = self.party();
        let sustains = |&unit: &Unit| targets(unit) && self.can_sustain(force, unit);
        party.order.iter().find_map(|rank| match *rank {
            Rank::Sustain => {
                let first = party.may(&Does::RepairSelf).then_some(Unit::Flagship);
                first.into_iter().chain(party.units()).find(sustains).map(Loss::Damage)
            }
            Rank::Unit(unit) if !(self.is_exposed(force, unit) && targets(unit)) => None,
            Rank::Unit(unit) if sustains(&unit) => Some(Loss::Damage(unit)),
            Rank::Unit(unit) => Some(Loss::Destroy(unit)),
        })
    }

    /// Applies a loss to the side, and returns how many hits that absorbs.
    pub fn suffer(self, force: &mut Force, loss: Loss) -> u16 {
        let before = force.damaged;
        force.take(loss);
        match (loss, self.party().borrowed) {
            (Loss::Damage(_), _) if self.party().may(&Does::Hardened) => return 2,
            // The ship with borrowed armour is the last of its kind to fall.
            (Loss::Destroy(unit), Some((kind, _))) if kind == unit => {
                force.damaged[unit] = before[unit].min(force.count[unit])
            }
            _ => {}
        }
        1
    }

    /// Destroys the first such unit in the casualty order. Returns whether there was one.
    pub fn give_up(self, force: &mut Force, among: impl Fn(Unit) -> bool) -> bool {
        let unit = self.party().units().find(|&unit| among(unit) && self.is_exposed(force, unit));
        let Some(unit) = unit else { return false };
        self.suffer(force, Loss::Destroy(unit));
        true
    }

    /// Deals with all that leaves no choice, and returns the hits that the side has yet to assign.
    pub fn receive(self, force: &mut Force, foe: SeenByFoe, mut hits: Hits) -> u16 {
        let party = self.party();
        let foes = self.rules.party(self.side.other());
        force.wounds.struck |= hits.plain + hits.piercing > 0;
        // The attacker's mechs have not landed when it first bombards.
        force.wounds.cowed = self.step != Step::Bombardment && foes.does(foe.present, &Does::Cow);
        for effect in &party.effects {
            if let (Does::Cancel(rolls, most), Some(roll)) = (effect.does, self.step.roll())
                && rolls.contains(&roll)
                && hits.plain + hits.piercing > 0
                && effect.spend(force)
            {
                let piercing = hits.piercing.min(*most);
                hits.piercing -= piercing;
                hits.plain = hits.plain.saturating_sub(most - piercing);
            }
        }
        for _ in 0..hits.fatal {
            self.give_up(force, |_| true);
        }
        if self.step == Step::Barrage && self.foe_may(&Does::Raid) {
            for _ in u16::from(force.count[Unit::Fighter])..hits.plain {
                let whole =
                    party.units().find(|&unit| unit.is_ship() && self.has_armour(force, unit));
                if let Some(unit) = whole {
                    force.damaged.add(unit, 1);
                }
            }
        }
        let mut absorbed = 0;
        while absorbed < hits.piercing
            && let Some(loss) = self.next_loss(force, |unit| unit != Unit::Fighter)
        {
            absorbed += self.suffer(force, loss);
        }
        (hits.plain + hits.piercing).saturating_sub(absorbed)
    }

    /// Takes all the hits, by the casualty order.
    pub fn endure(self, force: &mut Force, foe: SeenByFoe, hits: Hits) {
        let mut owed = self.receive(force, foe, hits);
        while owed > 0
            && let Some(loss) = self.next_loss(force, |_| true)
        {
            owed = owed.saturating_sub(self.suffer(force, loss));
            // Once a kind falls, nothing comes before it until it is gone.
            while owed > 0 && matches!(loss, Loss::Destroy(unit) if force.count[unit] > 0) {
                owed -= self.suffer(force, loss);
            }
        }
    }

    /// Takes a hit that the foe assigns. It goes to the costliest unit that it would destroy, or
    /// else damages the costliest.
    pub fn endure_aimed(self, force: &mut Force, foe: SeenByFoe) {
        self.receive(force, foe, Hits::default());
        let mut costliest =
            Unit::ALL.into_iter().rev().filter(|&unit| self.is_exposed(force, unit));
        let soft = |&unit: &Unit| force.damaged[unit] > 0 || !self.can_sustain(force, unit);
        let loss = costliest.clone().find(soft).map(Loss::Destroy);
        if let Some(loss) = loss.or(costliest.next().map(Loss::Damage)) {
            self.suffer(force, loss);
        }
    }
}
