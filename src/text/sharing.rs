//! A finished game for other places: a forum, and the BG Stats app.

use super::{Words, distinct_name, list, number, t};
use crate::formats::record::Record;
use crate::inscription::{Difficulty, Name};
use crate::journal::{Outcome, Seat};
use crate::plays::Title;
use crate::plays::bg_stats::HOUSE_BOARD;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// A query may hold colons and commas as they are, which makes the QR code less dense.
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b':').remove(b',');

pub fn name(outcome: &Outcome, seat: Seat) -> String {
    distinct_name(outcome.players.iter().map(|player| &*player.name), seat)
}

pub fn faction(outcome: &Outcome, seat: Seat) -> Option<String> {
    outcome.players[seat.index()].faction.as_deref().map(|faction| Name::from(faction).words())
}

pub fn verdict(outcome: &Outcome) -> String {
    let winners = outcome.ranking().into_iter().filter(|(_, placing)| placing.winner);
    let winners: Vec<String> = winners.map(|(seat, _)| name(outcome, seat)).collect();
    if winners.is_empty() && outcome.ended_early.is_some() {
        return t!("result-stopped");
    }
    t!("winners", count = winners.len(), names = list(winners))
}

/// The date and the time, in this computer's time zone.
pub fn date(seconds: i64) -> String {
    local(seconds, "%Y-%m-%d %H:%M")
}

pub fn day(seconds: i64) -> String {
    local(seconds, "%Y-%m-%d")
}

pub(super) fn local(seconds: i64, format: &str) -> String {
    let time = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

/// Noon of a day that is written as [`day`] writes it.
pub fn read_day(text: &str) -> Result<i64, String> {
    let noon = jiff::civil::Date::strptime("%Y-%m-%d", text.trim())
        .and_then(|day| day.at(12, 0, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::system()));
    noon.map(|noon| noon.timestamp().as_second()).map_err(|_| t!("date-bad"))
}

/// When a game was played, how long it took, and with which difficulty and box.
pub fn circumstances(record: &Record) -> String {
    let mut parts = vec![date(record.started)];
    if record.minutes > 0 {
        parts.push(t!("history-minutes", minutes = record.minutes));
    }
    if let Some(level) = record.outcome.difficulty
        && let Some(difficulty) = Difficulty::ALL.get(usize::from(level))
    {
        parts.push(difficulty.words());
    }
    if record.outcome.house_box {
        parts.push(t!("house-box"));
    }
    parts.join(" · ")
}

/// The result as plain text, for a forum. Marks that would turn a name into markup are widened.
pub fn summary(record: &Record, challenge: Option<&str>) -> String {
    let widen = |letter: char| {
        if "[]<>*_`~|".contains(letter) {
            char::from_u32(u32::from(letter) + 0xFEE0).unwrap_or(letter)
        } else {
            letter
        }
    };
    let mut lines = vec![
        format!("{}: {}", Title::of(record).published().0, verdict(&record.outcome)),
        circumstances(record),
    ];
    for (seat, placing) in record.outcome.ranking() {
        let mut name = name(&record.outcome, seat);
        if let Some(faction) = faction(&record.outcome, seat) {
            name += &format!(" ({faction})");
        }
        let total = number(placing.score());
        lines.push(t!("share-line", place = placing.place, name = name, total = total));
    }
    if let Some(code) = challenge {
        lines.push(t!("challenge-is", code = code));
    }
    lines.join("\n").chars().map(widen).collect()
}

/// A link that adds the game to BG Stats. The app on Android is reported to refuse a play that
/// lacks a field, so some are sent empty.
pub fn bg_stats(record: &Record) -> String {
    let outcome = &record.outcome;
    let (title, bgg_id) = Title::of(record).published();
    let players = Seat::all(outcome.players.len()).zip(&outcome.players).map(|(seat, placing)| {
        let name = name(outcome, seat);
        json!({
            "name": name,
            "sourcePlayerId": format!("{:08x}", crc32fast::hash(name.to_lowercase().as_bytes())),
            "score": placing.score().map_or(json!(""), Value::from),
            "rank": placing.place,
            "winner": placing.winner,
            "startPlayer": outcome.speaker == Some(seat),
            "role": placing.faction.as_deref().unwrap_or_default(),
        })
    });
    let play = json!({
        "sourceName": "Twilight Companion",
        "sourcePlayId": record.id,
        "playDate": jiff::Timestamp::from_second(record.ended).unwrap_or_default().strftime("%Y-%m-%d %H:%M:%S").to_string(),
        "durationMin": record.minutes,
        "location": "",
        "board": if outcome.house_box { HOUSE_BOARD } else { "" },
        "comments": "",
        "game": {"name": title, "sourceGameId": record.game, "bggId": bgg_id, "highestWins": true, "noPoints": false},
        "players": Value::from_iter(players),
    });
    let data = utf8_percent_encode(&play.to_string(), RESERVED).to_string();
    format!("https://app.bgstatsapp.com/createPlay.html?data={data}")
}
