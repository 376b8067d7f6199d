//! `map`: reads a map string, and says what is adjacent and what should not be.

use super::Failure;
use crate::imperium::galaxy::{Fault, ParsedMap};
use crate::text::imperium::galaxy as words;
use crate::text::{Words, t};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "STRING", allow_hyphen_values = true, help = t!("cli-map-string"))]
    map: String,
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let ParsedMap { galaxy, doubts } =
        options.map.parse().map_err(|fault: Fault| Failure::Refused(fault.words()))?;
    let warnings: Vec<String> =
        doubts.iter().map(Words::words).chain(words::warnings(&galaxy)).collect();
    let homes = BTreeSet::from_iter(galaxy.homes());
    let systems = galaxy.spots().filter(|(_, spot)| spot.is_system());
    if options.json {
        let entry = |at: usize| (at.to_string(), json!(galaxy.adjacent(at, false)));
        let adjacent: Map<String, Value> = systems.map(|(position, _)| entry(position)).collect();
        let map = galaxy.to_string();
        let report =
            json!({"map": map, "homes": homes, "adjacent": adjacent, "warnings": warnings});
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "{galaxy}")?;
    for (position, spot) in systems {
        let adjacent: Vec<String> =
            galaxy.adjacent(position, false).iter().map(usize::to_string).collect();
        writeln!(out, "{position:>2}  {:<36}  {}", spot.words(), adjacent.join(" "))?;
    }
    for warning in warnings {
        writeln!(out, "{warning}")?;
    }
    Ok(())
}
