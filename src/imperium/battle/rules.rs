//! One battle's rules: each side's units and effects, and the steps that it goes through. The
//! odds and the dice tray both ask these.

use super::abilities::{Ability, Does};
use super::force::{Counts, Force, SeenByFoe};
use super::{Battle, Rank, Side, Step};
use crate::imperium::units::{Stats, Unit, UnitCard};

/// One thing that an ability does for a side.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Effect {
    pub ability: &'static Ability,
    pub does: &'static Does,
    pub copies: u8,
    /// Its place in [`Force::spent`].
    pub slot: usize,
}

impl Effect {
    pub fn is_left(&self, force: &Force) -> bool {
        force.spent[self.slot] < self.copies
    }

    /// Uses a copy up, and returns whether one was left.
    pub fn spend(&self, force: &mut Force) -> bool {
        let left = self.is_left(force);
        force.spent[self.slot] += u8::from(left);
        left
    }
}

/// What stays the same about a side.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Party {
    pub faction: Option<String>,
    pub start: Force,
    stats: [Stats; 10],
    /// Direct Hit cannot destroy upgraded dreadnoughts.
    pub upgraded_dreadnoughts: bool,
    pub modifier: i16,
    pub order: Vec<Rank>,
    pub effects: Vec<Effect>,
    /// A kind of ship, and the borrowed values with which the last ship of that kind fights.
    pub borrowed: Option<(Unit, Stats)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rules {
    pub ground: bool,
    parties: [Party; 2],
}

impl Party {
    fn new(battle: &Battle, side: Side, without: Option<&Ability>) -> Party {
        let fleet = battle.fleet(side);
        let mut effects = Vec::new();
        let mut slots = 1..Force::SLOTS;
        for (ability, copies) in battle.abilities(side) {
            for does in ability.does.iter().filter(|_| Some(ability) != without) {
                let slot = if does.is_spent() { slots.next().unwrap_or(0) } else { 0 };
                effects.push(Effect { ability, does, copies, slot });
            }
        }
        if effects.iter().any(|effect| *effect.does == Does::PlainMechs) {
            effects.retain(|effect| effect.ability.unit != Some(Unit::Mech));
        }
        let mut party = Party {
            faction: fleet.faction.clone(),
            start: Force::default().with_units(fleet),
            stats: Unit::ALL.map(|unit| fleet.stats(unit)),
            upgraded_dreadnoughts: fleet.squad(Unit::Dreadnought).upgraded,
            modifier: fleet.modifier.into(),
            order: fleet.order.iter().copied().chain([Rank::Unit(Unit::Pds)]).collect(),
            borrowed: None,
            effects: effects.clone(),
        };
        for effect in &effects {
            party.refit(effect.does);
        }
        party
    }

    /// Applies an effect, if it changes a unit's values for the whole battle.
    fn refit(&mut self, does: &Does) {
        match *does {
            Does::Brittle(unit) => self.stats[unit as usize].sustain = false,
            Does::Becomes(unit, combat) => {
                self.stats[unit as usize] = Stats { combat, ..Stats::default() }
            }
            Does::PlainMechs => {
                let Stats { combat, sustain, .. } = self.stats(Unit::Mech);
                self.stats[Unit::Mech as usize] = Stats { combat, sustain, ..Stats::default() };
            }
            Does::Blitz(dice) => {
                for (unit, stats) in Unit::ALL.into_iter().zip(&mut self.stats) {
                    if unit.is_large_ship() && stats.bombardment.count == 0 {
                        stats.bombardment = dice;
                    }
                }
            }
            Does::Borrow(upgraded) => {
                let ships =
                    self.units().filter(|&unit| unit.is_large_ship() && self.start.count[unit] > 0);
                let weakest = ships.min_by_key(|&unit| -self.stats(unit).combat.hit);
                let memoria = UnitCard::of("Nomad", Unit::Flagship, upgraded);
                self.borrowed = weakest.zip(memoria.map(|card| card.stats));
            }
            _ => {}
        }
    }

    pub fn stats(&self, unit: Unit) -> Stats {
        self.stats[unit as usize]
    }

