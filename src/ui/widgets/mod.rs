//! The app's own widgets. Each one sizes, allocates, interacts, describes itself, then paints.

mod bidi;
mod button;
mod field_table;
mod fields;
pub mod figures;
mod form;
pub mod game_row;
pub mod layout;
pub mod paint;
pub mod picker;
pub mod plots;
pub mod press;
mod qr;
mod row;
pub mod table;
mod words;

pub use button::{Button, Tile, choice, choose};
pub use fields::{
    NumberField, TextField, end_of_fields, field_error, focus_next_empty_field, focus_next_field,
    is_in_an_empty_field, number_entry, type_digits_into_next_field,
};
pub use form::Filling;
pub use qr::{qr_code, qr_modules};
pub use row::SPACE_HEIGHT;
pub use words::{Text, badge, icon, marked, marked_paragraph, name_area, player_label};
