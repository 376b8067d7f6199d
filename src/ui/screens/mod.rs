//! The screens outside a game.

mod home;
mod setup;

pub use home::Home;
pub use setup::SetupScreen;
