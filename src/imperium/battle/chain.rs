//! Carries the chance of each pair of states through the steps of a battle. Given the two states,
//! each side's hits are independent, so what one side becomes is worked out once and remembered.

use super::casualties::Target;
use super::force::{Force, Glimpse, Hits};
use super::rules::Rules;
use super::volleys::Gunner;
use super::{Fault, Side, Step};
use rustc_hash::FxHashMap as HashMap;
use std::hash::Hash;
use std::ops::Range;

/// A pair of states that is less likely is dropped.
const NEGLIGIBLE: f64 = 1e-16;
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
        Numbered { values: Vec::new(), numbers: HashMap::default() }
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
    /// The states that stand, by their health.
    by_health: Vec<Vec<u32>>,
    hits: Numbered<Hits>,
}

impl States {
    fn number(&mut self, rules: &Rules, side: Side, force: Force) -> u32 {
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

/// What is known of one side in one step, by the foe's glimpse and then by its own state.
type Memo<T> = Vec<Vec<Vec<T>>>;

/// The number of a state or of a set of hits, and its chance.
type Likely = (u32, f64);

/// States with their chances. Most of their numbers follow each other, and a run of those is
/// added up several times faster.
#[derive(Default)]
struct Runs {
    chances: Vec<f64>,
    /// Each run's first number, and its place in `chances`.
    runs: Vec<(usize, Range<usize>)>,
    highest: u32,
}

impl Runs {
    fn refill(&mut self, states: &[Likely]) {
        self.chances.clear();
        self.runs.clear();
        self.highest = states.iter().map(|state| state.0).max().unwrap_or(0);
        for run in states.chunk_by(|first, second| second.0 == first.0 + 1) {
            let start = self.chances.len();
            self.chances.extend(run.iter().map(|state| state.1));
            self.runs.push((run[0].0 as usize, start..self.chances.len()));
        }
    }
}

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

    fn look(&self, pair: [u32; 2], side: usize) -> Look {
        self.states[side].looks[pair[side] as usize]
    }

    fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.budget = self.budget.checked_sub(work as u64).ok_or(Fault::TooInvolved)?;
        Ok(())
    }

    fn sum(&mut self, [row, column]: [u32; 2]) -> &mut f64 {
        entry(entry(&mut self.sums, row, Vec::new()), column, 0.0)
    }

    fn add(&mut self, pair: [u32; 2], chance: f64) {
        *self.sum(pair) += chance;
    }

    /// Shares a chance out over each attacker's state with each defender's.
    fn add_products(&mut self, chance: f64, rows: &[Likely], columns: &Runs) {
        for &(row, row_chance) in rows.iter().filter(|row| chance * row.1 > NEGLIGIBLE) {
            let (sums, chance) = (entry(&mut self.sums, row, Vec::new()), chance * row_chance);
            entry(sums, columns.highest, 0.0);
            for (first, run) in &columns.runs {
                let pairs = sums[*first..].iter_mut().zip(&columns.chances[run.clone()]);
                pairs.for_each(|(sum, it)| *sum += chance * it);
            }
        }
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

    /// The state to which the foe's hits of that number take one side of a pair.
    #[cold]
    fn take(
        &mut self,
        target: Target,
        pair: [u32; 2],
        hits: u32,
        ending: Ending,
    ) -> Result<u32, Fault> {
        self.spend(STATE_WORK)?;
        let (own, foe) = (target.side as usize, target.side.other() as usize);
        let (mut force, theirs) = (self.forces(pair)[own], &self.states[foe]);
        let seen = theirs.glimpses.values[self.look(pair, foe).glimpse as usize];
        target.endure(&mut force, seen, theirs.hits.values[hits as usize]);
        if ending != Ending::Reactions {
            self.rules.tidy(target.step, target.side, &mut force);
        }
        Ok(self.states[own].number(self.rules, target.side, force))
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
        let (mut ends, mut columns): ([Vec<Likely>; 2], Runs) = Default::default();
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
                results.reserve(rolls.len().saturating_sub(results.len()));
                ends[own].clear();
                for &(hits, chance) in rolls.iter().filter(|roll| chance * roll.1 > NEGLIGIBLE) {
                    let result = entry(results, hits, UNKNOWN);
                    if *result == UNKNOWN {
                        *result = self.take(Target { rules, step, side }, pair, hits, ending)?;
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
            columns.refill(&ends[1]);
            if moves_on > LEAST_CHANGE {
                let kept = *self.sum(pair);
                self.add_products(chance / moves_on, &ends[0], &columns);
                *self.sum(pair) = kept;
            } else {
                self.add_products(chance, &ends[0], &columns);
            }
        }
        self.dealt.insert((step, round), dealt);
        self.taken.insert(step, taken);
        Ok(())
    }

    /// For rounds that are all alike, and are one roll each. It works on each pair once, from the
    /// healthiest down, when all that leads to it has reached it. So only repairs and stalemates
    /// leave any battle going on.
    pub fn wear_down(&mut self, round: u32, pairs: Pairs) -> Result<Pairs, Fault> {
        let health = |pair| (0..2).map(|side| self.look(pair, side).health).sum::<usize>();
        let most = pairs.iter().map(|&(pair, _)| health(pair)).max().unwrap_or(0);
        pairs.into_iter().for_each(|(pair, chance)| self.add(pair, chance));
        for health in (1..=most).rev() {
            let mut due = Pairs::new();
            for ((row, own), sums) in (0..).zip(&self.states[0].looks).zip(&mut self.sums) {
                let Some(rest) = health.checked_sub(own.health).filter(|_| own.stands) else {
                    continue;
                };
                for &column in self.states[1].by_health.get(rest).into_iter().flatten() {
                    let chance = sums.get_mut(column as usize).map_or(0.0, std::mem::take);
                    due.extend((chance > NEGLIGIBLE).then_some(([row, column], chance)));
                }
            }
            self.exchange((Step::Combat, round), due, Ending::Change)?;
        }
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
