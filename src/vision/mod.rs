//! Pixels in, geometry out: a sheet's corners, the tokens printed on it, and the marks drawn on it.
//! It knows no game. Places and lengths on a straightened sheet are in fractions of its width.

mod alignment;
mod corners;
mod geometry;
mod homography;
mod ink;
mod likeness;
mod plane;
mod rings;
#[cfg(any(test, feature = "bench"))]
pub mod samples;
#[cfg(test)]
mod tests;
mod tokens;
mod warp;

pub use corners::{Corners, find_corners, is_sheet_shaped, perspective, straighten};
pub use geometry::{Circle, Point, distance};
pub use likeness::{ALIKE, Appearance, Query, cut_out};
pub use plane::within;
pub use rings::{Ring, Unreadable, read_marks};
pub use tokens::find_tokens;

use geometry::{directions, towards};
