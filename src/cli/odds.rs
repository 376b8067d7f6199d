//! `odds`: the exact chances of a Twilight Imperium battle.

use super::Failure;
use crate::imperium::battle::{self, Battle, Fault, Side};
use crate::text::imperium::battle as words;
use crate::text::{Words, t};
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FLEET", allow_hyphen_values = true, help = t!("cli-fleet"))]
    attacker: String,
    #[arg(long, value_name = "FLEET", allow_hyphen_values = true, help = t!("cli-fleet"))]
    defender: String,
    #[arg(long, help = t!("cli-ground"))]
    ground: bool,
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let refuse = |option: &str, fault: Fault| {
        let hint = match fault {
            Fault::ValuesNeeded => t!("cli-flagship-hint"),
            Fault::NoAttacker { ground: false } => t!("cli-ground-hint"),
            _ => String::new(),
        };
        Failure::Refused(format!("{option}: {} {hint}", fault.words()).trim_end().into())
    };
    let attacker = options.attacker.parse().map_err(|fault| refuse("--attacker", fault))?;
    let defender = options.defender.parse().map_err(|fault| refuse("--defender", fault))?;
    let battle = Battle { fleets: [attacker, defender], ground: options.ground, nebula: false };
    let odds = battle::odds(&battle).map_err(|fault| refuse("--attacker", fault))?;
    if options.json {
        writeln!(
            out,
            "{}",
            json!({"win": odds.wins(Side::Attacker), "draw": odds.draw, "loss": odds.wins(Side::Defender)})
        )?;
    } else {
        words::outcomes(&odds).into_iter().try_for_each(|(outcome, chance)| {
            writeln!(out, "{:>8}  {outcome}", words::percent(chance))
        })?;
    }
    Ok(())
}
