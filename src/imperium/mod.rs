//! The rules of Twilight Imperium 4 and Prophecy of Kings, as far as a Speaker's assistant needs
//! them. The units stay on the board: it is not mirrored here.

pub mod bot;
pub mod catalog;
pub mod report;
mod setup;
pub mod table;
#[cfg(test)]
pub mod tests;
mod units;

pub use catalog::catalog;
pub use setup::{Player, Setup};
pub use table::{Command, Fact, Imperium, Phase, Refusal, Table, View};
pub use units::Unit;

/// The streams of a game's seed. Their numbers never change.
#[derive(Clone, Copy)]
enum Stream {
    Objectives(catalog::Deck),
    Bots,
}

impl From<Stream> for u64 {
    fn from(stream: Stream) -> u64 {
        match stream {
            Stream::Objectives(deck) => 1 << 32 | deck as u64,
            Stream::Bots => 2 << 32,
        }
    }
}
