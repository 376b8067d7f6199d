//! Carries the chance of each pair of states through the steps of a battle. Given the two states,
//! each side's hits are independent, so what one side becomes is worked out once and remembered.

use super::budget::{Budget, OverBudget};
use super::casualties::Target;
use super::chances::chances;
use super::force::Force;
use super::rules::Rules;
use super::states::{StateSummary, States};
use super::sums::{Likely, NEGLIGIBLE, Pairs, Runs, Sums, entry};
use super::volleys::Gunner;
use super::{Side, Step};
use rustc_hash::FxHashMap as HashMap;

/// A smaller chance that a round changes anything is too near to rounding errors to divide by.
const LEAST_CHANGE: f64 = 1e-3;
const UNKNOWN: u32 = u32::MAX;
/// Working a state out takes about as long as this many products.
const STATE_WORK: usize = 400;
/// Playing the reactions to a step takes about as long as this many products.
const REACTION_WORK: usize = 500;
/// Each effect of an ability adds this much to `STATE_WORK` and to `REACTION_WORK`.
const EFFECT_WORK: usize = 12;
/// The work for one pair of states, before any of its products.
const PAIR_WORK: usize = 150;
/// The work for one way in which a side's dice may fall.
const HITS_WORK: usize = 4;

// These three keep the odds under 256 MiB, although a list may take twice the room that it uses.
/// The cells of the table of sums, at 8 bytes each.
const MOST_SUMS: usize = 6 << 20;
/// The pairs that are likely after one step, at 16 bytes each. Three such lists are held at once.
const MOST_PAIRS: usize = 3 << 18;
/// The bytes of the states and of what is remembered about them.
const MOST_REMEMBERED: usize = 48 << 20;
const STATE_BYTES: usize = 400;

/// What an exchange of hits leads up to.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Reactions,
    Step,
    /// It is repeated until it changes something.
    Change,
}

/// What is known of one side in one step, by what it sees of the foe and then by its own state.
type Memo<T> = Vec<Vec<Vec<T>>>;

/// Adds the room that the memo grows by to `bytes`.
fn recall<'a, T: Clone>(
    memo: &'a mut Memo<T>,
    seen: u32,
    state: u32,
    bytes: &mut usize,
) -> &'a mut Vec<T> {
    let by_state = entry(memo, seen, Vec::new());
    *bytes += (state as usize + 1).saturating_sub(by_state.len()) * 2 * size_of::<Vec<T>>();
    entry(by_state, state, Vec::new())
}

pub(super) struct Chain<'a, 'b> {
    rules: &'a Rules,
    states: [States; 2],
    /// By step and round: the number of each set of hits that a side deals, with its chance.
    dealt: HashMap<(Step, u32), [Memo<Likely>; 2]>,
    /// By step: the state to which each set of hits takes a side.
    taken: HashMap<Step, [Memo<u32>; 2]>,
    sums: Sums,
    budget: &'a mut Budget<'b>,
    /// The bytes in `dealt` and `taken`.
    remembered: usize,
}

impl<'a, 'b> Chain<'a, 'b> {
    pub fn new(rules: &'a Rules, budget: &'a mut Budget<'b>) -> (Self, Pairs) {
        let mut chain = Chain {
            rules,
            states: Default::default(),
            dealt: HashMap::default(),
            taken: HashMap::default(),
            sums: Sums::default(),
            budget,
            remembered: 0,
        };
        let start = chain.numbers(Side::BOTH.map(|side| rules.party(side).start));
        (chain, vec![(start, 1.0)])
    }

    fn numbers(&mut self, forces: [Force; 2]) -> [u32; 2] {
        Side::BOTH
            .map(|side| self.states[side as usize].number(self.rules, side, forces[side as usize]))
    }

    pub fn forces(&self, pair: [u32; 2]) -> [Force; 2] {
        [0, 1].map(|side| self.states[side].forces.values[pair[side] as usize])
    }

    pub fn is_contested(&self, pair: [u32; 2]) -> bool {
        (0..2).all(|side| self.summary(pair, side).stands)
    }

    fn summary(&self, pair: [u32; 2], side: usize) -> StateSummary {
        self.states[side].summaries[pair[side] as usize]
    }

    /// Spends from the budget. It also fails once the states are too many to keep or to add up.
    fn spend(&mut self, work: usize) -> Result<(), OverBudget> {
        let [rows, columns] = [0, 1].map(|side| self.states[side].summaries.len());
        let bytes = self.remembered + (rows + columns) * STATE_BYTES;
        if rows * columns > MOST_SUMS || bytes > MOST_REMEMBERED {
            return Err(OverBudget);
        }
        self.budget.spend(work)
    }

    /// Takes the likely pairs out of the sums, and leaves the sums empty.
    fn collect(&mut self) -> Result<Pairs, OverBudget> {
        self.spend(self.sums.size())?;
        self.sums.drain(MOST_PAIRS).ok_or(OverBudget)
    }

