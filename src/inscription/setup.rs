//! What a table settles before the first card. It is the second line of a save.

use super::game_box::Edition;
use super::score::ScoreToBeat;
use super::sheets::layout::Draft;
use super::{MAX_SEATS, Refusal};
use crate::journal::{MAX_NAME, Seat};
use serde::{Deserialize, Serialize};

/// How much of a player's game the app keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Depth {
    #[default]
    Paper,
    Pad,
    Sheets,
}

impl Depth {
    pub const ALL: [Depth; 3] = [Depth::Paper, Depth::Pad, Depth::Sheets];
}

/// Who deals or rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealer {
    App,
    Table,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
}

/// The side of the printed sheets that is face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetSide {
    A,
    B,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// May be empty; the seat then goes by its number.
    pub name: String,
    /// One of the eight seat colours.
    pub colour: u8,
    pub depth: Depth,
    /// The edition of each sheet at Sheets depth. Without it they are side B.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheets: Option<[Edition; 4]>,
    /// The best score that a player of this name had on this box before the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<ScoreToBeat>,
}

impl Player {
    pub fn check_name(name: &str) -> Result<(), Refusal> {
        if name.chars().count() > MAX_NAME { Err(Refusal::NameTooLong) } else { Ok(()) }
    }

    /// A nameless player in the first colour that none of `others` has.
    pub fn joining<'a>(others: impl Iterator<Item = &'a Player> + Clone) -> Player {
        let free = (0..MAX_SEATS as u8)
            .find(|&colour| others.clone().all(|player| player.colour != colour));
        Player { colour: free.unwrap_or(0), ..Player::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The players, in clockwise order.
    pub players: Vec<Player>,
    pub speaker: Seat,
    pub side: SheetSide,
    pub events: Dealer,
    pub dice: Dealer,
    /// Who deals the factions, objectives, agendas and relics.
    pub cards: Dealer,
    pub short_stage_five: bool,
    /// Counts only with one or two players.
    pub difficulty: Difficulty,
    /// The game was played without the app, which only adds up its scores.
    pub score_only: bool,
    /// No total shows before the final scoring.
    #[serde(default)]
    pub hide_totals: bool,
    /// For trying a layout out: resources never run out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub free_resources: bool,
    /// The guided first game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guided: bool,
    pub seed: u64,
}

impl Setup {
    /// The default table for `count` nameless players.
    pub fn for_players(count: usize, seed: u64) -> Setup {
        let mut players: Vec<Player> = Vec::new();
        for _ in 0..count {
            players.push(Player::joining(players.iter()));
        }
        Setup {
            players,
            speaker: Seat(0),
            side: SheetSide::B,
            events: Dealer::App,
            dice: Dealer::App,
            cards: Dealer::Table,
            short_stage_five: false,
            difficulty: Difficulty::Easy,
            score_only: false,
            hide_totals: false,
            free_resources: false,
            guided: false,
            seed,
        }
    }

    /// Whether the house box's side A can be played. It is printed nowhere, so all must mark on screen.
    pub fn is_all_on_screen(&self) -> bool {
        self.players.iter().all(|player| player.depth == Depth::Sheets)
    }

    /// Gives each player the house box's sheets, of the chosen side if they can all play that.
    pub fn deal_house_sheets(&mut self) {
        if !self.is_all_on_screen() {
            self.side = SheetSide::B;
        }
        for player in &mut self.players {
            player.sheets = (self.side == SheetSide::A).then_some([Draft::REARRANGED; 4]);
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        if !(1..=MAX_SEATS).contains(&self.players.len()) {
            return Err(Refusal::SeatCount);
        }
        if self.speaker.index() >= self.players.len() {
            return Err(Refusal::NoSuchSeat);
        }
        for player in &self.players {
            Player::check_name(&player.name)?;
        }
        Ok(())
    }
}
