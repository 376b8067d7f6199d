//! A battle that is rolled step by step: dice, then hits to assign, then the next step.

use super::casualties::Target;
use super::force::{Force, Hits};
use super::rules::Rules;
use super::volleys::{Gunner, Volley};
use super::{Ability, Battle, Does, Event, Loss, Side, Step};
use crate::imperium::Unit;
use crate::journal::Chance;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The dice of one kind of unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub side: Side,
    pub unit: Unit,
    /// The least face that hits, with modifiers.
    pub hit: i16,
    pub faces: Vec<u8>,
}

impl Roll {
    pub fn is_hit(&self, face: u8) -> bool {
        i16::from(face) >= self.hit
    }

    pub fn hits(rolls: &[Roll], side: Side) -> usize {
        let own = rolls.iter().filter(|roll| roll.side == side);
        own.map(|roll| roll.faces.iter().filter(|&&face| roll.is_hit(face)).count()).sum()
    }
}

pub(super) fn faces(chance: &mut Chance, count: u16) -> Vec<u8> {
    (0..count).map(|_| chance.below(10) as u8 + 1).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    /// The battle, with the units that each side has left.
    pub battle: Battle,
    pub step: Step,
    /// The rounds of combat that are over.
    pub rounds: u32,
    /// The last dice, and their step.
    pub rolled: Option<(Step, Vec<Roll>)>,
    /// By side, the hits that it has yet to assign, or the units that it has no room for.
    pub owed: [usize; 2],
    /// Who has announced a retreat for the end of this round, or has retreated.
    pub retreat: Option<Side>,
    /// The side that alone had units there when the fighting ended.
    pub winner: Option<Side>,
    pub aftermath: Aftermath,
    rules: Arc<Rules>,
}

/// What abilities made of a battle after an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aftermath {
    forces: [Force; 2],
    /// The names of the abilities that have changed any unit since the last roll.
    pub acted: Vec<(Side, String)>,
}

/// Where the rules took a battle after an event. The fields are those of [`Fight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub step: Step,
    pub rounds: u32,
    pub owed: [usize; 2],
    pub retreat: Option<Side>,
    pub winner: Option<Side>,
}

impl Fight {
    pub(super) fn new(battle: Battle) -> Fight {
        Fight {
            rules: Rules::new(&battle, None).into(),
            aftermath: Aftermath::default(),
            battle,
            step: Step::Cannon,
            rounds: 0,
            rolled: None,
            owed: [0; 2],
            retreat: None,
            winner: None,
        }
    }

    /// Takes down what happened, and asks no rule what follows from it.
    pub(super) fn record(&mut self, event: &Event) {
        match *event {
            Event::Rolled(step, ref rolls) => {
                self.owed = Side::BOTH.map(|side| Roll::hits(rolls, side.other()));
                self.rolled = Some((step, rolls.clone()));
            }
            Event::Lost(side, loss) => {
                self.battle.fleets[side as usize].take(loss);
                self.owed[side as usize] = self.owed[side as usize].saturating_sub(1);
            }
            Event::Spared(side) => self.owed[side as usize] = 0,
            Event::Retreat(side) => self.retreat = side,
            Event::Stands(Progress { step, rounds, owed, retreat, winner }) => {
                self.step = step;
                self.rounds = rounds;
                self.owed = owed;
                self.retreat = retreat;
                self.winner = winner;
            }
            Event::Left(ref aftermath) => {
                self.aftermath = Aftermath::clone(aftermath);
                self.set_forces(aftermath.forces);
            }
            Event::Began(_) | Event::Closed | Event::Rift(_) => {}
        }
    }

    fn forces(&self) -> [Force; 2] {
        [0, 1].map(|side| self.aftermath.forces[side].with_units(&self.battle.fleets[side]))
    }

    fn set_forces(&mut self, forces: [Force; 2]) {
        for (fleet, force) in self.battle.fleets.iter_mut().zip(&forces) {
            fleet.reduce_to(force);
        }
        self.aftermath.forces = forces;
    }