    /// The least health that both sides have together, in any of these pairs.
    pub fn least_health(&self, pairs: &Pairs) -> usize {
        pairs.iter().map(|&(pair, _)| self.health(pair)).min().unwrap_or(0)
    }

    fn health(&self, pair: [u32; 2]) -> usize {
        self.summary(pair, 0).health + self.summary(pair, 1).health
    }

    /// The state to which the foe's hits of that number take one side of a pair.
    #[cold]
    fn take(
        &mut self,
        target: Target,
        pair: [u32; 2],
        hits: u32,
        ending: Ending,
    ) -> Result<u32, OverBudget> {
        self.spend(STATE_WORK + self.rules.effect_count() * EFFECT_WORK)?;
        let (own, foe) = (target.side as usize, target.side.other() as usize);
        let mut force = self.forces(pair)[own];
        let theirs = &self.states[foe];
        let seen = theirs.seen_by_foe.values[self.summary(pair, foe).seen_by_foe as usize];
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
    ) -> Result<(), OverBudget> {
        let rules = self.rules;
        let round = round.min(rules.steady_round());
        let mut dealt = self.dealt.remove(&(step, round)).unwrap_or_default();
        let mut taken = self.taken.remove(&step).unwrap_or_default();
        let mut ends: [Vec<Likely>; 2] = Default::default();
        let mut columns = Runs::default();
        for (pair, chance) in pairs {
            let seen_numbers = [0, 1].map(|side| self.summary(pair, side).seen_by_foe);
            let mut work = PAIR_WORK;
            for side in Side::BOTH {
                let (own, foe) = (side as usize, side.other() as usize);
                let rolls =
                    recall(&mut dealt[foe], seen_numbers[own], pair[foe], &mut self.remembered);
                if rolls.is_empty() {
                    let seen = self.states[own].seen_by_foe.values[seen_numbers[own] as usize];
                    let States { forces, hits, .. } = &mut self.states[foe];
                    let own = &forces.values[pair[foe] as usize];
                    let gunner = Gunner { rules, step, round, side: side.other(), own, foe: seen };
                    let (likely, work) = chances(gunner);
                    rolls
                        .extend(likely.into_iter().map(|(set, chance)| (hits.number(set), chance)));
                    self.remembered += rolls.capacity() * size_of::<Likely>();
                    self.spend(work)?;
                }
                let results =
                    recall(&mut taken[own], seen_numbers[foe], pair[own], &mut self.remembered);
                let room = results.capacity();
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
                self.remembered += (results.capacity() - room) * size_of::<u32>();
                work += rolls.len() * HITS_WORK;
            }
            columns.refill(&ends[1]);
            self.spend(work + ends[0].len() * columns.work())?;
            let stays = |side: usize| -> f64 {
                ends[side].iter().filter(|end| end.0 == pair[side]).map(|end| end.1).sum()
            };
            let moves_on = if ending == Ending::Change { 1.0 - stays(0) * stays(1) } else { 0.0 };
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

    /// Plays out rounds that are all alike, and are one roll each. It works on each pair once, from
    /// the healthiest down, when all that leads to it has reached it. So only repairs and
    /// stalemates leave any battle going on.
    pub fn wear_down(&mut self, round: u32, pairs: Pairs) -> Result<Pairs, OverBudget> {
        let most = pairs.iter().map(|&(pair, _)| self.health(pair)).max().unwrap_or(0);
        for (pair, chance) in pairs {
            *self.sums.at(pair) += chance;
        }
        for health in (1..=most).rev() {
            let mut due = Pairs::new();
            for (row, own) in (0..).zip(&self.states[0].summaries) {
                let Some(rest) = health.checked_sub(own.health).filter(|_| own.stands) else {
                    continue;
                };
                for &column in self.states[1].by_health.get(rest).into_iter().flatten() {
                    let chance = self.sums.take([row, column]);
                    if chance > NEGLIGIBLE {
                        due.push(([row, column], chance));
                    }
                }
            }
            self.exchange((Step::Combat, round), due, Ending::Change)?;
        }
        self.collect()
    }

    pub fn step(&mut self, step: Step, round: u32, mut pairs: Pairs) -> Result<Pairs, OverBudget> {
        let rules = self.rules;
        let turns = rules.turns(step);
        let skipped: Pairs = pairs
            .extract_if(.., |(pair, _)| step.needs_both_sides() && !self.is_contested(*pair))
            .collect();
        let ending = if turns.is_empty() { Ending::Step } else { Ending::Reactions };
        self.exchange((step, round), pairs, ending)?;
        if !turns.is_empty() {
            for (pair, chance) in self.collect()? {
                self.spend(REACTION_WORK + rules.effect_count() * turns.len() * EFFECT_WORK)?;
                let mut forces = self.forces(pair);
                rules.react((step, round), &turns, &mut forces, |_, _| {});
                for side in Side::BOTH {
                    rules.tidy(step, side, &mut forces[side as usize]);
                }
                let pair = self.numbers(forces);
                *self.sums.at(pair) += chance;
            }
        }
        for (pair, chance) in skipped {
            *self.sums.at(pair) += chance;
        }
        self.collect()
    }
}
