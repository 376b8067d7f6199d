//! Twilight Inscription as figures: assets, dice and sheets.

mod ai_tracks;
mod assets;
pub mod copying;
mod dice;
pub mod display;
mod events;
pub mod printed;
pub mod seating;
pub mod sheet;

pub use ai_tracks::ai_tracks;
pub(super) use assets::drawn_icon;
pub use assets::{AssetLooks, asset_icon, asset_token};
pub use dice::die;
pub use events::{event_chips, event_icons};
