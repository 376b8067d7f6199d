//! Pictures as plain shapes, so that anything can draw them. It knows nothing of egui.

mod assets;
mod icons;
pub mod sheet;
mod svg;
mod tokens;

pub use assets::{asset_icon, asset_token};
pub use icons::{Icon, Part, Tone};
pub use svg::{icon_symbols, svg, svg_fragment};
pub use tokens::{die, seat_badge};

pub type Point = [f32; 2];

/// A colour by its meaning. Each theme has its own value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ink {
    Text,
    Gold,
    Red,
    Orange,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
    /// On top of one of the bright inks.
    OnAccent,
    /// What a sheet is printed on.
    Paper,
    /// Black, in both themes.
    Night,
}

impl Ink {
    pub fn faded(self, strength: f32) -> Paint {
        Paint { ink: self, strength }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Ink,
    /// From 0, unseen, to 1.
    pub strength: f32,
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Paint {
        ink.faded(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Plate {
        centre: Point,
        size: [f32; 2],
        corner: f32,
        paint: Paint,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        paint: Paint,
        dash: Dash,
    },
    Icon {
        icon: Icon,
        centre: Point,
        size: f32,
        paint: Paint,
    },
    /// Centred on `at`, or else starting there.
    Text {
        text: String,
        at: Point,
        centred: bool,
        size: f32,
        paint: Paint,
    },
    Disc {
        centre: Point,
        radius: f32,
        paint: Paint,
    },
    /// A convex polygon.
    Fill {
        points: Vec<Point>,
        paint: Paint,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        paint: Paint,
        dash: Dash,
    },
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
