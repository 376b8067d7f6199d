//! All that a screen shows beside two fleets.

use super::budget::Budget;
use super::odds::{exact, odds_unless};
use super::rules::Rules;
use super::{Ability, Battle, Fault, Odds, Side};
use std::sync::atomic::AtomicBool;

pub struct Worth {
    pub side: Side,
    pub ability: &'static Ability,
    /// What it adds to its side's chance. `None` if it is left out of the odds, or if that is not
    /// known exactly within the budget.
    pub gain: Option<f64>,
}

pub struct Outlook {
    pub odds: Odds,
    pub worths: Vec<Worth>,
}

impl Outlook {
    /// Works out the odds, and then each ability's worth within one shared budget. Once
    /// `called_off` is set it returns early, with an outlook that nobody should read.
    pub fn of(battle: &Battle, called_off: &AtomicBool) -> Result<Outlook, Fault> {
        let odds = odds_unless(battle, called_off)?;
        let mut worths = Vec::new();
        let budget = &mut Budget::new(called_off);
        for side in Side::BOTH {
            let success = |odds: &Odds| odds.success(battle.ground, side);
            for (ability, _) in battle.abilities(side) {
                let mut gain = None;
                if odds.rolled.is_none() && !ability.does.is_empty() {
                    let without = exact(&Rules::new(battle, Some((side, ability))), budget);
                    gain = without.ok().map(|without| success(&odds) - success(&without));
                }
                worths.push(Worth { side, ability, gain });
            }
        }
        Ok(Outlook { odds, worths })
    }
}
