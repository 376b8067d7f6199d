//! Exact odds: the chance of every pair of states is carried through round after round, until all
//! of it has reached an end. Repairs may lead back to an earlier state.

use super::abilities::{Ability, Does};
use super::chain::Chain;
use super::rules::Rules;
use super::{Battle, Fault, Side, Step};

/// If no battle ends in this many rounds with the same rules, those that are left never will.
const STALEMATE: u32 = 64;

/// How much work the odds may take, in products added up. Past it they are refused.
#[derive(Clone, Copy)]
pub struct Effort(u64);

impl Effort {
    /// Several seconds.
    pub const PATIENT: Effort = Effort(8_000_000_000);
    /// While others wait.
    pub const QUICK: Effort = Effort(100_000_000);

    pub(super) fn shared_by(self, tasks: usize) -> Effort {
        Effort(self.0 / tasks.max(1) as u64)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// By side, the chance that it wins with that many units left.
    pub survivors: [Vec<f64>; 2],
    /// Neither side wins.
    pub draw: f64,
    /// The part of the draw in which both have units left, and the battle cannot end.
    pub endless: f64,
    /// Both have units after the first round, so that either could retreat.
    pub escape: f64,
    /// By side, how many it then has on average.
    pub escaping: [f64; 2],
}

impl Odds {
    pub fn wins(&self, side: Side) -> f64 {
        self.survivors[side as usize].iter().fold(0.0, |sum, chance| sum + chance)
    }

    /// The defender also keeps a planet on which nobody is left.
    fn success(&self, ground: bool, side: Side) -> f64 {
        self.wins(side) + if ground && side == Side::Defender { self.draw } else { 0.0 }
    }
}

fn solve(rules: &Rules, effort: Effort) -> Result<Odds, Fault> {
    let ((mut chain, mut pairs), mut odds) = (Chain::new(rules, effort.0), Odds::default());
    for &step in rules.opening() {
        pairs = chain.step(step, 0, pairs)?;
    }
    let may = |does| Side::BOTH.into_iter().any(|side| rules.party(side).may(does));
    let steps = Step::ROUND.into_iter().filter(|&step| match step {
        Step::Combat => true,
        Step::Vengeance => may(&Does::Vengeance),
        Step::Harrow => may(&Does::Harrow),
        _ => !rules.turns(step).is_empty(),
    });
    let (steps, mut last_end) = (Vec::from_iter(steps), rules.steady_round());
    let is_one_roll = steps == [Step::Combat] && rules.turns(Step::Combat).is_empty();

    for round in 0.. {
        for (pair, chance) in pairs.extract_if(.., |(pair, _)| !chain.is_contested(*pair)) {
            let forces = chain.forces(pair);
            let left = Side::BOTH.map(|side| rules.holding(side, &forces[side as usize]));
            match left.iter().position(|&units| units > 0) {
                Some(side) => {
                    let survivors = &mut odds.survivors[side];
                    survivors.resize(survivors.len().max(left[side] + 1), 0.0);
                    survivors[left[side]] += chance;
                }
                None => odds.draw += chance,
            }
            last_end = last_end.max(round);
        }
        let going_on = pairs.iter().fold(0.0, |sum, (_, chance)| sum + chance);
        if round == 1 {
            odds.escape = going_on;
            odds.escaping = Side::BOTH.map(|side| {
                let left = |pair| rules.strength(side, &chain.forces(pair)[side as usize]) as f64;
                pairs.iter().map(|&(pair, chance)| left(pair) * chance / going_on).sum()
            });
        }
        if pairs.is_empty() || round > last_end + STALEMATE {
            (odds.endless, odds.draw) = (going_on, odds.draw + going_on);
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

pub fn odds(battle: &Battle, effort: Effort) -> Result<Odds, Fault> {
    battle.check()?;
    solve(&Rules::new(battle, None), effort)
}

/// How much an ability adds to its side's chance of winning, where `with` are the battle's odds.
pub(super) fn worth(
    battle: &Battle,
    with: &Odds,
    (side, ability): (Side, &Ability),
    effort: Effort,
) -> Result<f64, Fault> {
    let without = solve(&Rules::new(battle, Some((side, ability))), effort)?;
    Ok(with.success(battle.ground, side) - without.success(battle.ground, side))
}
