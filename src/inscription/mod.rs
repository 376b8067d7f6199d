//! The rules of Twilight Inscription. They know nothing of windows, files, clocks or language.

pub mod bot;
mod challenge;
mod chance;
mod command;
mod decide;
mod dependence;
pub mod effects;
mod fact;
mod game;
pub mod game_box;
mod guide;
pub mod ledger;
mod log;
mod points;
mod questions;
pub mod report;
mod review;
pub mod score;
pub mod score_pad;
mod seat;
mod setup;
pub mod sheets;
pub mod table;
mod terms;
#[cfg(test)]
pub mod tests;
mod view;

pub use crate::journal::{MAX_NAME, MAX_SEATS};
pub use challenge::Challenge;
pub use command::{Command, Refusal, SeatCommand};
pub use fact::Fact;
pub use game::{Game, Phase, Round};
pub use game_box::{Colours, GameBox};
pub use guide::{Lesson, OPENING};
pub use points::Points;
pub use questions::Question;
pub use setup::{Dealer, Depth, Difficulty, Player, Setup, SheetSide};
pub use sheets::Layout;
pub use terms::{Moment, Name, Resource, Sheet, Side, Stage};
pub use view::View;
