//! `odds`: the chances of a Twilight Imperium battle.

use super::Failure;
use crate::imperium::battle::{self, Ability, Battle, Fault, Fleet, Side};
use crate::imperium::factions::Faction;
use crate::text::imperium::battle as words;
use crate::text::{Words, t};
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FLEET", allow_hyphen_values = true, help = t!("cli-fleet"))]
    #[arg(required_unless_present = "list")]
    attacker: Option<String>,
    #[arg(long, value_name = "FLEET", allow_hyphen_values = true, help = t!("cli-fleet"))]
    #[arg(required_unless_present = "list")]
    defender: Option<String>,
    #[arg(long, value_name = "NAME", help = t!("cli-faction"))]
    attacker_faction: Option<String>,
    #[arg(long, value_name = "NAME", help = t!("cli-faction"))]
    defender_faction: Option<String>,
    #[arg(long, value_name = "ID,ID", help = t!("cli-has"))]
    attacker_has: Vec<String>,
    #[arg(long, value_name = "ID,ID", help = t!("cli-has"))]
    defender_has: Vec<String>,
    #[arg(long, help = t!("cli-list-abilities"))]
    list: bool,
    #[arg(long, help = t!("cli-ground"))]
    ground: bool,
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
}

fn refusal(option: &str, fault: Fault) -> Failure {
    let hint = match fault {
        Fault::ValuesNeeded => t!("cli-flagship-hint"),
        Fault::NoAttacker { ground: false } => t!("cli-ground-hint"),
        Fault::UnknownAbility(_) => t!("cli-list-hint"),
        _ => String::new(),
    };
    Failure::Refused(format!("{option}: {} {hint}", fault.words()).trim_end().into())
}

/// Reads one side's fleet. `option` is `--attacker` or `--defender`, and is named in a refusal.
fn fleet(
    option: &str,
    [units, faction]: [&Option<String>; 2],
    has: &[String],
) -> Result<Fleet, Failure> {
    let mut fleet = Fleet::default();
    if let Some(part) = faction.as_ref().filter(|part| !part.trim().is_empty()) {
        let faction = Faction::matching(part).map_err(|found| {
            let found = found.into_iter().map(|faction| faction.name.clone()).collect();
            refusal(&format!("{option}-faction"), Fault::NoFaction(part.clone(), found))
        })?;
        fleet.set_faction(Some(faction));
    }
    for id in has.iter().flat_map(|ids| ids.split([',', ' '])).filter(|id| !id.is_empty()) {
        let copies = fleet.has.entry(id.to_lowercase()).or_default();
        *copies = copies.saturating_add(1);
    }
    fleet.check().map_err(|fault| refusal(&format!("{option}-has"), fault))?;
    fleet.with_typed(units.as_deref().unwrap_or_default()).map_err(|fault| refusal(option, fault))
}

/// The ids that the odds take no account of: they are left out, or have no place in this battle.
fn unused(battle: &Battle) -> Vec<&str> {
    let of = |side: Side| {
        let applying = battle.abilities(side);
        let applies = |id: &&String| applying.iter().any(|(ability, _)| ability.id == **id);
        let idle = battle.fleet(side).has.keys().filter(|id| !applies(id));
        let left_out = applying.iter().filter(|(ability, _)| ability.does.is_empty());
        let left_out = left_out.map(|(ability, _)| &ability.id);
        Vec::from_iter(idle.chain(left_out).map(String::as_str))
    };
    Side::BOTH.map(of).concat()
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    if options.list {
        for ability in Ability::all() {
            writeln!(out, "{:<30}  {}: {}", ability.id, ability.name, ability.words())?;
        }
        return Ok(());
    }
    let fleets = [
        fleet("--attacker", [&options.attacker, &options.attacker_faction], &options.attacker_has)?,
        fleet("--defender", [&options.defender, &options.defender_faction], &options.defender_has)?,
    ];
    let battle = Battle { fleets, ground: options.ground, nebula: false };
    let odds = battle::odds(&battle).map_err(|fault| refusal("--attacker", fault))?;
    let [attacker, defender] = battle.fleets.each_ref().map(Fleet::to_string);
    let unused = unused(&battle);
    if options.json {
        let [win, loss] = Side::BOTH.map(|side| odds.wins(side));
        let report = json!({
            "win": win, "draw": odds.draw, "loss": loss,
            "attacker": attacker, "defender": defender, "unused": unused,
            "exact": odds.rolled.is_none(), "battles": odds.rolled, "margin": odds.margin(),
        });
        return Ok(writeln!(out, "{report}")?);
    }
    for (outcome, chance) in
        words::outcomes(&odds, battle.ground, &Side::BOTH.map(|side| side.words()))
    {
        writeln!(out, "{:>8}  {outcome}", words::percent(chance))?;
    }
    for (side, units) in Side::BOTH.into_iter().zip([attacker, defender]) {
        let faction = battle.fleet(side).faction.as_ref().map(|name| format!(" ({name})"));
        writeln!(out, "{}{}: {units}", side.words(), faction.unwrap_or_default())?;
    }
    if let Some(note) = words::rolled(&odds) {
        writeln!(out, "{note}")?;
    }
    if !unused.is_empty() {
        writeln!(out, "{}", t!("cli-unused", ids = unused.join(", ")))?;
    }
    Ok(())
}
