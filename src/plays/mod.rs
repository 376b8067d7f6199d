//! The play log: every finished game, from our own saves or imported, with what its owner has
//! corrected. A save is never changed for a correction.

pub mod bg_stats;
mod corrections;
mod factions;
mod matching;
pub mod report;
pub mod statistics;
#[cfg(test)]
mod tests;

pub use corrections::{Change, Correction, Corrections};
pub use factions::faction_meant;
pub use matching::{found_among, known_among};

use crate::formats::record::Record;
use crate::journal::Placing;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Title {
    Inscription,
    Imperium,
}

impl Title {
    pub const ALL: [Title; 2] = [Title::Inscription, Title::Imperium];

    pub fn of(record: &Record) -> Title {
        if record.is_imperium() { Title::Imperium } else { Title::Inscription }
    }

    /// The published name, and the game's number at BoardGameGeek.
    pub fn published(self) -> (&'static str, u32) {
        match self {
            Title::Inscription => ("Twilight Inscription", 361_545),
            Title::Imperium => ("Twilight Imperium: Fourth Edition", 233_078),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// BG Stats knows it by this UUID. That of a save stays the same when its result is mended.
    pub id: String,
    /// Its corrections are kept under this.
    pub key: String,
    pub title: Title,
    pub house_box: bool,
    /// The AI's level, from 0, in a game against one.
    pub difficulty: Option<u8>,
    /// By the clock of the place where it was played.
    pub began: DateTime,
    pub minutes: Option<u32>,
    /// The round after which the table ended it, if that was before its end.
    pub ended_early: Option<u8>,
    /// Whether the statistics take notice of it.
    pub is_counted: bool,
    pub location: String,
    pub note: String,
    pub players: Vec<Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// It is trimmed, and may be empty.
    pub name: String,
    /// The seat has no name, or one that stands for anybody.
    pub is_anonymous: bool,
    pub faction: Option<String>,
    pub total: Option<i32>,
    /// Each sheet's points, in the order of `Sheet::ALL`.
    pub sheets: Option<[i32; 4]>,
    pub place: Option<u8>,
    pub is_winner: bool,
    pub is_first: bool,
}

/// A name on one line, with single spaces.
pub fn tidy(name: &str) -> String {
    Vec::from_iter(
        name.split(|letter: char| letter.is_whitespace() || letter.is_control())
            .filter(|word| !word.is_empty()),
    )
    .join(" ")
}

/// Gives each player one spelling in all plays: the most used, and of equals the one with more capitals.
pub fn spell_names_alike(plays: &mut [Play]) {
    let mut uses = HashMap::<String, usize>::new();
    for player in plays.iter().flat_map(|play| &play.players).filter(|player| !player.is_anonymous)
    {
        *uses.entry(player.name.clone()).or_default() += 1;
    }
    let mut spellings = Vec::from_iter(uses);
    spellings.sort_by(|(one, uses), (other, other_uses)| uses.cmp(other_uses).then(other.cmp(one)));
    let usual = HashMap::<String, String>::from_iter(
        spellings.into_iter().map(|(name, _)| (name.to_lowercase(), name)),
    );
    for player in plays.iter_mut().flat_map(|play| &mut play.players) {
        if let Some(identity) = player.identity() {
            player.name.clone_from(&usual[&identity]);
        }
    }
}

impl Player {
    /// What tells this player from all others: their name, whatever its case.
    pub fn identity(&self) -> Option<String> {
        (!self.is_anonymous).then(|| self.name.to_lowercase())
    }
}

impl Play {
    /// `zone` stands in where the save does not say where it was played.
    pub fn of(record: &Record, zone: &TimeZone) -> Play {
        let started = jiff::Timestamp::from_second(record.started).unwrap_or_default();
        let noted = record.utc_offset.and_then(|seconds| Offset::from_seconds(seconds).ok());
        let player = |(seat, placing): (usize, &Placing)| {
            let name = tidy(&placing.name);
            Player {
                is_anonymous: name.is_empty(),
                name,
                faction: placing.faction.clone(),
                total: placing.score(),
                sheets: placing.parts[..].try_into().ok().filter(|_| !placing.is_unscored),
                place: Some(placing.place),
                is_winner: placing.winner,
                is_first: record.outcome.speaker.is_some_and(|speaker| speaker.index() == seat),
            }
        };
        let mut play = Play {
            id: bg_stats::uuid_for(&record.key),
            key: record.key.clone(),
            title: Title::of(record),
            house_box: record.outcome.house_box,
            difficulty: record.outcome.difficulty,
            began: noted.unwrap_or_else(|| zone.to_offset(started)).to_datetime(started),
            minutes: u32::try_from(record.minutes).ok().filter(|&minutes| minutes > 0),
            ended_early: record.ended_early,
            is_counted: record.ended_early.is_none(),
            location: String::new(),
            note: String::new(),
            players: record.outcome.players.iter().enumerate().map(player).collect(),
        };
        play.number_namesakes();
        play
    }

    /// Two seats with one name are two people, so the second becomes "Ana (2)".
    pub fn number_namesakes(&mut self) {
        let identities = Vec::from_iter(self.players.iter().map(Player::identity));
        for (seat, player) in self.players.iter_mut().enumerate() {
            let earlier =
                identities[..seat].iter().filter(|other| **other == identities[seat]).count();
            if earlier > 0 && !player.is_anonymous {
                player.name = format!("{} ({})", player.name, earlier + 1);
            }
        }
    }

    /// The seats, from the winner down.
    pub fn ranking(&self) -> Vec<usize> {
        let mut seats = Vec::from_iter(0..self.players.len());
        seats.sort_by_key(|&seat| {
            (!self.players[seat].is_winner, self.players[seat].place.unwrap_or(u8::MAX))
        });
        seats
    }

    pub fn player(&self, identity: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.identity().as_deref() == Some(identity))
    }
}
