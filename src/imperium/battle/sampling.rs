//! Odds from seeded battles, for when exact ones cost too much. Each battle goes through the same
//! steps and hooks as the exact odds do, with one roll of the dice in place of all.

use super::budget::Budget;
use super::casualties::Target;
use super::force::{Force, Hits};
use super::rules::Rules;
use super::volleys::Gunner;
use super::{Odds, Side, Step};
use crate::imperium::Stream;
use crate::journal::Chance;

/// This many battles give a margin of half a percentage point.
const MOST_BATTLES: u32 = 40_000;
/// After this many rounds that bring a battle no nearer to its end, it counts as endless.
const STALEMATE: u32 = 1000;
/// What a step, one effect in it and one die cost, in the budget's products.
const STEP_WORK: usize = 600;
const EFFECT_WORK: usize = 32;
const DIE_WORK: usize = 12;

struct Roller<'a> {
    rules: &'a Rules,
    /// The steps before the first round and those of each round, with their reactions' turns.
    opening: Vec<(Step, Vec<u8>)>,
    round: Vec<(Step, Vec<u8>)>,
    chance: Chance,
}

/// One battle, as far as it has been rolled.
struct Rolled {
    forces: [Force; 2],
    work: usize,
    /// Whether any die could have hit since this was last cleared.
    could_hit: bool,
}

/// Rolls battles until there are enough or the budget is spent.
pub(super) fn rolled(rules: &Rules, budget: &mut Budget) -> Odds {
    let with_turns = |steps: &[Step]| steps.iter().map(|&step| (step, rules.turns(step))).collect();
    let mut roller = Roller {
        rules,
        opening: with_turns(rules.opening()),
        round: with_turns(&rules.round()),
        chance: Chance::new(0, Stream::Odds),
    };
    let mut counts = Odds::default();
    let mut battles = 0;
    loop {
        let work = roller.battle(&mut counts);
        battles += 1;
        if budget.spend(work).is_err() || battles == MOST_BATTLES {
            return shares(counts, battles);
        }
    }
}

/// Turns numbers of battles into chances.
fn shares(counts: Odds, battles: u32) -> Odds {
    let share = |count: f64| count / f64::from(battles);
    Odds {
        survivors: counts.survivors.map(|counts| counts.into_iter().map(share).collect()),
        draw: share(counts.draw),
        endless: share(counts.endless),
        escape: share(counts.escape),
        escaping: counts.escaping.map(|units| units / counts.escape.max(1.0)),
        rolled: Some(battles),
    }
}

impl Roller<'_> {
    /// Rolls one battle, counts how it went, and returns the work that it took.
    fn battle(&mut self, counts: &mut Odds) -> usize {
        let rules = self.rules;
        let forces = Side::BOTH.map(|side| rules.party(side).start);
        let mut battle = Rolled { forces, work: 0, could_hit: false };
        for (step, turns) in &self.opening {
            battle.play(rules, (*step, 0), turns, &mut self.chance);
        }
        let mut least_health = usize::MAX;
        let mut last_progress = 0;
        let mut round = 0;
        while rules.is_contested(&battle.forces) {
            if round == 1 {
                counts.escape += 1.0;
                for side in Side::BOTH {
                    let units = rules.strength(side, &battle.forces[side as usize]);
                    counts.escaping[side as usize] += units as f64;
                }
            }
            let before = battle.forces;
            battle.could_hit = false;
            for (step, turns) in &self.round {
                battle.play(rules, (*step, round), turns, &mut self.chance);
            }
            let health = battle.forces.iter().map(Force::health).sum();
            if health < least_health {
                least_health = health;
                last_progress = round;
            }
            let is_stuck =
                round > rules.steady_round() && !battle.could_hit && battle.forces == before;
            if is_stuck || round > last_progress + STALEMATE {
                counts.endless += 1.0;
                counts.draw += 1.0;
                return battle.work;
            }
            round += 1;
        }
        counts.add_ending(rules, &battle.forces, 1.0);
        battle.work
    }
}

impl Rolled {
    fn play(
        &mut self,
        rules: &Rules,
        (step, round): (Step, u32),
        turns: &[u8],
        chance: &mut Chance,
    ) {
        if step.needs_both_sides() && !rules.is_contested(&self.forces) {
            return;
        }
        self.work += STEP_WORK + rules.effect_count() * EFFECT_WORK;
        let before = self.forces;
        for side in Side::BOTH {
            let [own, foe] =
                [side, side.other()].map(|side| rules.seen_by_foe(side, &before[side as usize]));
            let gunner = Gunner { rules, step, round, side, own: &before[side as usize], foe };
            let hits = self.roll(gunner, chance);
            let target = Target { rules, step, side: side.other() };
            target.endure(&mut self.forces[target.side as usize], own, hits);
        }
        if !turns.is_empty() {
            rules.react((step, round), turns, &mut self.forces, |_, _| {});
        }
        for side in Side::BOTH {
            rules.tidy(step, side, &mut self.forces[side as usize]);
        }
    }

    fn roll(&mut self, gunner: Gunner, chance: &mut Chance) -> Hits {
        let mut sum = Hits::default();
        for volley in gunner.volleys() {
            let hits_of = |face| gunner.hits(volley.unit, volley.dice.hit, face);
            let mut times_shown = [0; 10];
            for _ in 0..volley.dice.count {
                let mut face = chance.below(10) + 1;
                if volley.reroll && (face as i16) < volley.dice.hit {
                    face = chance.below(10) + 1;
                }
                times_shown[face - 1] += 1;
            }
            for (face, times) in (1..).zip(times_shown).filter(|&(_, times)| times > 0) {
                sum.add(hits_of(face), times);
            }
            self.could_hit |= hits_of(10) != Hits::default();
            let effects = gunner.rules.effect_count();
            self.work += usize::from(volley.dice.count) * DIE_WORK + effects * EFFECT_WORK;
        }
        sum
    }
}
