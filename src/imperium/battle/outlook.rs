//! All that a screen shows beside two fleets.

use super::odds::worth;
use super::{Ability, Battle, Effort, Fault, Odds, Side, odds};

pub struct Worth {
    pub side: Side,
    pub ability: &'static Ability,
    /// What it adds to its side's chance. `None` if it is left out of the odds, or that took too long.
    pub gain: Option<f64>,
}

pub struct Outlook {
    pub odds: Odds,
    pub worths: Vec<Worth>,
}

impl Outlook {
    /// The abilities share twice that `effort` between them.
    pub fn of(battle: &Battle, effort: Effort) -> Result<Outlook, Fault> {
        let odds = odds(battle, effort)?;
        let held = |side| battle.abilities(side).into_iter().map(move |(it, _)| (side, it));
        let held = Vec::from_iter(Side::BOTH.into_iter().flat_map(held));
        let (mut worths, effort) = (Vec::new(), effort.shared_by(held.len().div_ceil(2)));
        for (side, ability) in held {
            let gain =
                (!ability.does.is_empty()).then(|| worth(battle, &odds, (side, ability), effort));
            worths.push(Worth { side, ability, gain: gain.and_then(Result::ok) });
        }
        Ok(Outlook { odds, worths })
    }
}
