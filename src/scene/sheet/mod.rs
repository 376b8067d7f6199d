//! A sheet as a picture, in millimetres: what is printed on it, and the chalk on top.

mod chalk;
mod chart;
mod furniture;
mod print;

pub use chalk::{marks, unit_outline};
pub use print::art;

use super::{Dash, Figure, Icon, Ink, Paint, Point};

/// Figures in the order in which they are drawn.
#[derive(Default)]
struct Canvas(Vec<Figure>);

fn moved([x, y]: Point, right: f32, down: f32) -> Point {
    [x + right, y + down]
}

impl Canvas {
    fn plate(&mut self, [left, top]: Point, [right, bottom]: Point, paint: Paint) {
        self.0.push(Figure::Plate {
            centre: [(left + right) / 2.0, (top + bottom) / 2.0],
            size: [right - left, bottom - top],
            corner: 2.4,
            paint,
        });
    }

    fn disc(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.0.push(Figure::Disc { centre, radius, paint: paint.into() });
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, paint: Paint) {
        self.0.push(Figure::Ring { centre, radius, width, paint, dash: Dash::Solid });
    }

    fn line(&mut self, points: Vec<Point>, width: f32, paint: Paint, dash: Dash) {
        self.0.push(Figure::Line { points, width, paint, dash });
    }

    fn icon(&mut self, icon: impl Into<Icon>, centre: Point, size: f32) {
        let icon = icon.into();
        self.0.push(Figure::Icon { icon, centre, size, paint: icon.ink().into() });
    }

    /// Text that starts at a point.
    fn label(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        self.0.push(Figure::Text { text: text.into(), at, centred: false, size, paint: paint.into() });
    }

    fn centred(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        self.0.push(Figure::Text { text: text.into(), at, centred: true, size, paint: paint.into() });
    }
}

const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.62 };
const WASH: Paint = Paint { ink: Ink::Text, strength: 0.055 };
