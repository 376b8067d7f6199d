//! Widgets that show the components of Twilight Inscription.

pub mod assets;
pub mod cards;
pub mod dice;
pub mod framing;
pub mod lens;
pub mod photo;
mod seats;

pub use seats::{seat_badge, seat_label};
