//! Names that are written from right to left. egui shapes each such word rightly, but sets all words
//! from left to right, and takes the direction of a whole section from its first letter.

use egui::text::{LayoutJob, TextFormat};
use unicode_bidi::{BidiClass, bidi_class};

/// Sections with no space before them would be merged.
const SEAM: f32 = 0.01;

fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// As they stand on screen, from the left. A right-to-left word is a piece of its own.
fn pieces(mut text: &str) -> Vec<&str> {
    let goes_on = |letter| {
        is_right_to_left(letter) || matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN)
    };
    let mut pieces = Vec::new();
    while let Some(start) = text.find(is_right_to_left) {
        let rest = &text[start..];
        let end = rest.find(|letter| letter != ' ' && !goes_on(letter)).unwrap_or(rest.len());
        let name = rest[..end].trim_end();
        pieces.push(&text[..start]);
        pieces.extend(name.rsplit(' ').flat_map(|word| [" ", word]).skip(1));
        text = &rest[name.len()..];
    }
    pieces.push(text);
    pieces
}

pub(super) fn job(text: &str, format: TextFormat) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (nth, piece) in pieces(text).into_iter().enumerate() {
        if nth == 0 || !piece.is_empty() {
            job.append(piece, if nth == 0 { 0.0 } else { SEAM }, format.clone());
        }
    }
    job
}

#[cfg(test)]
mod tests {
    use super::pieces;

    #[test]
    fn only_the_words_of_a_right_to_left_name_change_places() {
        assert_eq!(pieces("Zoë wins"), ["Zoë wins"]);
        assert_eq!(pieces("محمد علي takes it"), ["", "علي", " ", "محمد", " takes it"]);
        assert_eq!(pieces("1. שרה: 5, دُنيا"), ["1. ", "שרה", ": 5, ", "دُنيا", ""]);
    }
}