    /// Every kind of unit, in the casualty order.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = Unit> + Clone {
        self.order.iter().filter_map(|rank| match *rank {
            Rank::Unit(unit) => Some(unit),
            Rank::Sustain => None,
        })
    }

    /// The effects that work while it has these units.
    pub fn working(&self, present: Counts) -> impl Iterator<Item = &Effect> {
        let works =
            move |effect: &&Effect| effect.ability.unit.is_none_or(|unit| present[unit] > 0);
        self.effects.iter().filter(works)
    }

    pub fn does(&self, present: Counts, does: &Does) -> bool {
        self.working(present).any(|effect| effect.does == does)
    }

    /// Whether the side has that effect at all, whatever units it has left.
    pub fn may(&self, does: &Does) -> bool {
        self.effects.iter().any(|effect| effect.does == does)
    }
}

impl Rules {
    /// `without` leaves one ability of a side out, to find what it is worth.
    pub fn new(battle: &Battle, without: Option<(Side, &Ability)>) -> Rules {
        let party = |side: Side| {
            let without = without.filter(|(whose, ability)| *whose == side || ability.shared);
            Party::new(battle, side, without.map(|(_, ability)| ability))
        };
        Rules { ground: battle.ground, parties: Side::BOTH.map(party) }
    }

    pub fn party(&self, side: Side) -> &Party {
        &self.parties[side as usize]
    }

    pub fn has_effects(&self) -> bool {
        self.effect_count() > 0
    }

    pub fn effect_count(&self) -> usize {
        self.parties.iter().map(|party| party.effects.len()).sum()
    }

    /// The steps of a round in which anything can happen.
    pub fn round(&self) -> Vec<Step> {
        let may = |does| self.parties.iter().any(|party| party.may(does));
        let matters = |&step: &Step| match step {
            Step::Combat => true,
            Step::Vengeance => may(&Does::Vengeance),
            Step::Harrow => may(&Does::Harrow),
            _ => !self.turns(step).is_empty(),
        };
        Step::ROUND.into_iter().filter(matters).collect()
    }

    /// From this round on, counted from 0, all rounds have the same rules.
    pub fn steady_round(&self) -> u32 {
        let effects = self.parties.iter().flat_map(|party| &party.effects);
        let timed = effects.filter(|effect| effect.ability.by_round);
        timed.map(|effect| u32::from(effect.copies) + 1).max().unwrap_or(0)
    }

    /// The steps before the first round.
    pub fn opening(&self) -> &'static [Step] {
        if self.ground {
            &[Step::Bombardment, Step::CannonDefense, Step::Landing]
        } else {
            &[Step::Cannon, Step::Ambush, Step::Opening, Step::CounterAmbush, Step::Barrage]
        }
    }

    /// Whether such a unit rolls and falls in the rounds of combat.
    pub fn fights(&self, side: Side, force: &Force, unit: Unit) -> bool {
        let party = self.party(side);
        let usually = match unit {
            Unit::Pds => {
                self.ground && side == Side::Defender && party.stats(unit).combat.count > 0
            }
            _ => unit.is_ground_force() == self.ground,
        };
        let joins =
            |effect: &Effect| matches!(effect.does, Does::Join(units) if units.contains(&unit));
        usually || (force.joined && party.effects.iter().any(joins))
    }

    pub fn strength(&self, side: Side, force: &Force) -> usize {
        force.count.sum(|unit| force.count[unit] > 0 && self.fights(side, force, unit))
    }

    /// The units with which it would hold the field. Fighters take no planet.
    pub fn holding(&self, side: Side, force: &Force) -> usize {
        force.count.sum(|unit| self.fights(side, force, unit) && !(self.ground && unit.is_ship()))
    }

    pub fn is_contested(&self, forces: &[Force; 2]) -> bool {
        Side::BOTH.into_iter().all(|side| self.strength(side, &forces[side as usize]) > 0)
    }

    pub fn seen_by_foe(&self, side: Side, force: &Force) -> SeenByFoe {
        let mut seen = SeenByFoe::default();
        for unit in [Unit::Flagship, Unit::Mech, Unit::Pds] {
            seen.present[unit] = force.count[unit].min(1);
        }
        if self.party(side.other()).may(&Does::Matching) {
            seen.large_ships = force.large_ships();
        }
        seen
    }
}
