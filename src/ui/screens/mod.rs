//! The screens outside a game.

mod history;
mod home;
mod my_box;
mod review;
mod setup;
pub mod studio;

pub use history::History;
pub use home::Home;
pub use my_box::{Import, MyBox};
pub use review::Review;
pub use setup::SetupScreen;
pub use studio::Studio;
