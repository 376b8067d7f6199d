//! A battle that is rolled step by step: dice, then hits to assign, then the next step.

use super::{Battle, Event, Loss, Side, Step};
use crate::imperium::units::{Dice, Unit};
use crate::journal::Chance;
use serde::{Deserialize, Serialize};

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
    /// With what each side has left.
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
                *self = Fight {
                    step,
                    rounds,
                    owed,
                    retreat,
                    winner,
                    battle: std::mem::take(&mut self.battle),
                    rolled: self.rolled.take(),
                };
            }
            Event::Began(_) | Event::Closed | Event::Rift(_) => {}
        }
    }

    /// Records an event, and goes on from it by the rules.
    pub(super) fn play(&mut self, event: &Event) -> Progress {
        self.record(event);
        match event {
            Event::Began(_) => self.open(|_| true),
            _ => self.settle(),
        }
        Progress {
            step: self.step,
            rounds: self.rounds,
            owed: self.owed,
            retreat: self.retreat,
            winner: self.winner,
        }
    }

    fn is_contested(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.battle.strength(side) > 0)
    }

    fn volleys(&self, step: Step, side: Side) -> Vec<(Unit, Dice)> {
        let targets =
            self.battle.fleet(side.other()).count(|unit| self.battle.is_target(step, unit));
        if targets == 0 {
            Vec::new()
        } else {
            self.battle.volleys(step, side, self.battle.fleet(side))
        }
    }

    /// Goes to the first of the steps to come in which anything happens.
    fn open(&mut self, to_come: impl Fn(Step) -> bool) {
        self.retreat = self.retreat.filter(|_| self.step > Step::Combat || self.is_contested());
        let excess = self.battle.fleets.each_ref().map(|fleet| fleet.excess());
        let happens = |&step: &Step| match step {
            Step::Combat => self.is_contested() && self.retreat.is_none(),
            Step::Capacity => !self.battle.ground && excess != [0; 2],
            _ => Side::BOTH.into_iter().any(|side| !self.volleys(step, side).is_empty()),
        };
        let steps = [
            Step::Cannon,
            Step::Barrage,
            Step::Bombardment,
            Step::CannonDefense,
            Step::Combat,
            Step::Capacity,
        ];
        let next =
            steps.into_iter().filter(|&step| to_come(step)).find(happens).unwrap_or(Step::Over);
        if self.step < Step::Capacity && next >= Step::Capacity {
            self.winner = Side::BOTH
                .into_iter()
                .find(|&side| self.battle.strength(side) > 0 && self.retreat != Some(side));
        }
        self.step = next;
        self.owed = if self.step == Step::Capacity { excess } else { [0; 2] };
    }

    /// Drops hits that nothing is left for, and moves on once none is owed.
    fn settle(&mut self) {
        for side in Side::BOTH {
            if self.losses(side).is_empty() {
                self.owed[side as usize] = 0;
            }
        }
        if self.owed == [0; 2] {
            let done = self.step;
            self.rounds += u32::from(done == Step::Combat);
            self.open(|step| step > done || (step, done) == (Step::Combat, Step::Combat));
        }
    }

    pub fn may_roll(&self) -> bool {
        self.owed == [0; 2] && self.step != Step::Over
    }

    pub fn may_announce_retreat(&self) -> bool {
        self.may_roll() && self.step == Step::Combat && !self.battle.ground
    }

    /// The ways in which a side can take its next hit.
    pub fn losses(&self, side: Side) -> Vec<Loss> {
        let fleet = self.battle.fleet(side);
        let exposed = |&unit: &Unit| {
            self.owed[side as usize] > 0
                && fleet.squad(unit).count > 0
                && self.battle.is_target(self.step, unit)
        };
        let ways = |unit| {
            (fleet.can_sustain(unit) && self.step != Step::Capacity)
                .then_some(Loss::Damage(unit))
                .into_iter()
                .chain([Loss::Destroy(unit)])
        };
        Unit::ALL.into_iter().filter(exposed).flat_map(ways).collect()
    }

    /// The one that its casualty order names.
    pub(super) fn usual_loss(&self, side: Side) -> Option<Loss> {
        let losses = self.losses(side);
        match self.step {
            Step::Capacity => losses.first().copied(),
            step => self
                .battle
                .fleet(side)
                .next_loss(|unit| self.battle.is_target(step, unit))
                .filter(|loss| losses.contains(loss)),
        }
    }

    pub(super) fn roll(&self, chance: &mut Chance) -> Vec<Roll> {
        let volleys = Side::BOTH.into_iter().flat_map(|side| {
            self.volleys(self.step, side).into_iter().map(move |volley| (side, volley))
        });
        volleys
            .map(|(side, (unit, dice))| Roll {
                side,
                unit,
                hit: dice.hit,
                faces: faces(chance, dice.count),
            })
            .collect()
    }
}
