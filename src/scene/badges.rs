//! Seat badges, for pictures that are drawn outside the window.

use super::{Figure, Ink, Point};
use crate::journal::Seat;

impl Ink {
    pub fn of_seat(colour: u8) -> Ink {
        let inks = [
            Ink::Blue,
            Ink::Red,
            Ink::Green,
            Ink::Gold,
            Ink::Violet,
            Ink::Orange,
            Ink::Teal,
            Ink::Pink,
        ];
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
