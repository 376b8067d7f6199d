//! The words for Twilight Inscription.

pub mod cell_help;
pub mod colours;
pub mod council;
pub mod effects;
pub mod ending;
pub mod ledger;
pub mod log;
pub mod moments;
mod names;
pub mod outlook;
pub mod preparing;
mod printed;
mod refusals;
pub mod scoring;
pub mod sheets;
pub mod studio;
pub mod table;
pub mod topics;

pub use names::{player_name, seat_or_ai};
pub use printed::question;
pub use refusals::refusal;
