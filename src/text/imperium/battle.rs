//! The words for battles.

use super::quoted;
use crate::imperium::battle::{
    Battle, Event, Fault, Fight, Fleet, Loss, Odds, Rank, Roll, Side, Step, Tray,
};
use crate::imperium::{Table, Unit};
use crate::text::{Words, decimal, t};

/// A chance as a percentage. Only what is impossible or certain shows as 0 or 100.
pub fn percent(chance: f64) -> String {
    let value = match 100.0 * chance {
        value if value > 0.0 && value < 0.05 => format!("< {}", decimal(0.1)),
        value if (99.95..100.0 - 1e-9).contains(&value) => format!("> {}", decimal(99.9)),
        value => decimal(value),
    };
    t!("battle-percent", value = value)
}

/// For each side, its player's name, or else "Attacker" or "Defender".
pub fn fighters(table: &Table) -> [String; 2] {
    // A battle from a save of 0.1.0 has no players.
    let seats = if table.tray.fight.is_some() {
        Side::BOTH.map(|side| table.combatant(side))
    } else {
        table.engagement().seats
    };
    Side::BOTH.map(|side| {
        seats[side as usize].map_or_else(|| side.words(), |seat| super::name(table, seat))
    })
}

/// "Ana attacks", or only "Attacker".
pub fn side_title(table: &Table, side: Side) -> String {
    let name = &fighters(table)[side as usize];
    match side {
        _ if *name == side.words() => side.words(),
        Side::Attacker => t!("battle-attacks", name = name.as_str()),
        Side::Defender => t!("battle-defends", name = name.as_str()),
    }
}

/// Who fights whom, once both are known.
pub fn parties(table: &Table) -> Option<String> {
    let [attacker, defender] =
        Side::BOTH.map(|side| table.combatant(side).map(|seat| super::name(table, seat)));
    Some(t!("battle-parties", attacker = attacker?, defender = defender?))
}

/// A side's units that matter in this battle.
pub fn fleet(battle: &Battle, side: Side) -> String {
    let units = Unit::ALL
        .into_iter()
        .filter(|&unit| battle.fleet(side).squad(unit).count > 0 && battle.involves(side, unit));
    let squads = Vec::from_iter(units.map(|unit| squad(battle.fleet(side), unit)));
    if squads.is_empty() { t!("battle-no-units") } else { squads.join(", ") }
}

/// The outcomes, each with its chance. An invasion has no draw, as the defender keeps a planet that
/// is not taken.
pub fn outcomes(odds: &Odds, ground: bool, fighters: &[String; 2]) -> Vec<(String, f64)> {
    let wins = |side: Side, more: f64| {
        (t!("battle-wins", side = fighters[side as usize].as_str()), odds.wins(side) + more)
    };
    if ground {
        vec![wins(Side::Attacker, 0.0), wins(Side::Defender, odds.draw)]
    } else {
        vec![wins(Side::Attacker, 0.0), (t!("battle-draw"), odds.draw), wins(Side::Defender, 0.0)]
    }
}

/// The outcomes on one line.
pub fn summary(odds: &Odds, ground: bool, fighters: &[String; 2]) -> String {
    let outcomes = outcomes(odds, ground, fighters);
    let each = outcomes.iter().map(|(outcome, chance)| format!("{outcome} {}", percent(*chance)));
    let margin = odds.rolled.map(|_| format!("± {}", margin(odds)));
    each.chain(margin).collect::<Vec<_>>().join(" · ")
}

/// The margin of error in percentage points, rounded up.
fn margin(odds: &Odds) -> String {
    decimal((1000.0 * odds.margin()).ceil() / 10.0)
}

/// A note that the odds come from rolled battles, unless they are exact.
pub fn rolled(odds: &Odds) -> Option<String> {
    Some(t!("battle-rolled", battles = odds.rolled?, margin = margin(odds)))
}

/// Notes on the odds: whether they are rolled, and the chances that the outcomes do not show.
pub fn notes(odds: &Odds, ground: bool) -> Vec<String> {
    let [attacker, defender] = odds.escaping.map(decimal);
    let emptied = odds.draw - odds.endless;
    let chance = percent(odds.escape);
    let escape = t!("battle-escape", chance = chance, attacker = attacker, defender = defender);
    let notes = [
        rolled(odds),
        (!ground && odds.escape > 0.0).then_some(escape),
        (ground && emptied > 0.0).then(|| t!("battle-emptied", chance = percent(emptied))),
        (odds.endless > 0.0).then(|| t!("battle-endless", chance = percent(odds.endless))),
    ];
    notes.into_iter().flatten().collect()
}

/// A line for each of a side's abilities that has just changed any unit.
pub fn acted(fight: &Fight, side: Side) -> impl Iterator<Item = String> {
    let own = fight.aftermath.acted.iter().filter(move |(whose, _)| *whose == side);
    own.map(|(_, name)| t!("battle-acted", name = name.as_str()))
}

/// "2 × Cruiser II (damaged: 1)".
pub fn squad(fleet: &Fleet, unit: Unit) -> String {
    let squad = fleet.squad(unit);
    let damage = (squad.damaged > 0).then(|| t!("battle-count-damaged", count = squad.damaged));
    let usual = || format!("{}{}", unit.words(), if squad.upgraded { " II" } else { "" });
    let name = fleet.card(unit, squad.upgraded).map_or_else(usual, |card| card.name.clone());
    format!(
        "{} × {name}{}",
        squad.count,
        damage.map(|damage| format!(" ({damage})")).unwrap_or_default()
    )
}

