//! Twilight Inscription as figures: assets, dice and sheets.

mod assets;
mod dice;
pub mod display;
pub mod printed;
pub mod sheet;

pub use assets::{asset_icon, asset_token};
pub use dice::die;
