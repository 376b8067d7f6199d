//! A die, for pictures that are drawn outside the window.

use crate::inscription::table::dice::Face;
use crate::scene::{Figure, Icon, Ink, Paint, Point};

/// The share of a die's side that is inside its pale rim.
const FACE: f32 = 0.94;
/// The radius of a die's corners, as a share of its side.
const CORNER: f32 = 0.2;

/// Draws a die. Its icons are white, as on the printed dice.
pub fn die(face: Face, black: bool, [x, y]: Point, side: f32) -> Vec<Figure> {
    let icon = Icon::from(face.resource());
    let plate = |side: f32, paint: Paint| Figure::plate([x, y], [side; 2], side * CORNER, paint);
    let mut figures =
        vec![plate(side, Ink::Text.faded(0.35)), plate(side * FACE, Ink::Night.into())];
    if !black {
        // The black plate shows through, so that white stands out on a bright ink too.
        figures.push(plate(side * FACE, icon.ink().faded(0.7)));
    }
    let (offsets, scale): (&[f32], f32) =
        if face.icons() == 2 { (&[-0.19, 0.19], 0.38) } else { (&[0.0], 0.64) };
    for offset in offsets {
        let centre = [x + offset * side, y + offset * side];
        figures.push(Figure::painted_icon(icon, centre, side * scale, Ink::White));
    }
    figures
}
