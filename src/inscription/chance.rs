//! The streams of a game's seed. Their numbers never change.

pub use crate::journal::Chance;

use super::{Sheet, Stage};

#[derive(Clone, Copy)]
pub enum Stream {
    Events(Stage),
    Dice {
        round: u8,
    },
    CouncilDie(Stage),
    RollOff(Stage),
    Neighbor,
    Factions,
    Objectives(Sheet),
    Agendas(Stage),
    Relics,
    Bots,
    /// How the house box's side A is rearranged.
    Layout(Sheet),
    /// The bots' choices in one of the games that make a par.
    Par(u8),
}

impl From<Stream> for u64 {
    fn from(stream: Stream) -> u64 {
        let (family, member) = match stream {
            Stream::Events(stage) => (1, stage as u8),
            Stream::Dice { round } => (2, round),
            Stream::CouncilDie(stage) => (3, stage as u8),
            Stream::RollOff(stage) => (4, stage as u8),
            Stream::Neighbor => (5, 0),
            Stream::Factions => (6, 0),
            Stream::Objectives(sheet) => (7, sheet as u8),
            Stream::Agendas(stage) => (8, stage as u8),
            Stream::Relics => (9, 0),
            Stream::Bots => (10, 0),
            Stream::Layout(sheet) => (11, sheet as u8),
            Stream::Par(game) => (12, game),
        };
        family << 8 | u64::from(member)
    }
}
