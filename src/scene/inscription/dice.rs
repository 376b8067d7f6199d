//! A die, as every screen draws it.

use crate::inscription::table::dice::Face;
use crate::scene::{Figure, Icon, Ink, Paint, Point};

/// The share of a die's side that is inside its pale rim.
const FACE: f32 = 0.955;
/// The radius of a die's corners, as a share of its side.
const CORNER: f32 = 0.2;

/// Draws a die. Its icons are white, as on the printed dice.
pub fn die(face: Face, black: bool, [x, y]: Point, side: f32) -> Vec<Figure> {
    let icon = Icon::from(face.resource());
    let plate = |side: f32, paint: Paint| Figure::plate([x, y], [side; 2], side * CORNER, paint);
    // The focus dice have the deeper inks, on which the white icons stand out.
    let body = if black { Ink::Night } else { Ink::Printed(icon.ink().rgb(false)) };
    let mut figures = vec![
        plate(side, body.into()),
        plate(side, Ink::White.faded(0.3)),
        plate(side * FACE, body.into()),
    ];
    let (offsets, scale): (&[f32], f32) =
        if face.icons() == 2 { (&[-0.19, 0.19], 0.38) } else { (&[0.0], 0.64) };
    for offset in offsets {
        let centre = [x + offset * side, y + offset * side];
        figures.push(Figure::painted_icon(icon, centre, side * scale, Ink::White));
    }
    figures
}
