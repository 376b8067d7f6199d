//! Which faction somebody means by what they have typed, such as "Letnev" or "Naaz Rokha".

use super::{Title, tidy};
use crate::formats::boxes;
use crate::imperium::factions::Faction;

/// A word of at least this many letters may be cut short, or have a slip in it.
const LONG_WORD: usize = 5;

fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !["", "the", "of"].contains(word)).map(str::to_owned).collect()
}

/// Whether some words that follow each other in the name, written as one, pass the test.
fn has_run(name: &str, passes: impl Fn(&str) -> bool) -> bool {
    let words = words(name);
    (1..=words.len()).any(|length| words.windows(length).any(|run| passes(&run.concat())))
}

/// The faction's printed name. What fits none, or several, stays as it was typed.
pub fn faction_meant(title: Title, typed: &str) -> Option<String> {
    let published = boxes::published();
    let names = match title {
        Title::Inscription => {
            Vec::from_iter(published.factions.iter().map(|card| card.name.as_str()))
        }
        Title::Imperium => Vec::from_iter(Faction::all(true).map(|faction| faction.name.as_str())),
    };
    let sought = words(typed).concat();
    let mut fitting =
        Vec::from_iter(names.iter().filter(|name| has_run(name, |run| run == sought)));
    if fitting.is_empty() && sought.len() >= LONG_WORD {
        let is_near =
            |run: &str| run.starts_with(&sought) || strsim::damerau_levenshtein(run, &sought) <= 1;
        fitting.extend(names.iter().filter(|name| has_run(name, is_near)));
    }
    match fitting[..] {
        [only] => Some((*only).to_owned()),
        _ => Some(tidy(typed)).filter(|typed| !typed.is_empty()),
    }
}
