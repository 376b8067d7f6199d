//! What the Speaker runs: the deck, the dice, wars, councils, goals and the AI.

pub mod ai;
mod attendance;
pub mod cards;
pub mod council;
pub mod deck;
pub mod dice;
pub mod events;
pub mod flow;
pub mod goals;
pub mod war;
