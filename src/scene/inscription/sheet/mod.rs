//! A sheet as a picture, in millimetres: what is printed on it, and the chalk on top.

mod background;
mod chalk;
mod chart;
mod diagrams;
mod print;

pub use chalk::{brackets, marks, ring_marks, unit_outline};
pub use diagrams::{DIAGRAM, lesson_diagram, topic_diagram, topic_icon};
pub use print::art;

use crate::inscription::ledger::Asset;
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Dash, Figure, Icon, Ink, Paint, Point, moved, polygon};

/// What a sheet's print is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    #[default]
    Paper,
    /// A photo that is being traced. Each cell is an outline, with a small sign of what is in it.
    Tracing,
    /// A photo that is played on, which is all the print that there is.
    Photo,
}

/// Figures in the order in which they are drawn.
#[derive(Default)]
struct Canvas {
    figures: Vec<Figure>,
    ground: Ground,
}

impl Canvas {
    fn plate(&mut self, [left, top]: Point, [right, bottom]: Point, paint: Paint) {
        let centre = [(left + right) / 2.0, (top + bottom) / 2.0];
        self.figures.push(Figure::plate(centre, [right - left, bottom - top], PLATE_CORNER, paint));
    }

    fn is_on_paper(&self) -> bool {
        self.ground == Ground::Paper
    }

    /// The plate behind a group of things. A photo has its own.
    fn panel(&mut self, from: Point, to: Point, paint: Paint) {
        if self.is_on_paper() {
            self.plate(from, to, paint);
        }
    }

    /// The words over a group of things. A photo has its own.
    fn caption(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        if self.is_on_paper() {
            self.label(text, at, size, paint);
        }
    }

    /// Draws an asset, unless it is 0 VP, which is also how a draft holds what is not entered yet.
    fn asset(&mut self, asset: Asset, at: Point, radius: f32) {
        if asset == Asset::Vp(0) {
            return;
        }
        if self.is_on_paper() {
            self.token(asset, at, radius);
        } else {
            self.outline(at, radius, |at, size| asset_icon(asset, at, size));
        }
    }

    /// A ring round what the photo shows, with a sign at its edge of what that was traced as.
    fn outline(&mut self, at: Point, radius: f32, sign: impl Fn(Point, f32) -> Vec<Figure>) {
        let place = moved(at, SIGN_OFFSET * radius, SIGN_OFFSET * radius);
        let size = radius.min(MOST_SIGN_SIZE);
        let sign = sign(place, 0.85 * size);
        self.ring(at, radius, 0.4, TRACED);
        if !sign.is_empty() {
            self.disc(place, 0.58 * size, Ink::Paper);
        }
        self.figures.extend(sign);
    }

    fn disc(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::disc(centre, radius, paint));
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::ring(centre, radius, width, paint));
    }

    fn hexagon(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.figures.push(Figure::Fill { points: polygon(centre, radius, 6), paint });
    }

    fn line(&mut self, points: Vec<Point>, width: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::line(points, width, paint));
    }

    fn styled_line(&mut self, points: Vec<Point>, width: f32, paint: impl Into<Paint>, dash: Dash) {
        self.figures.push(Figure::Line { points, width, paint: paint.into(), dash });
    }

    /// An asset without its outline.
    fn asset_icon(&mut self, asset: Asset, centre: Point, size: f32) {
        self.figures.push(Figure::Asset { asset, centre, size });
    }

    fn token(&mut self, asset: Asset, centre: Point, radius: f32) {
        self.figures.extend(asset_token(asset, centre, radius));
    }

    fn icon(&mut self, icon: impl Into<Icon>, centre: Point, size: f32) {
        self.figures.push(Figure::icon(icon, centre, size));
    }

    /// Text that starts at a point.
    fn label(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::label(text, at, size, paint));
    }

    fn centred(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::centred(text, at, size, paint));
    }
}

/// The paint of traced outlines. It stands out on a dark photo, and differs from the orange print.
const TRACED: Paint = Paint { ink: Ink::White, strength: 0.95 };
const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.62 };
const WASH: Paint = Paint { ink: Ink::Text, strength: 0.055 };
const PLATE_CORNER: f32 = 2.4;
const CAPTION_SIZE: f32 = 3.4;
/// A traced cell's sign is this share of its radius to the right and down, which is on its ring.
const SIGN_OFFSET: f32 = 0.72;
const MOST_SIGN_SIZE: f32 = 4.4;
