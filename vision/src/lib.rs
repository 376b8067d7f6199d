//! Pixels in, geometry out: a sheet's corners, the tokens printed on it, and the marks drawn on it.
//! It knows no game. Places and lengths on a straightened sheet are in fractions of its width.

mod alignment;
mod corners;
mod ink;
mod likeness;
mod plane;
mod rings;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
#[cfg(test)]
mod tests;
mod tokens;

pub use corners::{Corners, find_corners, is_sheet_shaped, perspective, straighten};
pub use likeness::{ALIKE, Look, Query, cut_out};
pub use plane::within;
pub use rings::{Reading, Ring, Unreadable, read_marks};
pub use tokens::{Circle, find_tokens};

pub type Point = [f32; 2];

pub fn distance(from: Point, to: Point) -> f32 {
    (from[0] - to[0]).hypot(from[1] - to[1])
}

/// `count` unit vectors, evenly round the circle.
fn directions(count: usize) -> Vec<Point> {
    let angle = |nth: usize| std::f32::consts::TAU * nth as f32 / count as f32;
    (0..count).map(|nth| [angle(nth).cos(), angle(nth).sin()]).collect()
}

/// That far from `from`, in `direction`.
fn towards(from: Point, direction: Point, far: f32) -> Point {
    [from[0] + far * direction[0], from[1] + far * direction[1]]
}
