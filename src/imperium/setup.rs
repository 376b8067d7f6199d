//! What a table settles before the first round. It is the second line of a save.

use super::{Refusal, catalog};
use crate::journal::{MAX_NAME, Seat};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// May be empty; the seat then goes by its number.
    pub name: String,
    pub colour: u8,
    pub faction: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// In clockwise order.
    pub players: Vec<Player>,
    pub speaker: Seat,
    /// With Prophecy of Kings.
    pub prophecy: bool,
    /// The points that win.
    pub target: u8,
    /// The app names the public objectives, and not the table's own deck.
    pub app_deals: bool,
    pub seed: u64,
}

impl Setup {
    pub const TARGETS: [u8; 2] = [10, 14];

    pub fn for_players(count: usize, seed: u64) -> Setup {
        let players =
            (0..count as u8).map(|colour| Player { colour, ..Player::default() }).collect();
        Setup {
            players,
            speaker: Seat(0),
            prophecy: false,
            target: Setup::TARGETS[0],
            app_deals: false,
            seed,
        }
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        3..=if self.prophecy { 8 } else { 6 }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        Refusal::SeatCount.unless(self.seats().contains(&self.players.len()))?;
        Refusal::Unknown.unless(
            self.speaker.index() < self.players.len() && Setup::TARGETS.contains(&self.target),
        )?;
        for (seat, player) in self.players.iter().enumerate() {
            Refusal::TooLong(MAX_NAME).unless(player.name.chars().count() <= MAX_NAME)?;
            let Some(name) = &player.faction else { continue };
            Refusal::NotInThisGame(name.clone())
                .unless(catalog().factions(self.prophecy).any(|faction| faction.name == *name))?;
            Refusal::Taken(name.clone())
                .unless(self.players[..seat].iter().all(|other| other.faction != player.faction))?;
        }
        Ok(())
    }
}
