//! Pictures as plain shapes, so that anything can draw them. It knows nothing of egui.

mod icons;

pub use icons::{Icon, Part, Tone};

pub type Point = [f32; 2];

/// A colour by its meaning. Each theme has its own value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Gold,
    Red,
    Orange,
    Green,
    Teal,
    Blue,
    Violet,
}

/// Points on a circle, from one angle to another, in turns clockwise from the top.
pub fn arc([x, y]: Point, radius: f32, from: f32, to: f32, points: usize) -> Vec<Point> {
    let at = |index: usize| (from + (to - from) * index as f32 / (points - 1) as f32) * std::f32::consts::TAU;
    (0..points).map(|index| [x + radius * at(index).sin(), y - radius * at(index).cos()]).collect()
}

/// A regular polygon with a corner at the top.
pub fn polygon(centre: Point, radius: f32, corners: usize) -> Vec<Point> {
    arc(centre, radius, 0.0, 1.0 - 1.0 / corners as f32, corners)
}
