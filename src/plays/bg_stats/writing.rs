//! Writing plays as BG Stats exports them.

use super::{HOUSE_BOARD, SHEETS, uuid_for};
use crate::plays::{Play, Title};
use serde_json::{Map, Value, json};
use std::collections::HashMap;

const ANONYMOUS: &str = "Anonymous player";
/// Our games, players and locations have this as the time of their last change, so that BG Stats
/// prefers its own versions.
const LONG_AGO: &str = "2000-01-01 00:00:00";

/// The players or the locations of a file, to which its plays refer by number.
#[derive(Default)]
struct List {
    numbers: HashMap<String, usize>,
    items: Vec<Value>,
}

impl List {
    fn number_of(&mut self, key: String, mut item: Value) -> usize {
        *self.numbers.entry(key).or_insert_with_key(|key| {
            item["uuid"] = uuid_for(key).into();
            item["id"] = (self.items.len() + 1).into();
            item["modificationDate"] = LONG_AGO.into();
            self.items.push(item);
            self.items.len()
        })
    }
}

fn game_number(title: Title) -> usize {
    title as usize + 1
}

fn game(title: Title) -> Value {
    let (name, bgg_id) = title.published();
    json!({
        "uuid": uuid_for(name), "id": game_number(title), "name": name, "modificationDate": LONG_AGO,
        "cooperative": false, "highestWins": true, "noPoints": false, "usesTeams": false,
        "bggName": name, "bggId": bgg_id, "isBaseGame": 1, "isExpansion": 0,
    })
}

fn score_uuid(play: &Play, seat: usize) -> String {
    uuid_for(&format!("{} {seat}", play.id))
}

/// A play keeps each sheet's points with its objective, so the objective's row stays empty.
fn scoresheet(play: &Play) -> Value {
    let row = |template: &str, label: &str, scores: Map<String, Value>| {
        json!({
            "templateId": template, "label": label, "repetition": 1, "repeatable": false,
            "negative": false, "isExtra": false, "scores": scores,
        })
    };
    let mut groups = Vec::new();
    for (template, (sheet, label)) in (1..).zip(SHEETS) {
        let seats = play.players.iter().enumerate();
        let points = seats.filter_map(|(seat, player)| {
            Some((score_uuid(play, seat), player.sheets?[sheet as usize].to_string().into()))
        });
        groups.push(json!({
            "templateId": format!("{template}"), "maxRepeat": -1, "repetition": 1, "hasSubTotal": true,
            "isExtra": false, "label": label,
            "rows": [row("objective", "Objective", Map::new()), row("sheet", "Sheet", points.collect())],
        }));
    }
    json!({
        "bggId": play.title.published().1, "version": 1, "langCode": "en", "scoreType": "bestTotalWins",
        "groups": groups,
    })
}

fn stored(play: &Play, people: &mut List, locations: &mut List) -> Value {
    let has_sheets = play.players.iter().any(|player| player.sheets.is_some());
    let mut scores = Vec::new();
    for (seat, player) in play.players.iter().enumerate() {
        let name = if player.is_anonymous { ANONYMOUS } else { &player.name };
        let key = format!("player {}", player.identity().unwrap_or_default());
        let mut score = json!({
            "score": player.total.map(|total| total.to_string()).unwrap_or_default(),
            "winner": player.is_winner, "newPlayer": false, "startPlayer": player.is_first,
            "playerRefId": people.number_of(key, json!({"name": name, "isAnonymous": player.is_anonymous})),
            "rank": player.place.unwrap_or(0), "seatOrder": seat + 1,
            "role": player.faction.as_deref().unwrap_or_default(),
        });
        if has_sheets {
            score["metaData"] = json!({"scoreUuid": score_uuid(play, seat)}).to_string().into();
        }
        scores.push(score);
    }
    let date = play.began.strftime("%Y-%m-%d %H:%M:%S").to_string();
    let mut stored = json!({
        "uuid": play.id, "modificationDate": date, "entryDate": date, "playDate": date, "usesTeams": false,
        "durationMin": play.minutes.unwrap_or(0), "ignored": !play.is_counted, "manualWinner": true,
        "rounds": 0, "bggId": 0, "importPlayId": 0, "gameRefId": game_number(play.title), "rating": 0,
        "nemestatsId": 0, "scoringSetting": 0, "playerScores": scores, "expansionPlays": [],
        "comments": play.note, "board": if play.house_box { HOUSE_BOARD } else { "" },
    });
    if !play.location.is_empty() {
        let key = format!("location {}", play.location);
        stored["locationRefId"] = locations.number_of(key, json!({"name": play.location})).into();
    }
    if has_sheets {
        stored["scoresheet"] = scoresheet(play).to_string().into();
    }
    stored
}

pub fn encode<'a>(plays: impl Iterator<Item = &'a Play>) -> String {
    let (mut people, mut locations) = (List::default(), List::default());
    let plays = Vec::from_iter(plays.map(|play| stored(play, &mut people, &mut locations)));
    let file = json!({
        "tags": [], "groups": [], "players": people.items, "locations": locations.items,
        "games": Title::ALL.map(game), "plays": plays, "challenges": [], "deletedObjects": [],
        "userInfo": {"meRefId": 0},
    });
    file.to_string()
}
