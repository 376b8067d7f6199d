//! The screens outside a game.

mod history;
mod home;
mod my_box;
mod review;
pub mod seats;
mod setup;
pub mod studio;

pub use history::History;
pub use home::Home;
pub use my_box::{Import, MyBox};
pub use review::{Review, review_bar};
pub use setup::SetupScreen;
pub use studio::Studio;
