//! What a side's dice may come to.

use super::Step;
use super::force::Hits;
use super::sums::{NEGLIGIBLE, entry};
use super::volleys::Gunner;

/// What finding a volley's dice costs, and what each row of the table does, in products.
const VOLLEY_WORK: usize = 1500;
const ROW_WORK: usize = 50;

/// The chance of each set of hits that a side can roll, and the work that it took to find them.
pub(super) fn chances(gunner: Gunner) -> (Vec<(Hits, f64)>, usize) {
    let mut work = VOLLEY_WORK;
    // By piercing hits, and then by the others. A step's others are all plain or all fatal.
    let mut table = vec![vec![1.0]];
    for volley in gunner.volleys() {
        work += VOLLEY_WORK;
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
                    work += ROW_WORK + row.len();
                    let others = usize::from(hits.plain + hits.fatal);
                    sums.resize(sums.len().max(row.len() + others), 0.0);
                    for (sum, earlier) in sums[others..].iter_mut().zip(row) {
                        *sum += earlier * chance;
                    }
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
    let likely = rows
        .flat_map(|(piercing, row)| {
            (0..).zip(row).map(move |(others, chance)| (hits(piercing, others), chance))
        })
        .filter(|&(_, chance)| chance > NEGLIGIBLE);
    (likely.collect(), work)
}
