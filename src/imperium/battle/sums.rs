//! The table in which the chances of a step are added up.

use std::ops::Range;

/// A pair of states that is less likely is dropped.
pub(super) const NEGLIGIBLE: f64 = 1e-16;

/// Each side's state, by its number, and the chance of both.
pub(super) type Pairs = Vec<([u32; 2], f64)>;

/// The number of a state or of a set of hits, and its chance.
pub(super) type Likely = (u32, f64);

/// States with their chances. Most of their numbers follow each other, and a run of those is
/// added up several times faster.
#[derive(Default)]
pub(super) struct Runs {
    chances: Vec<f64>,
    /// Each run's first number, and its place in `chances`.
    runs: Vec<(usize, Range<usize>)>,
    highest: u32,
}

impl Runs {
    pub fn refill(&mut self, states: &[Likely]) {
        self.chances.clear();
        self.runs.clear();
        self.highest = states.iter().map(|state| state.0).max().unwrap_or(0);
        for run in states.chunk_by(|first, second| second.0 == first.0 + 1) {
            let start = self.chances.len();
            self.chances.extend(run.iter().map(|state| state.1));
            self.runs.push((run[0].0 as usize, start..self.chances.len()));
        }
    }

    /// What adding them to one row costs, in products. Each run has to be found in the row first.
    pub fn work(&self) -> usize {
        const RUN_WORK: usize = 5;
        self.chances.len() / 2 + (self.runs.len() + 1) * RUN_WORK
    }
}

/// The entry at an index, in a list that grows to have it.
pub(super) fn entry<T: Clone>(list: &mut Vec<T>, index: u32, blank: T) -> &mut T {
    if list.len() <= index as usize {
        list.resize(index as usize + 1, blank);
    }
    &mut list[index as usize]
}

/// The chance of each pair, by the attacker's state and then the defender's.
#[derive(Default)]
pub(super) struct Sums(Vec<Vec<f64>>);

impl Sums {
    pub fn size(&self) -> usize {
        self.0.iter().map(|row| row.len() + 1).sum()
    }

    pub fn at(&mut self, [row, column]: [u32; 2]) -> &mut f64 {
        entry(entry(&mut self.0, row, Vec::new()), column, 0.0)
    }

    pub fn take(&mut self, [row, column]: [u32; 2]) -> f64 {
        let sum = self.0.get_mut(row as usize).and_then(|row| row.get_mut(column as usize));
        sum.map_or(0.0, std::mem::take)
    }

    /// Shares a chance out over each attacker's state with each defender's.
    pub fn add_products(&mut self, chance: f64, rows: &[Likely], columns: &Runs) {
        for &(row, row_chance) in rows.iter().filter(|row| chance * row.1 > NEGLIGIBLE) {
            let sums = entry(&mut self.0, row, Vec::new());
            let chance = chance * row_chance;
            entry(sums, columns.highest, 0.0);
            for (first, run) in &columns.runs {
                let pairs = sums[*first..].iter_mut().zip(&columns.chances[run.clone()]);
                for (sum, column_chance) in pairs {
                    *sum += chance * column_chance;
                }
            }
        }
    }

    /// Takes out the likely pairs. Returns `None` if there are more than `most`.
    pub fn drain(&mut self, most: usize) -> Option<Pairs> {
        let mut pairs = Vec::new();
        for (row, sums) in (0..).zip(&mut self.0) {
            let likely = (0..).zip(sums.drain(..)).filter(|&(_, chance)| chance > NEGLIGIBLE);
            pairs.extend(likely.map(|(column, chance)| ([row, column], chance)));
            if pairs.len() > most {
                return None;
            }
        }
        Some(pairs)
    }
}
