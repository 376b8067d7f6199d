//! A sheet as a picture, in millimetres: what is printed on it, and the chalk on top.

mod background;
mod chalk;
mod chart;
mod diagrams;
mod print;

pub use chalk::{marks, unit_outline};
pub use diagrams::{DIAGRAM, lesson_diagram, topic_diagram, topic_icon};
pub use print::art;

use crate::scene::{Dash, Figure, Icon, Ink, Paint, Point};

/// What a sheet's print is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    #[default]
    Paper,
    /// A photo that is being traced: every cell is drawn, and no paper.
    Tracing,
    /// A photo that is played on. It shows the cells that were traced where they are printed. Costs,
    /// the chart and the like are laid out by the app, so they are drawn over it.
    Photo,
}

/// Figures in the order in which they are drawn.
#[derive(Default)]
struct Canvas(Vec<Figure>, Ground);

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

    /// The plate behind a group of things. Over a photo it hides what is printed there.
    fn patch(&mut self, from: Point, to: Point, paint: Paint) {
        if self.1 != Ground::Paper {
            self.plate(
                from,
                to,
                Ink::Paper.faded(if self.1 == Ground::Photo { 0.94 } else { 0.45 }),
            );
        }
        self.plate(from, to, paint);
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
        self.0.push(Figure::Text {
            text: text.into(),
            at,
            centred: false,
            size,
            paint: paint.into(),
        });
    }

    fn centred(&mut self, text: impl Into<String>, at: Point, size: f32, paint: impl Into<Paint>) {
        self.0.push(Figure::Text {
            text: text.into(),
            at,
            centred: true,
            size,
            paint: paint.into(),
        });
    }
}

const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.62 };
const WASH: Paint = Paint { ink: Ink::Text, strength: 0.055 };
