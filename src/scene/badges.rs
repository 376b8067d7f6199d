//! Seat badges, for pictures that are drawn outside the window.

use super::{Figure, Ink, Point};
use crate::journal::Seat;

/// The size of a badge's number, as a multiple of its radius.
const NUMERAL: f32 = 1.12;

impl Ink {
    pub fn of_seat(colour: u8) -> Ink {
        use Ink::*;
        let inks = [Blue, Red, Green, Gold, Violet, Orange, Teal, Pink];
        inks[usize::from(colour) % inks.len()]
    }
}

pub fn seat_badge(seat: Seat, colour: u8, centre: Point, radius: f32) -> Vec<Figure> {
    let number = Figure::centred((seat.0 + 1).to_string(), centre, NUMERAL * radius, Ink::OnAccent);
    vec![Figure::disc(centre, radius, Ink::of_seat(colour)), number]
}
