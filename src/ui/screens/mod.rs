//! The screens outside a game.

mod home;
mod my_box;
mod setup;
pub mod studio;

pub use home::Home;
pub use my_box::{Import, MyBox};
pub use setup::SetupScreen;
pub use studio::Studio;
