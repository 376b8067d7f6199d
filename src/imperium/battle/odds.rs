//! Exact odds. With a fixed casualty order a side has few states, and hits only move it down them.
//! So one sweep over the pairs of states carries all the probability to its ends.

use super::{Battle, Fault, Fleet, Loss, Side, Step};
use crate::imperium::units::{Dice, Unit};
use std::ops::Range;

/// A pair of states that is less likely is dropped. All of them together stay below 1e-13.
const NEGLIGIBLE: f64 = 1e-20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// By side, the chance that it wins with that many units left.
    pub survivors: [Vec<f64>; 2],
    /// Neither side has a unit left.
    pub draw: f64,
    /// Both have units left, and modifiers let none of them hit.
    pub endless: f64,
}

impl Odds {
    pub fn wins(&self, side: Side) -> f64 {
        self.survivors[side as usize].iter().fold(0.0, |sum, chance| sum + chance)
    }
}

/// The chance of each number of hits.
fn hits(volleys: Vec<(Unit, Dice)>) -> Vec<f64> {
    let mut chances = vec![1.0];
    for (_, dice) in volleys {
        let hit = f64::from((11 - dice.hit).clamp(0, 10)) / 10.0;
        for _ in 0..dice.count {
            chances.push(0.0);
            (1..chances.len()).rev().for_each(|count| {
                chances[count] = chances[count] * (1.0 - hit) + chances[count - 1] * hit
            });
            chances[0] *= 1.0 - hit;
        }
    }
    chances
}

/// Every state of one side. Barrage takes fighters out of turn, so the `early` hits that come
/// before the fighters have one block of states for each number of fighters lost. All blocks lead
/// into one main line, which starts with the fighters and ends with nothing.
struct Ladder {
    states: Vec<Fleet>,
    early: usize,
    fighters: usize,
}

impl Ladder {
    fn new(battle: &Battle, side: Side) -> Ladder {
        let fights = |unit| battle.fights(unit);
        let hit = |fleet: &Fleet| {
            let (mut after, loss) = (fleet.clone(), fleet.next_loss(fights)?);
            after.take(loss);
            Some(after)
        };
        let mut line: Vec<Fleet> =
            std::iter::successors(Some(battle.fleet(side).clone()), hit).collect();
        let fighters = battle.fleet(side).count(|unit| unit == Unit::Fighter && fights(unit));
        let early = line
            .iter()
            .position(|fleet| fleet.next_loss(fights) == Some(Loss::Destroy(Unit::Fighter)))
            .unwrap_or(0);
        let (main, mut states) = (line.split_off(early), Vec::new());
        for _ in 0..=fighters {
            states.extend_from_slice(&line);
            line.iter_mut().for_each(|fleet| fleet.take(Loss::Destroy(Unit::Fighter)));
        }
        states.extend(main);
        Ladder { states, early, fighters }
    }

    fn main_line(&self) -> usize {
        self.early * (self.fighters + 1)
    }

    fn is_dead(&self, state: usize) -> bool {
        state + 1 == self.states.len()
    }

    /// The states that 0, 1, 2 and more hits lead to.
    fn runs(&self, state: usize) -> [Range<usize>; 2] {
        if state >= self.main_line() {
            return [state..state, state..self.states.len()];
        }
        let lost = state / self.early;
        [state..(lost + 1) * self.early, self.main_line() + lost..self.states.len()]
    }

    /// The chance of each number of hits, where those that nothing is left for count as the last.
    fn capped(&self, state: usize, hits: &[f64], out: &mut Vec<f64>) {
        let last = (self.runs(state).iter().map(Range::len).sum::<usize>() - 1).min(hits.len() - 1);
        out.clear();
        out.extend(&hits[..last]);
        out.push(hits[last..].iter().sum());
    }

    fn after(&self, state: usize, hits: &[f64]) -> Vec<(usize, f64)> {
        let mut capped = Vec::new();
        self.capped(state, hits, &mut capped);
        self.runs(state).into_iter().flatten().zip(capped).collect()
    }

