//! Pixels in, geometry out: a sheet's corners, the tokens printed on it, and the marks drawn on it.
//! It knows no game. Places and lengths on a straightened sheet are in fractions of its width.

mod alignment;
mod corners;
mod features;
mod geometry;
mod homography;
mod ink;
mod likeness;
mod lines;
mod matching;
mod plane;
mod reading;
mod rings;
#[cfg(any(test, feature = "bench"))]
pub mod samples;
#[cfg(test)]
mod tests;
mod tokens;
mod unread;
mod warp;

pub use alignment::Blank;
pub use corners::{
    Corners, as_it_lies, find_corners, is_sheet_shaped, own_size, perspective, straighten,
};
pub use geometry::{Circle, Point, distance};
pub use likeness::{ALIKE, Appearance, NEARLY_ALIKE, Query, close_up, cut_out};
pub use plane::within;
pub use reading::{LEAST_PIXELS, MarkedSheet, Unreadable, read_marks};
pub use rings::Ring;
pub use tokens::find_tokens;
pub use unread::Unread;

use geometry::{directions, towards};
