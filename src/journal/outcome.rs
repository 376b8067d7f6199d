//! How a game ended, whichever game it was.

use super::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub house_box: bool,
    /// The AI's level, from 0, in a game against one.
    pub difficulty: Option<u8>,
    pub speaker: Option<Seat>,
    /// When it was played, in seconds since 1970, if that was not when it was entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<i64>,
    /// The round after which the table ended it, if that was before its end. It is not serialized,
    /// since a record's id is made from the serialized fields.
    #[serde(skip)]
    pub ended_early: Option<u8>,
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
    /// The player left early, and nobody completed their score.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unscored: bool,
    /// The points that make up the total, sheet by sheet. It is empty if those are not known.
    pub parts: Vec<i32>,
    pub place: u8,
    pub winner: bool,
}

impl Placing {
    /// The total, unless its player left without a whole score.
    pub fn score(&self) -> Option<i32> {
        (!self.is_unscored).then_some(self.total)
    }
}

impl Outcome {
    /// The players, from the winner down.
    pub fn ranking(&self) -> Vec<(Seat, &Placing)> {
        let mut ranking: Vec<_> = Seat::all(self.players.len()).zip(&self.players).collect();
        ranking.sort_by_key(|(_, placing)| placing.place);
        ranking
    }
}
