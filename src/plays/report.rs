//! The plays as JSON and as CSV, for other programs. Fields may be added, and never renamed or removed.

use super::{Play, Player};
use crate::formats::spreadsheet;
use crate::inscription::Sheet;
use crate::inscription::report::word;
use serde_json::{Map, Value, json};

/// Reports are in English, so a nameless player is "Seat 1".
fn name(seat: usize, player: &Player) -> String {
    if player.name.is_empty() { format!("Seat {}", seat + 1) } else { player.name.clone() }
}

pub fn json<'a>(plays: impl Iterator<Item = &'a Play>) -> Value {
    let player = |(seat, player): (usize, &Player)| {
        let by_sheet = |points: [i32; 4]| {
            Map::from_iter(Sheet::ALL.map(word).into_iter().zip(points.map(Value::from)))
        };
        json!({
            "name": name(seat, player),
            "total": player.total,
            "winner": player.is_winner,
            "place": player.place,
            "faction": player.faction,
            "sheets": player.sheets.map(by_sheet),
            "anonymous": player.is_anonymous,
        })
    };
    let play = |play: &Play| {
        json!({
            "game": play.title,
            "date": play.began.date(),
            "counted": play.is_counted,
            "players": Value::from_iter(play.players.iter().enumerate().map(player)),
            "house_box": play.house_box,
            "minutes": play.minutes,
            "ended_in_round": play.ended_early,
            "location": play.location,
            "note": play.note,
        })
    };
    json!({"plays": Value::from_iter(plays.map(play))})
}

/// A row for each player of each play.
pub fn csv<'a>(plays: impl Iterator<Item = &'a Play>, separator: u8) -> Vec<u8> {
    let mut rows = Vec::new();
    for play in plays {
        for (seat, player) in play.players.iter().enumerate() {
            let mut row = json!({
                "date": play.began.date(),
                "game": play.title,
                "house_box": play.house_box,
                "minutes": play.minutes,
                "seat": seat,
                "name": player.name,
                "faction": player.faction,
                "total": player.total,
                "place": player.place,
                "winner": player.is_winner,
                "time": play.began.strftime("%H:%M:%S").to_string(),
                "counted": play.is_counted,
                "location": play.location,
                "note": play.note,
            });
            for sheet in Sheet::ALL {
                row[word(sheet)] = player.sheets.map(|points| points[sheet as usize]).into();
            }
            rows.push(row);
        }
    }
    spreadsheet::csv(separator, rows)
}
