//! The words for what an ability does in a battle, with the choice that the app makes for it.

use crate::imperium::Unit;
use crate::imperium::battle::{Ability, Does, Step, Worth};
use crate::imperium::units::Dice;
use crate::text::{Words, decimal, signed, t};

fn names<T: Words>(things: &[T]) -> String {
    things.iter().map(Words::words).collect::<Vec<_>>().join(", ")
}

/// Puts the `things` before the `words`, as in "Fighter: …". With none, the words apply to all.
fn of<T: Words>(things: &[T], words: String) -> String {
    if things.is_empty() { words } else { t!("does-of", what = names(things), does = words) }
}

fn dice(dice: Dice) -> String {
    format!("{}×{}", dice.hit, dice.count)
}

impl Words for Does {
    fn words(&self) -> String {
        match self {
            Does::Bonus(by, units) => of(units, t!("does-bonus", by = signed(*by))),
            Does::FoeBonus(step, by) => of(&[*step], t!("does-foe-bonus", by = signed(*by))),
            Does::Against(faction, by) => {
                let does = t!("does-foe-bonus", by = signed(*by));
                t!("does-of", what = faction.as_str(), does = does)
            }
            Does::ExtraDie(steps) => of(steps, t!("does-extra-die")),
            Does::FirstExtraDie => t!("does-first-extra-die"),
            Does::DieEach(unit) => of(&[*unit], t!("does-die-each")),
            Does::Reroll(steps) => of(steps, t!("does-reroll")),
            Does::Silence(step) => of(&[*step], t!("does-silence")),
            Does::Hold => t!("does-hold"),
            Does::Battery(cannon) => of(&[Step::Cannon], dice(*cannon)),
            Does::IgnoreShields => t!("does-ignore-shields"),
            Does::Disable => t!("does-disable"),
            Does::Blitz(bombardment) => t!("does-blitz", dice = dice(*bombardment)),
            Does::Double => t!("does-double"),
            Does::Surge => t!("does-surge"),
            Does::Matching => t!("does-matching"),
            Does::Ambush => t!("does-ambush"),
            Does::Harrow => t!("does-harrow"),
            Does::Vengeance => t!("does-vengeance"),
            Does::Pierce(step, units) if units.is_empty() => of(&[*step], t!("does-pierce")),
            Does::Pierce(_, units) => of(units, t!("does-pierce")),
            Does::Join(units) => of(units, t!("does-join")),
            Does::Becomes(unit, combat) => {
                of(&[*unit], format!("{}, {}", dice(*combat), t!("does-brittle")))
            }
            Does::Borrow(_) => t!("does-borrow"),
            Does::PlainMechs => of(&[Unit::Mech], t!("does-plain")),
            Does::Cancel(steps, hits) => of(steps, t!("does-cancel", count = *hits)),
            Does::Hardened => t!("does-hardened"),
            Does::Cow => t!("does-cow"),
            Does::Brittle(unit) => of(&[*unit], t!("does-brittle")),
            Does::Screen => t!("does-screen"),
            Does::Waylay => t!("does-waylay"),
            Does::Raid => t!("does-raid"),
            Does::Assault(ships) => t!("does-assault", count = *ships),
            Does::Aim => t!("does-aim"),
            Does::Impulse => t!("does-impulse"),
            Does::Convert(_) => t!("does-convert"),
            Does::Reinforce(units) => {
                let added = units.iter().map(|(count, unit)| format!("+{count} {}", unit.words()));
                added.collect::<Vec<_>>().join(", ")
            }
            Does::Purge => t!("does-purge"),
            Does::Plague => t!("does-plague"),
            Does::Retaliate => t!("does-retaliate"),
            Does::Spikes => t!("does-spikes"),
            Does::Reflect(hits) => t!("does-reflect", count = *hits),
            Does::DirectHit => t!("does-direct-hit"),
            Does::Mend => t!("does-mend"),
            Does::Explode => t!("does-explode"),
            Does::Replace(units) => of(units, t!("does-replace")),
            Does::Capture => t!("does-capture"),
            Does::Devotion => t!("does-devotion"),
            Does::Ram => t!("does-ram"),
            Does::Repair => t!("does-repair"),
            Does::RepairSelf => t!("does-repair-self"),
            Does::RepairAll => t!("does-repair-all"),
            Does::Promote => t!("does-promote"),
        }
    }
}

impl Words for Ability {
    fn words(&self) -> String {
        let does = self.does.iter().map(Words::words).collect::<Vec<_>>().join("; ");
        match (self.by_round, self.copies()) {
            _ if self.does.is_empty() => t!("does-left-out"),
            (true, 1) => t!("does-first-round", does = does),
            (true, _) => t!("does-each-round", does = does),
            (false, _) => does,
        }
    }
}

/// "Morale Boost ×2".
pub fn held(ability: &Ability, copies: u8) -> String {
    if copies > 1 { format!("{} ×{copies}", ability.name) } else { ability.name.clone() }
}

/// What an ability adds to its side's chance, in percentage points.
pub fn gain(worth: &Worth) -> String {
    let points = |gain: f64| {
        format!("{}{}", if gain < -0.0005 { "−" } else { "+" }, decimal(100.0 * gain.abs()))
    };
    worth.gain.map_or_else(|| "?".into(), points)
}
