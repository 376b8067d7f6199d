//! Scores as CSV. The headings are the JSON report's words, and what is unknown is empty.

use super::history::Record;
use crate::inscription::View;
use crate::inscription::report::{report, word};
use crate::inscription::score::Field;
use serde_json::{Value, json};

/// Keeps a spreadsheet from running a name as a formula, or reading it as a number or a date.
fn as_text(text: &str) -> String {
    let formula =
        text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    let number = text.contains(|letter: char| letter.is_ascii_digit())
        && !text.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
    if formula || number { format!("'{text}") } else { text.to_owned() }
}

/// Each row is an object with the same keys.
fn csv(rows: impl IntoIterator<Item = Value>) -> Vec<u8> {
    let cell = |(key, value): (&String, &Value)| match value {
        Value::Null => String::new(),
        Value::String(date) if key == "date" => date.clone(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (nth, row) in rows.into_iter().enumerate() {
        let Value::Object(row) = row else { continue };
        // Writing to memory cannot fail.
        let _ = (nth == 0).then(|| writer.write_record(row.keys()));
        let _ = writer.write_record(row.iter().map(cell));
    }
    writer.into_inner().unwrap_or_default()
}

/// With the byte order mark without which Excel misreads accents.
pub fn as_file(csv: &[u8]) -> Vec<u8> {
    ["\u{feff}".as_bytes(), csv].concat()
}

/// A row for each seat.
pub fn scores(view: &View) -> Vec<u8> {
    let report = report(view);
    let heading = |field: Field| match field {
        Field::Sheet(sheet) => format!("{}_sheet", word(sheet)),
        Field::Objective(sheet) => format!("{}_objective", word(sheet)),
        Field::TradeGoods => "trade_goods".into(),
        Field::Votes => "votes".into(),
    };
    csv(view.seats().map(|seat| {
        let mut row = json!({"seat": seat});
        ["name", "faction", "depth"]
            .into_iter()
            .for_each(|key| row[key] = report["seats"][seat.index()][key].clone());
        Field::ALL
            .into_iter()
            .for_each(|field| row[heading(field)] = view.score(seat).get(field).into());
        ["total", "place", "winner", "rank"]
            .into_iter()
            .for_each(|key| row[key] = report["scores"][seat.index()][key].clone());
        row
    }))
}

/// A row for each seat, with its points by source.
pub fn imperium_scores(table: &crate::imperium::Table) -> Vec<u8> {
    let report = crate::imperium::report::report(table);
    csv(table.seats().map(|seat| {
        let mut row = json!({"seat": seat});
        ["name", "faction"]
            .into_iter()
            .for_each(|key| row[key] = report["seats"][seat.index()][key].clone());
        for (kind, heading) in crate::imperium::table::points::Source::KINDS.into_iter().enumerate()
        {
            row[heading] = table.sum(seat, |point| point.source.kind() == kind).into();
        }
        ["total", "place"]
            .into_iter()
            .for_each(|key| row[key] = report["seats"][seat.index()][key].clone());
        row["winner"] = table.ranking.first().map(|&winner| winner == seat).into();
        row
    }))
}

/// A row for each player of each game.
pub fn history<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<u8> {
    csv(records.flat_map(|record| {
        let date = jiff::Timestamp::from_second(record.started).unwrap_or_default().strftime("%Y-%m-%d %H:%M:%S").to_string();
        (0..).zip(&record.outcome.players).map(move |(seat, player): (u8, _)| {
            json!({"date": date, "game": record.game, "house_box": record.outcome.house_box, "minutes": record.minutes, "seat": seat,
                "name": player.name, "faction": player.faction, "total": player.total, "place": player.place, "winner": player.winner})
        })
    }))
}
