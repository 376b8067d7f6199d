//! How a game ended, whichever game it was, and what many such endings add up to.

use super::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub house_box: bool,
    /// The AI's level, from 0, in a game against one.
    pub difficulty: Option<u8>,
    pub speaker: Option<Seat>,
    /// When it was played, in seconds since 1970, if that was not when it was entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<i64>,
    /// How each player did, by seat.
    pub players: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    /// The name as it was typed, which may be empty.
    pub name: String,
    pub colour: u8,
    pub faction: Option<String>,
    pub total: i32,
    /// The points that make up the total, sheet by sheet. It is empty if those are not known.
    pub parts: Vec<i32>,
    pub place: u8,
    pub winner: bool,
}

/// The games of one player, or of one faction.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    pub name: String,
    pub games: usize,
    /// A shared win counts for each winner.
    pub wins: usize,
    pub average: f64,
    pub best: i32,
}

impl Outcome {
    /// The players, from the winner down.
    pub fn ranking(&self) -> Vec<(Seat, &Placing)> {
        let mut ranking: Vec<_> = Seat::all(self.players.len()).zip(&self.players).collect();
        ranking.sort_by_key(|(_, placing)| placing.place);
        ranking
    }
}

/// Groups placings by a name, whatever its case. The most wins come first.
pub fn careers<'a>(
    placings: impl Iterator<Item = &'a Placing>,
    name_of: fn(&Placing) -> Option<&str>,
) -> Vec<Career> {
    let mut groups: BTreeMap<String, (&str, Vec<&Placing>)> = BTreeMap::new();
    let named = placings.filter_map(|placing| Some((name_of(placing)?.trim(), placing)));
    for (name, placing) in named.filter(|(name, _)| !name.is_empty()) {
        groups.entry(name.to_lowercase()).or_insert((name, Vec::new())).1.push(placing);
    }
    let career = |(name, games): (&str, Vec<&Placing>)| Career {
        name: name.to_owned(),
        games: games.len(),
        wins: games.iter().filter(|game| game.winner).count(),
        average: games.iter().map(|game| f64::from(game.total)).sum::<f64>() / games.len() as f64,
        best: games.iter().map(|game| game.total).max().unwrap_or(0),
    };
    let mut careers: Vec<Career> = groups.into_values().map(career).collect();
    careers.sort_by_key(|career| std::cmp::Reverse((career.wins, career.games)));
    careers
}