    fn target(&self, side: Side) -> Target<'_> {
        Target { rules: &self.rules, step: self.step, side }
    }

    fn gunner<'a>(&'a self, side: Side, forces: &'a [Force; 2]) -> Gunner<'a> {
        let foe = self.rules.seen_by_foe(side.other(), &forces[side.other() as usize]);
        let own = &forces[side as usize];
        Gunner { rules: &self.rules, step: self.step, round: self.rounds, side, own, foe }
    }

    /// Records an event, and goes on from it by the rules.
    pub(super) fn play(&mut self, event: &Event) {
        let before = self.forces();
        let owed = self.owed;
        let mut forces = before;
        self.record(event);
        match *event {
            Event::Rolled(_, ref rolls) => {
                self.aftermath.acted.clear();
                for side in Side::BOTH {
                    let own = side as usize;
                    let hits = self.scored(side.other(), &before, rolls);
                    let foe = self.gunner(side, &before).foe;
                    self.owed[own] = self.target(side).receive(&mut forces[own], foe, hits).into();
                }
            }
            Event::Lost(side, loss) => {
                let absorbed = self.target(side).suffer(&mut forces[side as usize], loss);
                self.owed[side as usize] = owed[side as usize].saturating_sub(absorbed.into());
            }
            _ => {}
        }
        self.set_forces(forces);
        match event {
            Event::Began(_) => self.open(self.rules.opening()[0]),
            _ => self.settle(),
        }
    }

    /// The events that store where the rules have taken it.
    pub(super) fn standing(&self) -> impl Iterator<Item = Event> + use<> {
        let Fight { step, rounds, owed, retreat, winner, .. } = *self;
        let left = self.rules.has_effects().then(|| Event::Left(self.aftermath.clone().into()));
        left.into_iter().chain([Event::Stands(Progress { step, rounds, owed, retreat, winner })])
    }

    fn scored(&self, side: Side, forces: &[Force; 2], rolls: &[Roll]) -> Hits {
        let gunner = self.gunner(side, forces);
        let mut sum = Hits::default();
        for roll in rolls.iter().filter(|roll| roll.side == side) {
            for &face in &roll.faces {
                sum.add(gunner.hits(roll.unit, roll.hit, face), 1);
            }
        }
        sum
    }

    /// Nobody rolls for hits that nothing could take.
    fn volleys(&self, side: Side) -> Vec<Volley> {
        let forces = self.forces();
        let foe = side.other();
        let exposed = |unit| self.target(foe).is_exposed(&forces[foe as usize], unit);
        let raids = self.step == Step::Barrage && self.rules.party(side).may(&Does::Raid);
        let has_target = raids || Unit::ALL.into_iter().any(exposed);
        if has_target { self.gunner(side, &forces).volleys() } else { Vec::new() }
    }

    /// Goes to that step, and on through those in which nobody rolls or chooses.
    fn open(&mut self, mut step: Step) {
        loop {
            let forces = self.forces();
            let contested = self.rules.is_contested(&forces);
            if step == Step::Muster && (!contested || self.retreat.is_some()) {
                self.retreat = self.retreat.filter(|_| contested);
                let holds = |side: Side| self.rules.holding(side, &forces[side as usize]) > 0;
                self.winner =
                    Side::BOTH.into_iter().find(|&side| holds(side) && self.retreat != Some(side));
                let excess = self.battle.fleets.each_ref().map(|fleet| fleet.excess());
                self.owed = if self.battle.ground { [0; 2] } else { excess };
                self.step = if self.owed == [0; 2] { Step::Over } else { Step::Capacity };
                return;
            }
            self.step = step;
            if contested || !step.needs_both_sides() {
                if step == Step::Combat
                    || Side::BOTH.iter().any(|&side| !self.volleys(side).is_empty())
                {
                    return;
                }
                self.finish();
            }
            step = self.next();
        }
    }

    /// Lets abilities follow the present step.
    fn finish(&mut self) {
        let mut forces = self.forces();
        let rules = &self.rules;
        let step = self.step;
        let mut acted =
            |side, ability: &Ability| self.aftermath.acted.push((side, ability.name.clone()));
        rules.react((step, self.rounds), &rules.turns(step), &mut forces, &mut acted);
        for side in Side::BOTH {
            if let Some(repairer) = rules.tidy(step, side, &mut forces[side as usize]) {
                acted(side, repairer);
            }
        }
        self.set_forces(forces);
    }

    /// The step after the present one.
    fn next(&mut self) -> Step {
        self.rounds += u32::from(self.step == Step::Upkeep);
        let mut steps = self.rules.opening().iter().copied().chain(Step::ROUND);
        steps.find(|&step| step > self.step).unwrap_or(Step::Muster)
    }

    /// Drops hits that nothing is left for, and moves on once none is owed.
    fn settle(&mut self) {
        for side in Side::BOTH {
            if self.losses(side).is_empty() {
                self.owed[side as usize] = 0;
            }
        }
        match self.step {
            _ if self.owed != [0; 2] => {}
            Step::Capacity | Step::Over => self.step = Step::Over,
            _ => {
                self.finish();
                let next = self.next();
                self.open(next);
            }
        }
    }

    pub fn may_roll(&self) -> bool {
        self.owed == [0; 2] && self.step != Step::Over
    }

    pub fn is_won_by(&self, side: Side) -> bool {
        self.step == Step::Over && self.winner == Some(side)
    }

    pub fn may_invade(&self) -> bool {
        !self.battle.ground
            && self.is_won_by(Side::Attacker)
            && self.battle.fleet(Side::Attacker).count(Unit::is_ground_force) > 0
    }

    pub fn may_announce_retreat(&self) -> bool {
        self.may_roll() && self.step == Step::Combat && !self.battle.ground
    }

    /// The ways in which a side can take its next hit.
    pub fn losses(&self, side: Side) -> Vec<Loss> {
        let force = self.forces()[side as usize];
        let target = self.target(side);
        let ways = |unit| {
            let damage = target.can_sustain(&force, unit).then_some(Loss::Damage(unit));
            damage.into_iter().chain(target.is_exposed(&force, unit).then_some(Loss::Destroy(unit)))
        };
        Unit::ALL.into_iter().filter(|_| self.owed[side as usize] > 0).flat_map(ways).collect()
    }

    /// The loss that a side's casualty order names for its next hit.
    pub(super) fn usual_loss(&self, side: Side) -> Option<Loss> {
        match self.step {
            _ if self.owed[side as usize] == 0 => None,
            Step::Capacity => self.losses(side).first().copied(),
            _ => self.target(side).next_loss(&self.forces()[side as usize], |_| true),
        }
    }

    /// Rolls both sides' dice for this step. A die that was rolled again shows its second face.
    pub(super) fn roll(&self, chance: &mut Chance) -> Vec<Roll> {
        let mut rolls = Vec::new();
        for side in Side::BOTH {
            for Volley { unit, dice, reroll } in self.volleys(side) {
                let mut shown = faces(chance, dice.count);
                for face in shown.iter_mut().filter(|face| reroll && i16::from(**face) < dice.hit) {
                    *face = faces(chance, 1)[0];
                }
                rolls.push(Roll { side, unit, hit: dice.hit, faces: shown });
            }
        }
        rolls
    }
}
