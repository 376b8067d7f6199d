//! Twilight Imperium in the window: setup, the table, battles, galaxies and the review.

mod battle;
pub mod display;
mod galaxy;
mod review;
mod setup;
mod table;

pub use battle::BattlePage;
pub use galaxy::GalaxyPage;
pub use review::Review;
pub use setup::SetupScreen;
pub use table::TableScreen;
