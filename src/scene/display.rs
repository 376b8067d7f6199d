//! What the table displays of both games are drawn with: one height, large words and plates.

use super::{Figure, Ink, Paint, Point};
use crate::text::shortened;

/// The picture is this high. Its width follows the screen's shape, within these limits.
pub const HEIGHT: f32 = 900.0;
const WIDTHS: [f32; 2] = [1200.0, 2200.0];
/// The size of the smallest text: a thirtieth of the screen's height.
pub(super) const SMALLEST: f32 = 30.0;
pub(super) const MARGIN: f32 = 32.0;
/// A letter's usual width, as a share of its size.
const LETTER: f32 = 0.56;
/// The same in a name that has many wide ones.
const WIDE_LETTER: f32 = 0.6;
/// A name that would otherwise be cut may be this small.
const SQUEEZED: f32 = 0.8 * SMALLEST;
const PLATE_CORNER: f32 = 18.0;
pub(super) const PLATE: Paint = Paint { ink: Ink::Text, strength: 0.08 };
pub(super) const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.7 };

pub fn width(aspect: f32) -> f32 {
    (HEIGHT * aspect).clamp(WIDTHS[0], WIDTHS[1])
}

/// One line that starts `at`. It shrinks to fit its `room`, and is then cut.
pub(super) fn words(
    text: &str,
    at: Point,
    size: f32,
    room: f32,
    paint: impl Into<Paint>,
) -> Figure {
    let size = (room / (WIDE_LETTER * text.chars().count() as f32)).clamp(SQUEEZED, size);
    Figure::label(shortened(text, (room / (WIDE_LETTER * size)).round() as usize), at, size, paint)
}

/// Lines at the left margin, broken between words, as far as they fit between the two `heights`.
/// Returns where they end, too.
pub(super) fn paragraph(
    text: &str,
    heights: [f32; 2],
    size: f32,
    room: f32,
    paint: Paint,
) -> (Vec<Figure>, f32) {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line)
                if LETTER * size * (line.chars().count() + word.chars().count()) as f32 <= room =>
            {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    let (mut figures, [mut y, bottom]) = (Vec::new(), heights);
    for line in lines {
        if y + size > bottom {
            break;
        }
        figures.push(words(&line, [MARGIN, y + 0.6 * size], size, room + size, paint));
        y += 1.25 * size;
    }
    (figures, y)
}

pub(super) fn plate([left, top]: Point, size: [f32; 2], paint: Paint) -> Figure {
    Figure::plate([left + size[0] / 2.0, top + size[1] / 2.0], size, PLATE_CORNER, paint)
}
