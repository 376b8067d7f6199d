//! A fleet as it is typed: "1 damaged warsun, 3 destroyer2, 1 flagship 5x2", or "2x DN and cruisers 2".

use super::{Custom, Fault, Fleet, Squad};
use crate::imperium::Unit;
use std::fmt;
use std::str::FromStr;

/// Each unit's names, in the order of [`Unit::ALL`]. A unit is written with its first name. A name
/// comes before those that it begins with.
const NAMES: [&[&str]; 10] = [
    &["fighter", "ff"],
    &["destroyer", "dd"],
    &["cruiser", "ca"],
    &["carrier", "cv"],
    &["dreadnought", "dreadnaught", "dread", "dn"],
    &["flagship", "fs"],
    &["warsun", "ws"],
    &["infantry", "infantrie", "inf", "gf"],
    &["mech"],
    &["pds"],
];
const LONGEST_QUOTE: usize = 40;
const QUOTES: &str = "\"'`“”„‘’«»\u{feff}";

impl Unit {
    pub fn typed_name(self) -> &'static str {
        NAMES[self as usize][0]
    }
}

impl FromStr for Fleet {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Fleet, Fault> {
        Fleet::default().with_typed(text)
    }
}

impl Fleet {
    /// Adds the typed units. The fleet's faction decides what needs values, and what has an
    /// upgrade.
    pub fn with_typed(self, text: &str) -> Result<Fleet, Fault> {
        let unquoted = text.replace(|letter| QUOTES.contains(letter), "");
        let lists = unquoted.split([',', ';', '+', '&', '\n', '\r']);
        let lists: Vec<Vec<&str>> = lists.map(|list| list.split_whitespace().collect()).collect();
        let parts =
            lists.iter().flat_map(|words| words.split(|word| word.eq_ignore_ascii_case("and")));
        let parts: Vec<String> =
            parts.filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect();
        if parts.is_empty() {
            return Err(Fault::Unreadable(String::new()));
        }
        let mut fleet = self;
        for part in parts {
            let quote = || part.chars().take(LONGEST_QUOTE).collect();
            let (whole, is_damaged) = without_damage(&part);
            let (unit, squad) = squad(&whole)?;
            if squad.upgraded && !fleet.can_upgrade(unit) {
                return Err(Fault::NoUpgrade(quote()));
            }
            let earlier = fleet.squad(unit);
            if earlier.count > 0
                && (earlier.upgraded, earlier.custom) != (squad.upgraded, squad.custom)
            {
                return Err(Fault::Mixed(unit));
            }
            let damaged = earlier.damaged.saturating_add(if is_damaged { squad.count } else { 0 });
            fleet.set(
                unit,
                Squad { count: earlier.count.saturating_add(squad.count), damaged, ..squad },
            );
            if is_damaged && !fleet.stats(unit).sustain {
                return Err(Fault::NoSustain(quote()));
            }
        }
        fleet.check()?;
        Ok(fleet)
    }
}

/// A part without the word "damaged", and whether it had that.
fn without_damage(part: &str) -> (String, bool) {
    let (marks, rest): (Vec<&str>, Vec<&str>) = part
        .split(' ')
        .partition(|word| word.trim_matches(['(', ')']).eq_ignore_ascii_case("damaged"));
    (rest.join(" "), !marks.is_empty())
}

/// Reads a number from digits alone.
fn number(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The unit with the longest name that the text begins with, and what follows that name.
fn named(packed: &str) -> Option<(Unit, &str)> {
    let names = Unit::ALL.into_iter().zip(NAMES);
    let found = names.flat_map(|(unit, names)| {
        names.iter().filter_map(move |name| Some((unit, packed.strip_prefix(name)?)))
    });
    found.min_by_key(|(_, rest)| rest.len())
}

/// The words before a closing "x3", "x 3" or "3", the count, and whether it had the "x".
fn count_after(part: &str) -> Option<(&str, &str, bool)> {
    let name = part.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let count = Some(&part[name.len()..]).filter(|count| !count.is_empty())?;
    match name.trim_end().strip_suffix('x') {
        Some(name) => Some((name, count, true)),
        None => Some((name.strip_suffix(' ')?, count, false)),
    }
}

fn squad(part: &str) -> Result<(Unit, Squad), Fault> {
    let quote = || part.chars().take(LONGEST_QUOTE).collect::<String>();
    let plain = part.to_lowercase().replace(['×', '*'], "x");
    let rest = plain.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let counted = |count: &str, (unit, squad): (Unit, Squad)| {
        Ok((unit, Squad { count: count.parse().map_err(|_| Fault::TooLarge)?, ..squad }))
    };
    if rest.len() < plain.len() {
        let name = rest.trim_start().strip_prefix('x').unwrap_or(rest);
        return counted(&plain[..plain.len() - rest.len()], one(name, quote())?);
    }
    let Some((name, count, marked)) = count_after(&plain) else { return one(&plain, quote()) };
    match one(name, quote()) {
        Ok((unit, squad)) if count == "2" && !marked && !squad.upgraded && unit.has_upgrade() => {
            // "cruisers 2" are two. "cruiser 2" may as well be a Cruiser II.
            let is_plural = name.ends_with('s') && unit != Unit::Pds;
            if is_plural { counted(count, (unit, squad)) } else { Err(Fault::Ambiguous(quote())) }
        }
        // "flagship 2x2" gives its values, and is no pair of upgrades.
        Ok((unit, squad)) if !(squad.upgraded && unit.differs_by_faction()) => {
            counted(count, (unit, squad))
        }
        _ => one(&plain, quote()),
    }
}

/// A single unit, with its upgrade or its values.
fn one(text: &str, quote: String) -> Result<(Unit, Squad), Fault> {
    let unreadable = || Fault::Unreadable(quote.clone());
    let packed = text.replace(' ', "").replace("war-", "war");
    let (unit, suffix) = named(&packed).ok_or_else(unreadable)?;
    let squad = Squad { count: 1, ..Squad::default() };
    let squad = match suffix.strip_prefix('s').unwrap_or(suffix) {
        "" => squad,
        "2" | "2s" | "ii" => Squad { upgraded: true, ..squad },
        values => {
            let values = values.split_once('x').filter(|_| unit.differs_by_faction());
            let values = values.and_then(|(hit, dice)| number(hit).zip(number(dice)));
            let (hit, dice) = values.ok_or_else(unreadable)?;
            Squad { custom: Some(Custom { hit, dice, sustain: true, capacity: 0 }), ..squad }
        }
    };
    Ok((unit, squad))
}

/// Writes the fleet in a form that is read back the same.
impl fmt::Display for Fleet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let written = |unit: Unit| {
            let Squad { count, damaged, upgraded, custom } = self.squad(unit);
            let suffix = match custom {
                Some(Custom { hit, dice, .. }) => format!(" {hit}x{dice}"),
                None => if upgraded { "2" } else { "" }.into(),
            };
            [(count - damaged, ""), (damaged, "damaged ")].map(|(count, state)| {
                (count > 0).then(|| format!("{count} {state}{}{suffix}", unit.typed_name()))
            })
        };
        let parts: Vec<String> = Unit::ALL.into_iter().flat_map(written).flatten().collect();
        out.write_str(&if parts.is_empty() { "0 fighter".into() } else { parts.join(", ") })
    }
}
