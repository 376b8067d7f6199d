//! Where everybody sits in a picture of the table.

use crate::inscription::{Side, View};
use crate::journal::Seat;

/// Where the places lie on a three by three grid, clockwise, for 2 to 8 of them.
fn ring(count: usize) -> &'static [[f32; 2]] {
    match count {
        ..=2 => &[[0.5, 1.0], [0.5, 0.0]],
        3 => &[[0.5, 0.0], [0.92, 0.85], [0.08, 0.85]],
        4 => &[[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]],
        5 => &[[0.5, 0.0], [1.0, 0.42], [0.8, 1.0], [0.2, 1.0], [0.0, 0.42]],
        6 => &[[0.22, 0.0], [0.78, 0.0], [1.0, 0.5], [0.78, 1.0], [0.22, 1.0], [0.0, 0.5]],
        7 => {
            &[[0.0, 0.0], [0.5, 0.0], [1.0, 0.0], [1.0, 0.5], [0.78, 1.0], [0.22, 1.0], [0.0, 0.5]]
        }
        _ => &[
            [0.0, 0.0],
            [0.5, 0.0],
            [1.0, 0.0],
            [1.0, 0.5],
            [1.0, 1.0],
            [0.5, 1.0],
            [0.0, 1.0],
            [0.0, 0.5],
        ],
    }
}

/// Each seat with its place, as shares of the table's width and height. `None` is the AI.
pub fn places(view: &View) -> Vec<(Option<Seat>, [f32; 2])> {
    let mut seats: Vec<Option<Seat>> = view.seats().map(Some).collect();
    if view.difficulty().is_some() {
        // The AI sits on each player's free side. Clockwise, the next place is on one's left.
        let after_first = view.neighbor(Seat(0), Side::Left).is_none();
        seats.insert(if after_first { 1 } else { seats.len() }, None);
    }
    let spots = ring(seats.len()).iter().copied();
    seats.into_iter().zip(spots).collect()
}
