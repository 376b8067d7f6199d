//! Reading the plays of our two games from a BG Stats file.

use super::{HOUSE_BOARD, SHEETS, uuid_for};
use crate::formats::{Problem, json_file};
use crate::journal::sum;
use crate::plays::{Play, Player, Title, faction_meant, tidy};
use serde::Deserialize;
use serde_json::Value;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The most seats that are read of one play. The file format itself has no limit.
const MOST_SEATS: usize = 99;

/// Versions of the app write the same field as a number, a string or `null`, so each is any value.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    games: Option<Vec<Value>>,
    plays: Option<Vec<StoredPlay>>,
    players: Option<Vec<Value>>,
    locations: Option<Vec<Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredPlay {
    uuid: Value,
    play_date: Value,
    game_ref_id: Value,
    location_ref_id: Value,
    duration_min: Value,
    ignored: Value,
    comments: Value,
    board: Value,
    scoresheet: Value,
    player_scores: Option<Vec<StoredScore>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredScore {
    player_ref_id: Value,
    score: Value,
    winner: Value,
    rank: Value,
    start_player: Value,
    role: Value,
    meta_data: Value,
}

/// What a file holds for us.
#[derive(Clone, Debug, Default)]
pub struct Export {
    pub plays: Vec<Play>,
    /// How many plays are of other games.
    pub other_games: usize,
    /// The dates, as they are written, of plays that are left out since those are no dates.
    pub bad_dates: Vec<String>,
    /// How many scores are no whole numbers or sums. Each is kept in its play's note.
    pub unread_scores: usize,
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

fn is_true(value: &Value) -> bool {
    matches!(&*text(value).to_lowercase(), "true" | "1")
}

/// A whole number, or a sum of them.
fn number(value: &Value) -> Option<i32> {
    let text = text(value);
    let whole =
        text.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    // Our sums read a space as a plus, but in BG Stats it groups thousands. So a sum needs a sign.
    let is_sum = text.contains(['+', '-', '−', '*', 'x', '×']);
    whole.or_else(|| sum::total(&text).ok()?.filter(|_| is_sum))?.try_into().ok()
}

/// JSON that stands in a string.
fn nested(value: &Value) -> Value {
    value
        .as_str()
        .map_or_else(|| value.clone(), |text| serde_json::from_str(text).unwrap_or_default())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn by_id(list: &Option<Vec<Value>>) -> HashMap<String, &Value> {
    list.iter().flatten().map(|item| (text(&item["id"]), item)).collect()
}

/// Each player's name, by their id. The second of two people with one name is "Alex (2)".
fn distinct_names(people: &[Value]) -> HashMap<String, String> {
    let (mut names, mut counts) = (HashMap::new(), HashMap::<String, usize>::new());
    for person in people {
        let mut name = tidy(&text(&person["name"]));
        if !name.is_empty() && !is_true(&person["isAnonymous"]) {
            let count = counts.entry(name.to_lowercase()).or_default();
            *count += 1;
            if *count > 1 {
                name = format!("{name} ({count})");
            }
        }
        names.insert(text(&person["id"]), name);
    }
    names
}

/// One player's points on each sheet, if the score sheet has them all.
fn sheet_points(scoresheet: &Value, score: &StoredScore) -> Option<[i32; 4]> {
    let player = text(&nested(&score.meta_data)["scoreUuid"]);
    let groups = items(&scoresheet["groups"]);
    let (mut points, mut has_any) = ([0i32; 4], false);
    for (template, (sheet, label)) in (1..).zip(SHEETS) {
        let labelled =
            groups.iter().find(|group| text(&group["label"]).eq_ignore_ascii_case(label));
        let group = labelled.or_else(|| {
            groups.iter().find(|group| number(&group["templateId"]) == Some(template))
        })?;
        for row in items(&group["rows"]) {
            let entered = &row["scores"][&player];
            if !text(entered).is_empty() {
                let value = number(entered)?;
                let value = if is_true(&row["negative"]) {
                    value.saturating_abs().saturating_neg()
                } else {
                    value
                };
                points[sheet as usize] = points[sheet as usize].saturating_add(value);
                has_any = true;
            }
        }
    }
    has_any.then_some(points)
}

/// Gives each seat without a recorded rank its place: the winners first, and then by total.
fn place(players: &mut [Player]) {
    let standing =
        |player: &Player| (!player.is_winner, Reverse(player.total.filter(|_| !player.is_winner)));
    let standings = Vec::from_iter(players.iter().map(standing));
    for player in players.iter_mut().filter(|player| player.is_winner || player.total.is_some()) {
        let ahead = standings.iter().filter(|other| **other < standing(player)).count();
        player.place = player.place.or(Some(ahead as u8 + 1));
    }
}

pub fn parse(json: &str) -> Result<Export, Problem> {
    if !json.trim_start().starts_with('{') {
        return Err(Problem::NotBgStats);
    }
    let file: File = json_file::parse(json)?;
    let (Some(_), Some(stored_plays)) = (&file.games, &file.plays) else {
        return Err(Problem::NotBgStats);
    };
    let [games, people, locations] = [&file.games, &file.players, &file.locations].map(by_id);
    let names = distinct_names(file.players.as_deref().unwrap_or_default());
    let mut factions = HashMap::new();
    let mut export = Export::default();
    for stored in stored_plays {
        let bgg_id = games.get(&text(&stored.game_ref_id)).and_then(|game| number(&game["bggId"]));
        let Some(title) =
            Title::ALL.into_iter().find(|title| bgg_id == Some(title.published().1 as i32))
        else {
            export.other_games += 1;
            continue;
        };
        let Ok(began) = text(&stored.play_date).trim_end_matches('Z').parse() else {
            export.bad_dates.push(text(&stored.play_date));
            continue;
        };
        let scoresheet =
            if title == Title::Inscription { nested(&stored.scoresheet) } else { Value::Null };
        let mut notes =
            Vec::from_iter(Some(text(&stored.comments)).filter(|note| !note.is_empty()));
        let mut players = Vec::new();
        for score in stored.player_scores.iter().flatten().take(MOST_SEATS) {
            let person = people.get(&text(&score.player_ref_id)).copied().unwrap_or(&Value::Null);
            let name = names.get(&text(&score.player_ref_id)).cloned().unwrap_or_default();
            let sheets = sheet_points(&scoresheet, score);
            let on_sheets = sheets.map(|points| points.into_iter().fold(0, i32::saturating_add));
            let total =
                if text(&score.score).is_empty() { on_sheets } else { number(&score.score) };
            if total.is_none() && !text(&score.score).is_empty() {
                export.unread_scores += 1;
                notes.push(format!("{name}: {}", text(&score.score)));
            }
            let faction = factions
                .entry((title, text(&score.role)))
                .or_insert_with_key(|(_, role)| faction_meant(title, role));
            players.push(Player {
                is_anonymous: name.is_empty() || is_true(&person["isAnonymous"]),
                name,
                faction: faction.clone(),
                total,
                sheets: sheets.filter(|_| on_sheets == total),
                place: number(&score.rank)
                    .and_then(|rank| u8::try_from(rank).ok())
                    .filter(|&rank| rank > 0),
                is_winner: is_true(&score.winner),
                is_first: is_true(&score.start_player),
            });
        }
        place(&mut players);
        let mut id = text(&stored.uuid).to_lowercase();
        if id.is_empty() {
            id = uuid_for(&serde_json::json!([title, began, players]).to_string());
        }
        let board = text(&stored.board);
        if !board.is_empty() && board != HOUSE_BOARD {
            notes.push(board.clone());
        }
        export.plays.push(Play {
            key: id.clone(),
            id,
            title,
            house_box: title == Title::Inscription && board == HOUSE_BOARD,
            difficulty: None,
            began,
            minutes: number(&stored.duration_min)
                .and_then(|minutes| u32::try_from(minutes).ok())
                .filter(|&minutes| minutes > 0),
            ended_early: None,
            is_counted: !is_true(&stored.ignored),
            location: locations
                .get(&text(&stored.location_ref_id))
                .map(|place| tidy(&text(&place["name"])))
                .unwrap_or_default(),
            note: notes.join("\n"),
            players,
        });
    }
    Ok(export)
}
