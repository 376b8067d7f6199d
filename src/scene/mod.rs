//! Pictures as plain shapes, so that anything can draw them. It knows nothing of egui.

mod badges;
pub mod display;
mod icons;
pub mod imperium;
pub mod inscription;
mod outlines;
mod result_card;
mod svg;

pub use badges::seat_badge;
pub use icons::Icon;
pub use outlines::{Part, Tone};
pub use result_card::{ResultCard, result_card};
#[cfg(test)]
pub use svg::dark_svg;
pub use svg::{asset_fragments, icon_symbols, svg, svg_fragment};

use crate::inscription::ledger::Asset;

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
    /// Red towards magenta, which is the colour of material.
    Crimson,
    /// A gold that is bright in both themes, under black numerals.
    Brass,
    /// White, in both themes.
    White,
    /// The colour of whatever is drawn on top of a bright ink.
    OnAccent,
    /// What a sheet is printed on.
    Paper,
    /// Black, in both themes.
    Night,
    /// A colour of the cardboard, as 0xRRGGBB. Only pictures have these.
    #[serde(skip)]
    Printed(u32),
}

impl Ink {
    /// The colour as 0xRRGGBB, on a dark ground or a light one.
    pub const fn rgb(self, dark: bool) -> u32 {
        let [on_dark, on_light] = match self {
            Ink::Text => [0xedf0fa, 0x1a1f36],
            Ink::Gold => [0xf5c451, 0x935500],
            Ink::Red => [0xff6f73, 0xba2932],
            Ink::Orange => [0xff9a56, 0xaf3d0f],
            Ink::Green => [0x62d993, 0x187341],
            Ink::Teal => [0x4fdcd8, 0x076f73],
            Ink::Blue => [0x6cb2ff, 0x1c62c0],
            Ink::Violet => [0xb99aff, 0x6f44c9],
            Ink::Pink => [0xff8fd0, 0xaf2e79],
            Ink::Crimson => [0xff5c8a, 0xbd184b],
            Ink::Brass => [0xf5c451, 0xefb52e],
            Ink::White => [0xffffff; 2],
            Ink::OnAccent => [0x12101c, 0xffffff],
            Ink::Paper => [0x121930, 0xffffff],
            Ink::Night => [0x05060b; 2],
            Ink::Printed(rgb) => [rgb; 2],
        };
        if dark { on_dark } else { on_light }
    }

    pub fn faded(self, strength: f32) -> Paint {
        Paint { ink: self, strength }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Ink,
    /// The opacity, from 0 to 1.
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
    /// A line of text that is centred on `at`, or else starts there.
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
    /// A picture from the album, by its name, as large as it fits in `size`. `otherwise` stands in
    /// where there is no album.
    Cutout {
        picture: String,
        centre: Point,
        size: [f32; 2],
        otherwise: Vec<Figure>,
    },
    /// An asset without its outline. Whoever draws it asks [`inscription::AssetLooks`] how.
    Asset {
        asset: Asset,
        centre: Point,
        size: f32,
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

impl Figure {
    fn plate(centre: Point, size: [f32; 2], corner: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Plate { centre, size, corner, paint: paint.into() }
    }

    fn disc(centre: Point, radius: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Disc { centre, radius, paint: paint.into() }
    }

    fn ring(centre: Point, radius: f32, width: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Ring { centre, radius, width, paint: paint.into(), dash: Dash::Solid }
    }

    fn line(points: Vec<Point>, width: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Line { points, width, paint: paint.into(), dash: Dash::Solid }
    }

    /// An icon in its own colour.
    pub fn icon(icon: impl Into<Icon>, centre: Point, size: f32) -> Figure {
        let icon = icon.into();
        Figure::painted_icon(icon, centre, size, icon.ink())
    }

    fn painted_icon(icon: Icon, centre: Point, size: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Icon { icon, centre, size, paint: paint.into() }
    }

    /// A line of text that starts at a point.
    fn label(text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Text { text: text.into(), at, centred: false, size, paint: paint.into() }
    }

    fn centred(text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) -> Figure {
        Figure::Text { text: text.into(), at, centred: true, size, paint: paint.into() }
    }
}

/// Points on a circle, from one angle to another, in turns clockwise from the top.
pub fn arc([x, y]: Point, radius: f32, from: f32, to: f32, points: usize) -> Vec<Point> {
    let at = |index: usize| {
        (from + (to - from) * index as f32 / (points - 1) as f32) * std::f32::consts::TAU
    };
    (0..points).map(|index| [x + radius * at(index).sin(), y - radius * at(index).cos()]).collect()
}

/// A regular polygon with a corner at the top.
pub fn polygon(centre: Point, radius: f32, corners: usize) -> Vec<Point> {
    arc(centre, radius, 0.0, 1.0 - 1.0 / corners as f32, corners)
}

fn moved([x, y]: Point, right: f32, down: f32) -> Point {
    [x + right, y + down]
}
