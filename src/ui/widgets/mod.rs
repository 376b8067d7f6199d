//! The app's own widgets. Each one sizes, allocates, interacts, describes itself, then paints.

pub mod assets;
mod button;
pub mod cards;
pub mod dice;
mod fields;
pub mod figures;
pub mod game_row;
pub mod layout;
pub mod lens;
pub mod paint;
pub mod photo;
pub mod picker;
pub mod plots;
pub mod press;
mod qr;
mod words;

pub use button::{Button, Tile, choice};
pub use fields::{NumberField, TextField, end_of_fields, field_error, focus_next_field, number_entry};
pub use qr::qr_code;
pub use words::{Text, badge, icon, player_label, seat_badge, seat_label};
