//! The public JSON report. Fields may be added, and never renamed or removed.

use super::table::Round;
use super::table::points::{Point, Source};
use super::{Imperium, Phase, Table};
use crate::journal::{Rules, Seat};
use serde_json::{Value, json};

pub fn report(table: &Table) -> Value {
    let seat = |seat: Seat| {
        let player = &table.players[seat.index()];
        let number = format!("Seat {}", seat.0 + 1);
        let name = if player.name.is_empty() { &number } else { &player.name };
        let place = table.ranking.iter().position(|&ranked| ranked == seat).map(|place| place + 1);
        let mut report = json!({"name": name, "faction": player.faction, "total": table.total(seat), "place": place});
        if table.eliminated.contains(&seat) {
            report["eliminated"] = true.into();
        }
        report
    };
    let round = |round: &Round| json!({"speaker": round.speaker, "picks": round.picks, "initiative": round.initiative, "agendas": round.agendas});
    let point = |point: &Point| {
        let name = match &point.source {
            Source::Public(index) => {
                table.objectives.get(usize::from(*index)).and_then(|card| card.name.as_ref())
            }
            Source::Secret(name) | Source::Other(name) | Source::Card(name) => Some(name),
            _ => None,
        };
        let source = Source::KINDS[point.source.kind()];
        let mut report = json!({"seat": point.seat, "round": point.round, "source": source, "points": point.points, "name": name});
        if let Source::Support(giver) = point.source {
            report["from"] = giver.0.into();
        }
        report
    };
    json!({
        "game": Imperium::GAME,
        "finished": table.phase == Phase::Finished,
        "target": table.target,
        "winner": table.ranking.first(),
        "prophecy": table.prophecy,
        "seats": Value::from_iter(table.seats().map(seat)),
        "rounds": Value::from_iter(table.rounds.iter().map(round)),
        "points": Value::from_iter(table.points.iter().map(point)),
        "laws": Value::from_iter(table.laws.iter().map(|law| &*law.name)),
    })
}
