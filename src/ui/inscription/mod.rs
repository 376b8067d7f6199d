//! Twilight Inscription in the window: setup, the table, the review, My box and the sheet studio.

pub mod display;
mod ending;
mod moments;
mod my_box;
mod review;
mod setup;
pub mod studio;
pub mod table;
mod ways;
pub mod widgets;

pub use my_box::{EarlierVersions, Import, MyBox};
pub use review::Review;
pub use setup::SetupScreen;
pub use studio::Studio;
pub use ways::Way;
