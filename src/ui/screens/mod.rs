//! The screens that belong to neither game.

pub mod background;
mod history;
pub mod home;
pub mod seats;

pub use history::importing::Importing;
pub use history::{Edit, History};
pub use home::Home;
