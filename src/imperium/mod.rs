//! The rules of Twilight Imperium 4 and Prophecy of Kings, as far as a Speaker's assistant needs
//! them. The units stay on the board: it is not mirrored here.

pub mod battle;
pub mod bot;
pub mod catalog;
pub mod factions;
pub mod galaxy;
pub mod needs;
pub mod report;
mod setup;
pub mod table;
#[cfg(test)]
pub mod tests;
pub mod units;

pub use catalog::catalog;
pub use setup::{Player, Setup};
pub use table::{Command, Fact, Imperium, Phase, Refusal, Table};
pub use units::Unit;

/// The streams of a game's seed. Their numbers never change.
#[derive(Clone, Copy)]
enum Stream {
    Objectives(catalog::Deck),
    Bots,
    /// The nth roll of the dice tray.
    Roll(u32),
    Tiles,
    Search,
    /// The battles that stand in for exact odds.
    Odds,
}

impl From<Stream> for u64 {
    fn from(stream: Stream) -> u64 {
        match stream {
            Stream::Objectives(deck) => 1 << 32 | deck as u64,
            Stream::Bots => 2 << 32,
            Stream::Roll(nth) => 3 << 32 | u64::from(nth),
            Stream::Tiles => 4 << 32,
            Stream::Search => 5 << 32,
            Stream::Odds => 6 << 32,
        }
    }
}
