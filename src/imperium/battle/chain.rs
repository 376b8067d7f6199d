//! Carries the chance of each pair of states through the steps of a battle. Given the two states,
//! each side's hits are independent, so what one side becomes is worked out once and remembered.

use super::casualties::Target;
use super::force::{Force, Glimpse, Hits};
use super::rules::Rules;
use super::volleys::Gunner;
use super::{Fault, Side, Step};
use std::collections::HashMap;
use std::hash::Hash;

/// A pair of states that is less likely is dropped.
const NEGLIGIBLE: f64 = 1e-18;
/// A smaller chance that a round changes anything is too near to rounding errors to divide by.
const LEAST_CHANGE: f64 = 1e-3;
const UNKNOWN: u32 = u32::MAX;
/// Working a state out takes about as long as this many products.
const STATE_WORK: usize = 400;

/// Each side's state, by its number, and the chance of both.
pub(super) type Pairs = Vec<([u32; 2], f64)>;

/// What an exchange of hits leads up to.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Reactions,
    Step,
    /// It is repeated until it changes something.
    Change,
}

/// Gives each different value the next number.
struct Numbered<T> {
    values: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Numbered { values: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as u32 - 1
        })
    }
}

/// The entry at an index, in a list that grows to have it.
fn entry<T: Clone>(list: &mut Vec<T>, index: u32, blank: T) -> &mut T {
    if list.len() <= index as usize {
        list.resize(index as usize + 1, blank);
    }
    &mut list[index as usize]
}

/// The chance of each set of hits that a side can roll.
fn chances(gunner: Gunner) -> Vec<(Hits, f64)> {
    // By piercing hits, and then by the others. A step's others are all plain or all fatal.
    let mut table = vec![vec![1.0]];
    for volley in gunner.volleys() {
        let mut die: Vec<(Hits, f64)> = Vec::new();
        let misses = f64::from((volley.dice.hit - 1).clamp(0, 10)) / 10.0;
        for face in 1..=10 {
            let stays = !volley.reroll || i16::from(face) >= volley.dice.hit;
            let chance = (f64::from(stays) + f64::from(volley.reroll) * misses) / 10.0;
            match (gunner.hits(volley.unit, volley.dice.hit, face), die.last_mut()) {
                (hits, Some((same, sum))) if hits == *same => *sum += chance,
                (hits, _) => die.push((hits, chance)),
            }
        }
        for _ in 0..volley.dice.count {
            let mut next: Vec<Vec<f64>> = Vec::new();
            for (piercing, row) in (0..).zip(&table) {
                for &(hits, chance) in &die {
                    let sums = entry(&mut next, piercing + u32::from(hits.piercing), Vec::new());
                    let others = usize::from(hits.plain + hits.fatal);
                    sums.resize(sums.len().max(row.len() + others), 0.0);
                    sums[others..].iter_mut().zip(row).for_each(|(sum, it)| *sum += it * chance);
                }
            }
            table = next;
        }
    }
    let hits = |piercing, others| match gunner.step {
        Step::Vengeance => Hits { fatal: others, ..Hits::default() },
        _ => Hits { plain: others, piercing, fatal: 0 },
    };
    let rows = (0..).zip(table);
    rows.flat_map(|(piercing, row)| {
        (0..).zip(row).map(move |(others, it)| (hits(piercing, others), it))
    })
    .filter(|&(_, chance)| chance > NEGLIGIBLE)
    .collect()
}

/// What is asked of a state again and again.
#[derive(Clone, Copy)]
struct Look {
    /// The number of its glimpse.
    glimpse: u32,
    /// It has a fighting unit.
    stands: bool,
    health: usize,
}

/// One side's states so far.
#[derive(Default)]
struct States {
    forces: Numbered<Force>,
    glimpses: Numbered<Glimpse>,
    looks: Vec<Look>,
    hits: Numbered<Hits>,
}

impl States {
    fn number(&mut self, rules: &Rules, side: Side, force: Force) -> u32 {
        let number = self.forces.number(force);
        if self.looks.len() == number as usize {
            let glimpse = self.glimpses.number(rules.glimpse(side, &force));
            let stands = rules.strength(side, &force) > 0;
            self.looks.push(Look { glimpse, stands, health: force.health() });
        }
        number
    }
}

