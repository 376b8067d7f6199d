//! A field for a whole printed row. Its text has a word for each space, and is typed or tapped in.

use crate::scene::Figure;
use crate::text::t;
use std::ops::Range;

/// The word for a space that is not known.
pub const UNKNOWN: &str = "?";

#[derive(Clone, Debug)]
pub struct Row {
    /// All that a space can hold. The first `buttons` of them have a button each.
    pub options: Vec<RowOption>,
    pub buttons: usize,
    /// A caption for each space that the row can have.
    pub places: Vec<String>,
    /// The row ends where its text does. Otherwise it has all its places.
    pub open_ended: bool,
    /// Its words are numbers, so it can be typed too.
    pub typed: bool,
    /// The picture of a space that is not known.
    pub unknown: Vec<Figure>,
}

#[derive(Clone, Debug)]
pub struct RowOption {
    pub word: String,
    pub name: String,
    pub picture: Vec<Figure>,
}

impl Row {
    pub fn option(&self, word: &str) -> Option<&RowOption> {
        self.options.iter().find(|option| option.word == word)
    }

    /// Digits that make no possible number are a space each, so `00102` needs no space bar.
    pub fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut words = Vec::new();
        for word in text.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
            if self.option(word).is_none() && word.bytes().all(|byte| byte.is_ascii_digit()) {
                words.extend((0..word.len()).map(|at| &word[at..=at]));
            } else {
                words.push(word);
            }
        }
        words
    }

    /// Where the first button that is tapped goes.
    pub fn first_place(&self, text: &str) -> usize {
        let words = self.words(text);
        let open = words.iter().position(|word| *word == UNKNOWN);
        open.unwrap_or(words.len() % self.places.len().max(1))
    }

    /// The text with `word` in that place.
    pub fn with(&self, text: &str, place: usize, word: &str) -> String {
        let mut words = self.words(text);
        if place < self.places.len() {
            words.resize(words.len().max(place + 1), UNKNOWN);
            words[place] = word;
        }
        words.join(" ")
    }

    /// The text as it is typed on at that place, and the characters that the first key replaces: the
    /// space there, with all after it if those are unknown.
    pub fn for_typing_at(&self, text: &str, place: usize) -> (String, Range<usize>) {
        let mut words = self.words(text);
        if words.iter().skip(place).all(|word| *word == UNKNOWN) {
            words.resize(place, UNKNOWN);
            words.push("");
        }
        let start = words[..place].iter().map(|word| word.chars().count() + 1).sum();
        (words.join(" "), start..start + words[place].chars().count())
    }

    pub fn without_last(&self, text: &str) -> String {
        let words = self.words(text);
        words[..words.len().saturating_sub(1)].join(" ")
    }

    /// For each space, which of the options it holds.
    pub(super) fn read(&self, text: &str) -> Result<Vec<Option<usize>>, String> {
        let words = self.words(text);
        if words.len() > self.places.len() {
            return Err(t!("row-too-long", count = self.places.len()));
        }
        let read = |word: &str| match self.options.iter().position(|option| option.word == word) {
            None if word != UNKNOWN => {
                Err(t!("row-impossible", word = crate::text::shortened(word, 12)))
            }
            None if self.open_ended => Err(t!("row-unfinished")),
            found => Ok(found),
        };
        words.into_iter().map(read).collect()
    }
}

#[test]
fn typing_replaces_the_lit_space_and_the_unknown_ones_after_it() {
    let (options, places, unknown) = Default::default();
    let row = Row { options, buttons: 0, places, open_ended: false, typed: true, unknown };
    assert_eq!(row.for_typing_at("7 ?", 1), ("7 ".into(), 2..2));
    assert_eq!(row.for_typing_at("1 ? 4", 1), ("1 ? 4".into(), 2..3));
    assert_eq!(row.for_typing_at("", 2), ("? ? ".into(), 4..4));
}