/// A side's faces, if it rolled.
pub fn dice(rolls: &[Roll], side: Side) -> Option<String> {
    let own = rolls.iter().filter(|roll| roll.side == side);
    let own =
        Vec::from_iter(own.map(|roll| format!("{} {}", roll.unit.words(), faces(&roll.faces))));
    (!own.is_empty()).then(|| own.join(", "))
}

pub fn heading(fight: &Fight, fighters: &[String; 2]) -> String {
    match (fight.step, fight.winner) {
        (Step::Combat, _) => t!("battle-round", round = fight.rounds + 1),
        (Step::Over, Some(side)) => t!("battle-wins", side = fighters[side as usize].as_str()),
        (Step::Over, None) if fight.battle.ground => {
            t!("battle-wins", side = fighters[Side::Defender as usize].as_str())
        }
        (Step::Over, None) => t!("battle-draw"),
        (step, _) => step.words(),
    }
}

fn faces(faces: &[u8]) -> String {
    faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

pub fn rift(dice: &[u8]) -> String {
    let lost = dice.iter().filter(|&&face| Tray::lost_in_rift(face)).count();
    t!("battle-rift-result", faces = faces(dice), lost = lost)
}

/// An event's line in the log, if it has one.
pub fn line(event: &Event) -> Option<String> {
    Some(match event {
        Event::Stands(_) | Event::Left(_) => return None,
        Event::Began(battle) if battle.ground => t!("battle-ground"),
        Event::Began(_) => t!("battle-space"),
        Event::Rolled(step, rolls) => {
            let side = |side: Side| Some(format!("{} ({})", side.words(), dice(rolls, side)?));
            let sides = Side::BOTH.into_iter().filter_map(side);
            Vec::from_iter([step.words()].into_iter().chain(sides)).join(" · ")
        }
        Event::Lost(side, loss) => format!("{} · {}", side.words(), loss.words()),
        Event::Spared(side) => format!("{} · {}", side.words(), t!("battle-spare")),
        Event::Retreat(Some(side)) => format!("{} · {}", side.words(), t!("battle-retreat")),
        Event::Retreat(None) => t!("battle-no-retreat"),
        Event::Closed => t!("battle-closed"),
        Event::Rift(dice) => format!("{} · {}", t!("battle-rift"), rift(dice)),
    })
}

impl Words for Side {
    fn words(&self) -> String {
        if *self == Side::Attacker { t!("battle-attacker") } else { t!("battle-defender") }
    }
}

impl Words for Step {
    fn words(&self) -> String {
        let step = match self {
            // These are named after their cards.
            Step::Ambush | Step::CounterAmbush => return "Ambush".into(),
            Step::Vengeance => return "Courageous to the End".into(),
            Step::Cannon => 0,
            Step::Barrage => 1,
            Step::Bombardment | Step::Harrow => 2,
            Step::CannonDefense => 3,
            Step::Opening | Step::Landing | Step::Muster | Step::Combat | Step::Upkeep => 4,
            Step::Capacity => 5,
            Step::Over => 6,
        };
        t!("battle-step", step = step)
    }
}

impl Words for Rank {
    fn words(&self) -> String {
        if let Rank::Unit(unit) = self { unit.words() } else { t!("battle-sustain") }
    }
}

impl Words for Loss {
    fn words(&self) -> String {
        match self {
            Loss::Damage(unit) => format!("{} · {}", unit.words(), t!("battle-sustain")),
            Loss::Destroy(unit) => format!("{} · {}", unit.words(), t!("battle-destroy")),
        }
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Fault::Unreadable(part) => t!("battle-fault-unreadable", part = quoted(part)),
            Fault::Ambiguous(part) => t!("battle-fault-ambiguous", part = quoted(part)),
            Fault::NoUpgrade(part) => t!("battle-fault-upgrade", part = quoted(part)),
            Fault::NoSustain(part) => t!("battle-fault-sustain", part = quoted(part)),
            Fault::Mixed(unit) => t!("battle-fault-mixed", unit = unit.words()),
            Fault::TooLarge => {
                t!("battle-fault-large", units = Fleet::MAX_UNITS, ships = Fleet::MAX_LARGE_SHIPS)
            }
            Fault::UnknownAbility(id) => t!("battle-fault-ability", id = quoted(id)),
            Fault::TooMany(ability) => {
                t!("battle-fault-copies", name = ability.name.as_str(), most = ability.copies())
            }
            Fault::NoFaction(part, found) if found.is_empty() => {
                t!("battle-fault-faction", part = quoted(part))
            }
            Fault::NoFaction(part, found) => {
                t!("battle-fault-factions", part = quoted(part), names = found.join(", "))
            }
            Fault::ValuesNeeded => t!("battle-fault-values"),
            Fault::Impossible => t!("battle-fault-impossible"),
            Fault::NoAttacker { ground: true } => t!("battle-fault-no-forces"),
            Fault::NoAttacker { ground: false } => t!("battle-fault-no-ships"),
            Fault::Passed => t!("battle-passed"),
            Fault::NotNow => t!("refusal-not-now"),
        }
    }
}

/// A side's casualty order, as far as it concerns the units that are there.
pub fn order(battle: &Battle, side: Side) -> String {
    let ranks = Vec::from_iter(battle.ranks(side).iter().map(Words::words));
    if ranks.is_empty() { "–".into() } else { ranks.join(" › ") }
}