/// What is known of one side in one step, by the foe's glimpse and then by its own state.
type Memo<T> = Vec<Vec<Vec<T>>>;

/// The number of a set of hits, and its chance.
type Likely = (u32, f64);

fn recall<T: Clone>(memo: &mut Memo<T>, glimpse: u32, state: u32) -> &mut Vec<T> {
    entry(entry(memo, glimpse, Vec::new()), state, Vec::new())
}

pub(super) struct Chain<'a> {
    rules: &'a Rules,
    states: [States; 2],
    /// By step and round: the number of each set of hits that a side deals, with its chance.
    dealt: HashMap<(Step, u32), [Memo<Likely>; 2]>,
    /// By step: the state to which each set of hits takes a side.
    taken: HashMap<Step, [Memo<u32>; 2]>,
    /// The sums of a step, by the attacker's state and then the defender's.
    sums: Vec<Vec<f64>>,
    /// How many more products it may add up.
    budget: u64,
}

impl<'a> Chain<'a> {
    pub fn new(rules: &'a Rules, budget: u64) -> (Chain<'a>, Pairs) {
        let (states, dealt, taken, sums) = Default::default();
        let mut chain = Chain { rules, states, dealt, taken, sums, budget };
        let start = chain.numbers(Side::BOTH.map(|side| rules.party(side).start));
        (chain, vec![(start, 1.0)])
    }

    fn numbers(&mut self, forces: [Force; 2]) -> [u32; 2] {
        Side::BOTH.map(|it| self.states[it as usize].number(self.rules, it, forces[it as usize]))
    }

    pub fn forces(&self, pair: [u32; 2]) -> [Force; 2] {
        [0, 1].map(|side| self.states[side].forces.values[pair[side] as usize])
    }

    pub fn is_contested(&self, pair: [u32; 2]) -> bool {
        (0..2).all(|side| self.look(pair, side).stands)
    }

    /// Both sides' together. Every hit that is taken lowers it.
    pub fn health(&self, pair: [u32; 2]) -> usize {
        (0..2).map(|side| self.look(pair, side).health).sum()
    }

    fn look(&self, pair: [u32; 2], side: usize) -> Look {
        self.states[side].looks[pair[side] as usize]
    }

    fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.budget = self.budget.checked_sub(work as u64).ok_or(Fault::TooInvolved)?;
        Ok(())
    }

    fn add(&mut self, [row, column]: [u32; 2], chance: f64) {
        *entry(entry(&mut self.sums, row, Vec::new()), column, 0.0) += chance;
    }

    /// Empties the sums.
    fn collect(&mut self) -> Result<Pairs, Fault> {
        self.spend(self.sums.iter().map(|sums| sums.len() + 1).sum())?;
        let mut pairs = Vec::new();
        for (row, sums) in (0..).zip(&mut self.sums) {
            let likely = (0..).zip(sums.drain(..)).filter(|&(_, chance)| chance > NEGLIGIBLE);
            pairs.extend(likely.map(|(column, chance)| ([row, column], chance)));
        }
        Ok(pairs)
    }

    /// Both sides roll and take their hits.
    fn exchange(
        &mut self,
        (step, round): (Step, u32),
        pairs: Pairs,
        ending: Ending,
    ) -> Result<(), Fault> {
        let (rules, round) = (self.rules, round.min(self.rules.steady_round()));
        let mut dealt = self.dealt.remove(&(step, round)).unwrap_or_default();
        let mut taken = self.taken.remove(&step).unwrap_or_default();
        let mut ends: [Vec<(u32, f64)>; 2] = Default::default();
        for (pair, chance) in pairs {
            let glimpses = [0, 1].map(|side| self.look(pair, side).glimpse);
            for side in Side::BOTH {
                let (own, foe) = (side as usize, side.other() as usize);
                let rolls = recall(&mut dealt[foe], glimpses[own], pair[foe]);
                if rolls.is_empty() {
                    let seen = self.states[own].glimpses.values[glimpses[own] as usize];
                    let States { forces, hits, .. } = &mut self.states[foe];
                    let own = &forces.values[pair[foe] as usize];
                    let gunner = Gunner { rules, step, round, side: side.other(), own, foe: seen };
                    rolls.extend(chances(gunner).into_iter().map(|it| (hits.number(it.0), it.1)));
                }
                let results = recall(&mut taken[own], glimpses[foe], pair[own]);
                ends[own].clear();
                for &(hits, chance) in rolls.iter() {
                    let result = entry(results, hits, UNKNOWN);
                    if *result == UNKNOWN {
                        self.spend(STATE_WORK)?;
                        let (mut force, theirs) = (self.forces(pair)[own], &self.states[foe]);
                        let seen = theirs.glimpses.values[glimpses[foe] as usize];
                        let hits = theirs.hits.values[hits as usize];
                        Target { rules, step, side }.endure(&mut force, seen, hits);
                        if ending != Ending::Reactions {
                            rules.tidy(step, side, &mut force);
                        }
                        *result = self.states[own].number(rules, side, force);
                    }
                    match ends[own].last_mut() {
                        Some((same, sum)) if *same == *result => *sum += chance,
                        _ => ends[own].push((*result, chance)),
                    }
                }
            }
            self.spend(ends[0].len() * ends[1].len())?;
            let stays = |side: usize| -> f64 {
                ends[side].iter().filter(|end| end.0 == pair[side]).map(|end| end.1).sum()
            };
            let moves_on = if ending == Ending::Change { 1.0 - stays(0) * stays(1) } else { 0.0 };
            let skips = moves_on > LEAST_CHANGE;
            let chance = if skips { chance / moves_on } else { chance };
            let width = ends[1].iter().map(|&(column, _)| column).max().unwrap_or(0);
            for &(row, row_chance) in &ends[0] {
                let (sums, chance) = (entry(&mut self.sums, row, Vec::new()), chance * row_chance);
                entry(sums, width, 0.0);
                let skipped = if skips && row == pair[0] { pair[1] } else { UNKNOWN };
                for &(column, it) in ends[1].iter().filter(|end| end.0 != skipped) {
                    sums[column as usize] += chance * it;
                }
            }
        }
        self.dealt.insert((step, round), dealt);
        self.taken.insert(step, taken);
        Ok(())
    }

    /// For rounds that are all alike, and are one roll each. The pairs with at least that `health`
    /// fight until something changes. The others wait, so that all that leads to a pair has reached
    /// it before it is worked on.
    pub fn wear_down(&mut self, round: u32, health: usize, pairs: Pairs) -> Result<Pairs, Fault> {
        let (due, waiting): (Pairs, Pairs) =
            pairs.into_iter().partition(|&(pair, _)| self.health(pair) >= health);
        self.exchange((Step::Combat, round), due, Ending::Change)?;
        waiting.into_iter().for_each(|(pair, chance)| self.add(pair, chance));
        self.collect()
    }

    pub fn step(&mut self, step: Step, round: u32, mut pairs: Pairs) -> Result<Pairs, Fault> {
        let (rules, turns) = (self.rules, self.rules.turns(step));
        let skipped: Pairs = pairs
            .extract_if(.., |(pair, _)| step.needs_both_sides() && !self.is_contested(*pair))
            .collect();
        let ending = if turns.is_empty() { Ending::Step } else { Ending::Reactions };
        self.exchange((step, round), pairs, ending)?;
        if !turns.is_empty() {
            for (pair, chance) in self.collect()? {
                self.spend(STATE_WORK)?;
                let mut forces = self.forces(pair);
                rules.react((step, round), &turns, &mut forces, |_, _| {});
                for side in Side::BOTH {
                    rules.tidy(step, side, &mut forces[side as usize]);
                }
                let pair = self.numbers(forces);
                self.add(pair, chance);
            }
        }
        skipped.into_iter().for_each(|(pair, chance)| self.add(pair, chance));
        self.collect()
    }
}