    fn after_barrage(&self, state: usize, hits: usize) -> usize {
        match state.checked_sub(self.main_line()) {
            None => {
                (state / self.early + hits).min(self.fighters) * self.early + state % self.early
            }
            Some(lost) => state + hits.min(self.fighters.saturating_sub(lost)),
        }
    }
}

/// The chance of each pair of states when the rounds of combat begin, the attacker's by row.
fn opening(battle: &Battle, [attacker, defender]: &[Ladder; 2]) -> Vec<f64> {
    let fire = |steps: [Step; 2], side| {
        hits(
            steps.iter().flat_map(|&step| battle.volleys(step, side, battle.fleet(side))).collect(),
        )
    };
    let defenders = defender.after(0, &fire([Step::Cannon, Step::Bombardment], Side::Attacker));
    let defenders: Vec<_> = defenders
        .into_iter()
        .map(|(state, chance)| {
            (
                state,
                chance,
                hits(battle.volleys(Step::Barrage, Side::Defender, &defender.states[state])),
            )
        })
        .collect();
    let mut chances = vec![0.0; attacker.states.len() * defender.states.len()];
    for (row, row_chance) in
        attacker.after(0, &fire([Step::Cannon, Step::CannonDefense], Side::Defender))
    {
        let given = hits(battle.volleys(Step::Barrage, Side::Attacker, &attacker.states[row]));
        for (column, column_chance, taken) in &defenders {
            for (lost, lost_chance) in taken.iter().enumerate() {
                let cells =
                    &mut chances[attacker.after_barrage(row, lost) * defender.states.len()..];
                for (killed, killed_chance) in given.iter().enumerate() {
                    cells[defender.after_barrage(*column, killed)] +=
                        row_chance * column_chance * lost_chance * killed_chance;
                }
            }
        }
    }
    chances
}

fn add_scaled(cells: &mut [f64], chances: &[f64], scale: f64) {
    cells.iter_mut().zip(chances).for_each(|(cell, chance)| *cell += chance * scale);
}

pub fn odds(battle: &Battle) -> Result<Odds, Fault> {
    battle.check()?;
    let ladders = Side::BOTH.map(|side| Ladder::new(battle, side));
    let rolls = Side::BOTH.map(|side| {
        Vec::from_iter(
            ladders[side as usize]
                .states
                .iter()
                .map(|fleet| hits(battle.volleys(Step::Combat, side, fleet))),
        )
    });
    let (mut chances, [attacker, defender]) = (opening(battle, &ladders), &ladders);
    let mut odds = Odds {
        survivors: Side::BOTH.map(|side| vec![0.0; battle.strength(side) + 1]),
        ..Odds::default()
    };
    let (width, mut given, mut taken) = (defender.states.len(), Vec::new(), Vec::new());
    let left = |fleet: &Fleet| fleet.count(|unit| battle.fights(unit));
    for cell in 0..chances.len() {
        let (chance, row, column) = (chances[cell], cell / width, cell % width);
        // A round without a hit changes nothing, so only the other rounds are counted.
        let moves_on = 1.0 - rolls[0][row][0] * rolls[1][column][0];
        match (attacker.is_dead(row), defender.is_dead(column)) {
            _ if chance < NEGLIGIBLE => {}
            (true, true) => odds.draw += chance,
            (false, true) => odds.survivors[0][left(&attacker.states[row])] += chance,
            (true, false) => odds.survivors[1][left(&defender.states[column])] += chance,
            (false, false) if moves_on == 0.0 => odds.endless += chance,
            (false, false) => {
                defender.capped(column, &rolls[0][row], &mut given);
                attacker.capped(row, &rolls[1][column], &mut taken);
                let ([early, main], chance) = (defender.runs(column), chance / moves_on);
                let (early_hits, later_hits) = given.split_at(early.len().min(given.len()));
                for (next, taken) in attacker.runs(row).into_iter().flatten().zip(&taken) {
                    let cells = &mut chances[next * width..][..width];
                    add_scaled(&mut cells[early.clone()], early_hits, chance * taken);
                    add_scaled(&mut cells[main.clone()], later_hits, chance * taken);
                }
            }
        }
    }
    Ok(odds)
}
