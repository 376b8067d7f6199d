//! A battle's odds. They are exact where that is within the budget: the chance of every pair of
//! states is carried through round after round, until all of it has reached an end. Repairs may lead
//! back to an earlier state.

use super::budget::{Budget, OverBudget};
use super::chain::Chain;
use super::force::Force;
use super::rules::Rules;
use super::sums::entry;
use super::{Battle, Fault, Side, Step, sampling};
use std::sync::atomic::AtomicBool;

/// If no battle ends or gets nearer to its end in this many rounds with the same rules, those that
/// are left never will.
const STALEMATE: u32 = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// By side, the chance that it wins with that many units left.
    pub survivors: [Vec<f64>; 2],
    /// Neither side wins.
    pub draw: f64,
    /// The part of the draw in which both have units left, and the battle cannot end.
    pub endless: f64,
    /// The chance that both have units after the first round, so that either could retreat.
    pub escape: f64,
    /// By side, how many units it has on average when it could retreat.
    pub escaping: [f64; 2],
    /// How many battles were rolled to find these odds. Exact ones have `None`.
    pub rolled: Option<u32>,
}

impl Odds {
    pub fn wins(&self, side: Side) -> f64 {
        self.survivors[side as usize].iter().fold(0.0, |sum, chance| sum + chance)
    }

    /// In 19 cases of 20, each chance is at most this far from the exact one.
    pub fn margin(&self) -> f64 {
        // 1.96 standard errors of an even chance, which has the largest.
        self.rolled.map_or(0.0, |battles| 0.98 / f64::from(battles).sqrt())
    }

    /// Adds the chance of a battle that has ended with these forces.
    pub(super) fn add_ending(&mut self, rules: &Rules, forces: &[Force; 2], chance: f64) {
        let left = Side::BOTH.map(|side| rules.holding(side, &forces[side as usize]));
        match left.iter().position(|&units| units > 0) {
            Some(side) => *entry(&mut self.survivors[side], left[side] as u32, 0.0) += chance,
            None => self.draw += chance,
        }
    }

    /// The chance that a side gets its way. The defender also keeps a planet on which nobody is
    /// left.
    pub(super) fn success(&self, ground: bool, side: Side) -> f64 {
        self.wins(side) + if ground && side == Side::Defender { self.draw } else { 0.0 }
    }
}

pub(super) fn exact(rules: &Rules, budget: &mut Budget) -> Result<Odds, OverBudget> {
    let (mut chain, mut pairs) = Chain::new(rules, budget);
    let mut odds = Odds::default();
    for &step in rules.opening() {
        pairs = chain.step(step, 0, pairs)?;
    }
    let steps = rules.round();
    let mut last_progress = rules.steady_round();
    let mut least_health = usize::MAX;
    let is_one_roll = steps == [Step::Combat] && rules.turns(Step::Combat).is_empty();

    for round in 0.. {
        for (pair, chance) in pairs.extract_if(.., |(pair, _)| !chain.is_contested(*pair)) {
            odds.add_ending(rules, &chain.forces(pair), chance);
            last_progress = last_progress.max(round);
        }
        if chain.least_health(&pairs) < least_health {
            least_health = chain.least_health(&pairs);
            last_progress = last_progress.max(round);
        }
        let going_on = pairs.iter().fold(0.0, |sum, (_, chance)| sum + chance);
        if round == 1 {
            odds.escape = going_on;
            odds.escaping = Side::BOTH.map(|side| {
                let left = |pair| rules.strength(side, &chain.forces(pair)[side as usize]) as f64;
                pairs.iter().map(|&(pair, chance)| left(pair) * chance / going_on).sum()
            });
        }
        if pairs.is_empty() || round > last_progress + STALEMATE {
            odds.endless = going_on;
            odds.draw += going_on;
            break;
        }
        if is_one_roll && round == rules.steady_round().max(1) {
            pairs = chain.wear_down(round, pairs)?;
            continue;
        }
        for &step in &steps {
            pairs = chain.step(step, round, pairs)?;
        }
    }
    Ok(odds)
}

/// Exact odds, or else those of rolled battles. Once `called_off` is set it returns early, with odds
/// that nobody should read.
pub(super) fn odds_unless(battle: &Battle, called_off: &AtomicBool) -> Result<Odds, Fault> {
    battle.check()?;
    let rules = Rules::new(battle, None);
    let exact = exact(&rules, &mut Budget::new(called_off));
    Ok(exact.unwrap_or_else(|OverBudget| sampling::rolled(&rules, &mut Budget::new(called_off))))
}

pub fn odds(battle: &Battle) -> Result<Odds, Fault> {
    odds_unless(battle, &AtomicBool::new(false))
}
