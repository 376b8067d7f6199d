//! A die, for pictures that are drawn outside the window.

use crate::inscription::table::dice::Face;
use crate::scene::{Figure, Icon, Ink, Point};

pub fn die(face: Face, black: bool, [x, y]: Point, side: f32) -> Vec<Figure> {
    let icon = Icon::from(face.resource());
    let (body, ink) = if black { (Ink::Night, icon.ink()) } else { (icon.ink(), Ink::OnAccent) };
    let plate = |side: f32, paint| Figure::Plate {
        centre: [x, y],
        size: [side; 2],
        corner: side * 0.2,
        paint,
    };
    let (offsets, scale): (&[f32], f32) =
        if face.icons() == 2 { (&[-0.17, 0.17], 0.42) } else { (&[0.0], 0.64) };
    let icons = offsets.iter().map(|offset| Figure::Icon {
        icon,
        centre: [x + offset * side, y + offset * side],
        size: side * scale,
        paint: ink.into(),
    });
    [plate(side, Ink::Text.faded(0.35)), plate(side * 0.94, body.into())]
        .into_iter()
        .chain(icons)
        .collect()
}
