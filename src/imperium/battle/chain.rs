//! Carries the chance of each pair of states through the steps of a battle. Given the two states,
//! each side's hits are independent, so what one side becomes is worked out once and remembered.

use super::casualties::Target;
use super::chances::chances;
use super::force::Force;
use super::rules::Rules;
use super::states::{Look, States};
use super::sums::{Likely, NEGLIGIBLE, Pairs, Runs, Sums, entry};
use super::volleys::Gunner;
use super::{Fault, Side, Step};
use rustc_hash::FxHashMap as HashMap;

/// A smaller chance that a round changes anything is too near to rounding errors to divide by.
const LEAST_CHANGE: f64 = 1e-3;
const UNKNOWN: u32 = u32::MAX;
/// Working a state out takes about as long as this many products.
const STATE_WORK: usize = 400;

/// What an exchange of hits leads up to.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Reactions,
    Step,
    /// It is repeated until it changes something.
    Change,
}

/// What is known of one side in one step, by the foe's glimpse and then by its own state.
type Memo<T> = Vec<Vec<Vec<T>>>;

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
    sums: Sums,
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

    /// Empties the sums.
    fn collect(&mut self) -> Result<Pairs, Fault> {
        self.spend(self.sums.size())?;
        Ok(self.sums.drain())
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
                let kept = *self.sums.at(pair);
                self.sums.add_products(chance / moves_on, &ends[0], &columns);
                *self.sums.at(pair) = kept;
            } else {
                self.sums.add_products(chance, &ends[0], &columns);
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
        pairs.into_iter().for_each(|(pair, chance)| *self.sums.at(pair) += chance);
        for health in (1..=most).rev() {
            let mut due = Pairs::new();
            for (row, own) in (0..).zip(&self.states[0].looks) {
                let Some(rest) = health.checked_sub(own.health).filter(|_| own.stands) else {
                    continue;
                };
                for &column in self.states[1].by_health.get(rest).into_iter().flatten() {
                    let chance = self.sums.take([row, column]);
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
                *self.sums.at(pair) += chance;
            }
        }
        skipped.into_iter().for_each(|(pair, chance)| *self.sums.at(pair) += chance);
        self.collect()
    }
}
