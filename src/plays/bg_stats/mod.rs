//! The files of the BG Stats app: its export, and a `.bgsplay` file, which has the same shape.

mod reading;
mod writing;

pub use reading::{Export, parse};
pub use writing::encode;

use crate::inscription::Sheet;
use uuid::Uuid;

/// The groups of its score sheet for Twilight Inscription, whose `templateId` counts from 1.
const SHEETS: [(Sheet, &str); 4] = [
    (Sheet::Navigation, "Navigation"),
    (Sheet::Expansion, "Expansion"),
    (Sheet::Warfare, "Warfare"),
    (Sheet::Industry, "Industry"),
];

/// What a play on the house box has as its `board`.
pub const HOUSE_BOARD: &str = "House box";

/// The same text always gives the same UUID, so BG Stats knows a second export of a play.
pub(super) fn uuid_for(text: &str) -> String {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("twilight-companion {text}").as_bytes()).to_string()
}
