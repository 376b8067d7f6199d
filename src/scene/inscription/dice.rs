//! A die, for pictures that are drawn outside the window.

use crate::inscription::table::dice::Face;
use crate::scene::{Figure, Icon, Ink, Point};

/// Its icons are white, as on the printed dice.
pub fn die(face: Face, black: bool, [x, y]: Point, side: f32) -> Vec<Figure> {
    let icon = Icon::from(face.resource());
    let plate = |side: f32, paint| Figure::Plate {
        centre: [x, y],
        size: [side; 2],
        corner: side * 0.2,
        paint,
    };
    let mut figures =
        vec![plate(side, Ink::Text.faded(0.35)), plate(side * 0.94, Ink::Night.into())];
    if !black {
        // The night shows through, so that white stands out on a bright ink too.
        figures.push(plate(side * 0.94, icon.ink().faded(0.7)));
    }
    let (offsets, scale): (&[f32], f32) =
        if face.icons() == 2 { (&[-0.19, 0.19], 0.38) } else { (&[0.0], 0.64) };
    figures.extend(offsets.iter().map(|offset| Figure::Icon {
        icon,
        centre: [x + offset * side, y + offset * side],
        size: side * scale,
        paint: Ink::White.into(),
    }));
    figures
}
