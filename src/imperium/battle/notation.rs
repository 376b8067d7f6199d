//! A fleet as it is typed: "1 warsun, 3 destroyer2, 1 flagship 5x2".

use super::{Custom, Fault, Fleet, Squad};
use crate::imperium::Unit;
use std::str::FromStr;

/// In the order of [`Unit::ALL`].
const NAMES: [&str; 10] = [
    "fighter",
    "destroyer",
    "cruiser",
    "carrier",
    "dreadnought",
    "flagship",
    "warsun",
    "infantry",
    "mech",
    "pds",
];
const LONGEST_QUOTE: usize = 40;

impl FromStr for Fleet {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Fleet, Fault> {
        let mut fleet = Fleet::default();
        for part in text.trim().trim_end_matches(',').split(',') {
            let (unit, squad) = squad(part.trim())?;
            let earlier = fleet.squad(unit);
            if earlier.count > 0
                && (earlier.upgraded, earlier.custom) != (squad.upgraded, squad.custom)
            {
                return Err(Fault::Mixed(unit));
            }
            fleet.set(unit, Squad { count: earlier.count.saturating_add(squad.count), ..squad });
        }
        fleet.check().map(|()| fleet)
    }
}

fn squad(part: &str) -> Result<(Unit, Squad), Fault> {
    let quote = || part.chars().take(LONGEST_QUOTE).collect();
    let unreadable = || Fault::Unreadable(quote());
    let (digits, rest) =
        part.split_at(part.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(part.len()));
    let packed = rest.to_lowercase().replace(char::is_whitespace, "").replace("war-", "war");
    let named = Unit::ALL
        .into_iter()
        .zip(NAMES)
        .find_map(|(unit, name)| Some((unit, packed.strip_prefix(name)?)));
    let (unit, suffix) = named.ok_or_else(unreadable)?;
    let count = if digits.is_empty() { 1 } else { digits.parse().map_err(|_| Fault::TooLarge)? };
    let squad = Squad { count, ..Squad::default() };
    let squad = match suffix.strip_prefix('s').unwrap_or(suffix) {
        "" => squad,
        "2" | "2s" | "ii" if unit.has_upgrade() => Squad { upgraded: true, ..squad },
        "2" | "2s" | "ii" => return Err(Fault::NoUpgrade(quote())),
        values => {
            let (hit, dice) = values
                .split_once('x')
                .filter(|_| unit.differs_by_faction())
                .ok_or_else(unreadable)?;
            let (hit, dice) = hit.parse().ok().zip(dice.parse().ok()).ok_or_else(unreadable)?;
            Squad { custom: Some(Custom { hit, dice, sustain: true, capacity: 0 }), ..squad }
        }
    };
    Ok((unit, squad))
}
