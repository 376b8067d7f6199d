//! Numbers the states that one side of a battle gets into, so that the odds can keep them in tables.

use super::Side;
use super::force::{Force, Glimpse, Hits};
use super::rules::Rules;
use super::sums::entry;
use rustc_hash::FxHashMap as HashMap;
use std::hash::Hash;

/// Gives each different value the next number.
pub(super) struct Numbered<T> {
    pub values: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Numbered { values: Vec::new(), numbers: HashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    pub fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as u32 - 1
        })
    }
}

/// What is asked of a state again and again.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The number of its glimpse.
    pub glimpse: u32,
    /// It has a fighting unit.
    pub stands: bool,
    pub health: usize,
}

/// One side's states so far.
#[derive(Default)]
pub(super) struct States {
    pub forces: Numbered<Force>,
    pub glimpses: Numbered<Glimpse>,
    pub looks: Vec<Look>,
    /// The states that stand, by their health.
    pub by_health: Vec<Vec<u32>>,
    pub hits: Numbered<Hits>,
}

impl States {
    pub fn number(&mut self, rules: &Rules, side: Side, force: Force) -> u32 {
        let number = self.forces.number(force);
        if self.looks.len() == number as usize {
            let glimpse = self.glimpses.number(rules.glimpse(side, &force));
            let stands = rules.strength(side, &force) > 0;
            let health = force.health();
            self.looks.push(Look { glimpse, stands, health });
            entry(&mut self.by_health, health as u32, Vec::new()).extend(stands.then_some(number));
        }
        number
    }
}
