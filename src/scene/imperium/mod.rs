//! Twilight Imperium as figures.

pub mod display;
pub mod galaxy;

use super::{Figure, Icon, Ink, Point, polygon};
use crate::imperium::battle::Side;

pub fn card_ink(card: u8) -> Ink {
    use Ink::*;
    const INKS: [Ink; 9] = [Text, Red, Orange, Gold, Green, Teal, Blue, Violet, Pink];
    INKS[usize::from(card) % INKS.len()]
}

pub fn side_ink(side: Side) -> Ink {
    if side == Side::Attacker { Ink::Orange } else { Ink::Blue }
}

/// A ten-sided die from above. One that hits is filled with `ink`, and has a tick.
pub fn die(face: u8, is_hit: bool, ink: Ink, centre: Point, radius: f32) -> Vec<Figure> {
    let at = |x: f32, y: f32| [centre[0] + radius * x, centre[1] + radius * y];
    let (body, edge, numeral) = if is_hit {
        (ink.into(), Ink::OnAccent.faded(0.45), Ink::OnAccent)
    } else {
        (Ink::Text.faded(0.12), Ink::Text.faded(0.35), Ink::Text)
    };
    let outline = polygon(centre, radius, 6);
    let [left, bottom, right] = [at(-0.66, 0.32), at(0.0, 0.68), at(0.66, 0.32)];
    let mut figures = vec![
        Figure::Fill { points: outline.clone(), paint: body },
        Figure::line(vec![outline[0], left, bottom, right, outline[0]], 0.05 * radius, edge),
    ];
    for (inner, corner) in [(right, 2), (bottom, 3), (left, 4)] {
        figures.push(Figure::line(vec![inner, outline[corner]], 0.05 * radius, edge));
    }
    figures.push(Figure::centred(face.to_string(), at(0.0, 0.08), 0.8 * radius, numeral));
    if is_hit {
        figures.push(Figure::disc(at(0.68, -0.66), 0.32 * radius, Ink::Text));
        figures.push(Figure::painted_icon(Icon::Check, at(0.68, -0.66), 0.5 * radius, Ink::Paper));
    }
    figures
}
