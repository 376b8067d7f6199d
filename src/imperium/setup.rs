//! What a table settles before the first round. It is the second line of a save.

use super::Refusal;
use super::factions::Faction;
use super::galaxy::Galaxy;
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
    /// The players, in clockwise order.
    pub players: Vec<Player>,
    pub speaker: Seat,
    /// The game is played with Prophecy of Kings.
    pub prophecy: bool,
    /// The points that win.
    pub target: u8,
    /// The app names the public objectives, and not the table's own deck.
    pub app_deals: bool,
    pub seed: u64,
}

impl Setup {
    pub const TARGETS: RangeInclusive<u8> = 1..=99;

    pub fn for_players(count: usize, seed: u64) -> Setup {
        let players =
            (0..count as u8).map(|colour| Player { colour, ..Player::default() }).collect();
        Setup { players, speaker: Seat(0), prophecy: false, target: 10, app_deals: false, seed }
    }

    /// Gives the table a seat for each of a galaxy's homes, and each the faction whose home that is.
    /// It does nothing if a named player would lose their seat.
    pub fn seat_round(&mut self, galaxy: &Galaxy) {
        let homes = galaxy.homes();
        self.prophecy |= galaxy.needs_prophecy() || homes.len() > 6;
        let drops_a_name =
            self.players.iter().skip(homes.len()).any(|player| !player.name.is_empty());
        if drops_a_name || !self.seats().contains(&homes.len()) {
            return;
        }
        self.players.truncate(homes.len());
        while self.players.len() < homes.len() {
            let is_free = |colour: &u8| self.players.iter().all(|player| player.colour != *colour);
            self.players
                .push(Player { colour: (0..).find(is_free).unwrap_or(0), ..Player::default() });
        }
        self.speaker = Seat(self.speaker.0.min(homes.len() as u8 - 1));
        for (seat, position) in homes.into_iter().enumerate() {
            let Some(faction) = galaxy.spot(position).tile().and_then(Faction::at_home_on) else {
                continue;
            };
            for player in &mut self.players {
                player.faction.take_if(|name| *name == faction.name);
            }
            self.players[seat].faction = Some(faction.name.clone());
        }
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        3..=if self.prophecy { 8 } else { 6 }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        Refusal::SeatCount.unless(self.seats().contains(&self.players.len()))?;
        Refusal::Unknown.unless(self.speaker.index() < self.players.len())?;
        Refusal::BadAmount.unless(Setup::TARGETS.contains(&self.target))?;
        for (seat, player) in self.players.iter().enumerate() {
            player.check(self.prophecy, &self.players[..seat])?;
        }
        Ok(())
    }
}

impl Player {
    pub(super) fn check(&self, prophecy: bool, others: &[Player]) -> Result<(), Refusal> {
        for words in self.faction.iter().chain([&self.name]) {
            Refusal::TooLong(MAX_NAME).unless(words.chars().count() <= MAX_NAME)?;
        }
        let Some(name) = &self.faction else { return Ok(()) };
        Refusal::NotInThisGame(name.clone())
            .unless(prophecy || !Faction::named(name).is_some_and(|faction| faction.prophecy))?;
        Refusal::Taken(name.clone())
            .unless(others.iter().all(|other| other.faction != self.faction))
    }

    /// What was typed for a faction, spelt as the app does if it knows that one.
    pub fn typed_faction(typed: &str) -> Option<String> {
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty())?;
        Some(Faction::named(typed).map_or(typed, |faction| &faction.name).to_owned())
    }
}
