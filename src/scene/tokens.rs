//! Dice and seat badges, for pictures that are drawn outside the window.

use super::{Figure, Ink, Point};
use crate::inscription::table::dice::Face;
use crate::journal::Seat;

impl Ink {
    pub fn of_seat(colour: u8) -> Ink {
        let inks = [Ink::Blue, Ink::Red, Ink::Green, Ink::Gold, Ink::Violet, Ink::Orange, Ink::Teal, Ink::Pink];
        inks[usize::from(colour) % inks.len()]
    }
}

pub fn seat_badge(seat: Seat, colour: u8, centre: Point, radius: f32) -> Vec<Figure> {
    vec![
        Figure::Disc { centre, radius, paint: Ink::of_seat(colour).into() },
        Figure::Text {
            text: (seat.0 + 1).to_string(),
            at: centre,
            centred: true,
            size: 1.12 * radius,
            paint: Ink::OnAccent.into(),
        },
    ]
}

pub fn die(face: Face, black: bool, [x, y]: Point, side: f32) -> Vec<Figure> {
    let icon = super::Icon::from(face.resource());
    let (body, ink) = if black { (Ink::Night, icon.ink()) } else { (icon.ink(), Ink::OnAccent) };
    let plate = |side: f32, paint| Figure::Plate { centre: [x, y], size: [side; 2], corner: side * 0.2, paint };
    let (offsets, scale): (&[f32], f32) = if face.icons() == 2 { (&[-0.17, 0.17], 0.42) } else { (&[0.0], 0.64) };
    let icons = offsets.iter().map(|offset| Figure::Icon {
        icon,
        centre: [x + offset * side, y + offset * side],
        size: side * scale,
        paint: ink.into(),
    });
    [plate(side, Ink::Text.faded(0.35)), plate(side * 0.94, body.into())].into_iter().chain(icons).collect()
}
