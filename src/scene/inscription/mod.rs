//! Twilight Inscription as figures: assets, dice and sheets.

mod ai_tracks;
mod assets;
mod dice;
pub mod display;
mod events;
pub mod printed;
pub mod sheet;

pub use ai_tracks::ai_tracks;
pub use assets::{asset_icon, asset_token, own_icons, show_own_icons};
pub use dice::die;
pub use events::{event_chips, event_icons};
