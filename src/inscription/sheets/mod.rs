//! Sheets depth: layouts, the marks on them, and every rule of marking. Assets go to the ledger.

mod abilities;
mod aim;
mod board;
mod goals;
mod grants;
pub mod layout;
mod marks;
mod moves;
mod placement;
pub mod tracing;
mod turn;
mod view;

pub use aim::{Aim, Pressed};
pub use board::{Act, Board, Price, Rule};
pub use grants::{Grant, Granted};
pub use layout::{CellId, Layout};
pub use marks::{Mark, Marks, Stroke};
pub use moves::{Move, Pay, choices};
pub(super) use turn::Turn;
pub use view::SheetsView;
