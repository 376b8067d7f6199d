//! Numbers the states that one side of a battle gets into, so that the odds can keep them in tables.

use super::Side;
use super::force::{Force, Hits, SeenByFoe};
use super::rules::Rules;
use super::sums::entry;
use rustc_hash::FxHashMap as HashMap;
use std::hash::Hash;

/// Gives each different value the next number.
#[derive(Default)]
pub(super) struct Numbered<T> {
    pub values: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    pub fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as u32 - 1
        })
    }
}

/// What the odds ask of a state again and again, worked out once.
#[derive(Clone, Copy)]
pub(super) struct StateSummary {
    /// The number of its entry in [`States::seen_by_foe`].
    pub seen_by_foe: u32,
    /// It has a fighting unit.
    pub stands: bool,
    pub health: usize,
}

/// One side's states so far.
#[derive(Default)]
pub(super) struct States {
    pub forces: Numbered<Force>,
    pub seen_by_foe: Numbered<SeenByFoe>,
    pub summaries: Vec<StateSummary>,
    /// The states that have a fighting unit, by their health.
    pub by_health: Vec<Vec<u32>>,
    pub hits: Numbered<Hits>,
}

impl States {
    pub fn number(&mut self, rules: &Rules, side: Side, force: Force) -> u32 {
        let number = self.forces.number(force);
        if self.summaries.len() == number as usize {
            let seen_by_foe = self.seen_by_foe.number(rules.seen_by_foe(side, &force));
            let stands = rules.strength(side, &force) > 0;
            let health = force.health();
            self.summaries.push(StateSummary { seen_by_foe, stands, health });
            if stands {
                entry(&mut self.by_health, health as u32, Vec::new()).push(number);
            }
        }
        number
    }
}
