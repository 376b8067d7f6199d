//! The community's map string.

use super::{Galaxy, LATER_TILES, Lane, Spot, layouts};
use crate::imperium::catalog::{Tile, catalog};
use std::fmt;
use std::str::FromStr;

const LONGEST_QUOTE: usize = 24;
const MECATOL: Spot = Spot::System(Tile::MECATOL);

/// Why a map string cannot be read. A variant holds the token at fault, as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Empty,
    Unknown(String),
    Repeated(String),
    NoSide(String),
    BadTurn(String),
    /// This is the first token that lies beyond the fourth ring.
    TooMany(String),
}

fn quote(token: &str) -> String {
    token.chars().take(LONGEST_QUOTE).collect()
}

/// Reads a number from digits alone, so that no sign slips through.
fn whole(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// One word of a map string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Token {
    pub spot: Spot,
    /// A bare `0`, which may not be a home, or a hyperlane without its rotation.
    pub vague: bool,
}

/// Reads a rotation that is given in sixths or in degrees, and returns sixths.
fn turn(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    match digits.parse::<u16>().ok().filter(|_| !digits.starts_with('+'))? {
        sixths @ 0..6 => Some(sixths as u8),
        degrees @ 60..=300 if degrees % 60 == 0 => Some((degrees / 60) as u8),
        _ => None,
    }
}

fn token(text: &str) -> Result<Token, Fault> {
    let plain = text.to_ascii_uppercase().replace(['−', '–'], "-");
    let (digits, rest) =
        plain.split_at(plain.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(plain.len()));
    let after = |mark: char| rest.strip_prefix(mark).and_then(whole).filter(|_| digits.is_empty());
    let is_tile = |number| catalog().tile(number).is_some() || LATER_TILES.contains(&number);
    let spot = match (whole(digits), rest) {
        (None, _) if plain == "?" => Spot::Open,
        (None, _) if after('-') == Some(1) => Spot::Nothing,
        (None, _) if matches!(after('P'), Some(1..=8)) => Spot::Home,
        (Some(0), "" | "G") => Spot::Home,
        (Some(Tile::NEXUS), "A" | "B") => Spot::System(Tile::NEXUS),
        (Some(number), "") if is_tile(number) => Spot::System(number),
        (Some(number), _) if layouts::joins(number, false).is_some() => {
            let turn = match rest.strip_prefix(['A', 'B']) {
                None => return Err(Fault::NoSide(quote(text))),
                Some("") => 0,
                Some(typed) => turn(typed).ok_or_else(|| Fault::BadTurn(quote(text)))?,
            };
            Spot::Lane(Lane { number, side_b: rest.starts_with('B'), turn })
        }
        _ => return Err(Fault::Unknown(quote(text))),
    };
    let vague = matches!((spot, rest), (Spot::Home, "") | (Spot::Lane(_), "A" | "B"));
    Ok(Token { spot, vague })
}

pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;[]\"'`“”„‘’‚«»\u{feff}\u{200b}".contains(letter)
}

/// A token for each position, the centre first.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Fault> {
    let mecatol = Token { spot: MECATOL, vague: false };
    let text = text.trim_matches(is_gap);
    let braced = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let rest = braced.map_or(text, |(_, rest)| rest);
    let mut words = rest.split(is_gap).filter(|word| !word.is_empty()).peekable();
    let centre = match braced {
        Some((centre, _)) if centre.trim().is_empty() => return Err(Fault::Unknown("{}".into())),
        Some((centre, _)) => token(centre.trim())?,
        None if text.is_empty() => return Err(Fault::Empty),
        None => mecatol,
    };
    words.next_if(|word| braced.is_none() && token(word) == Ok(mecatol));
    let mut tokens = vec![centre];
    for word in words {
        let token = token(word)?;
        if token.spot.is_unique() && tokens.contains(&token) {
            return Err(Fault::Repeated(quote(word)));
        } else if tokens.len() == Galaxy::MAX_POSITIONS {
            return Err(Fault::TooMany(quote(word)));
        }
        tokens.push(token);
    }
    Ok(tokens)
}

/// Takes each token at its word. What a user pastes is a [`ParsedMap`](super::ParsedMap).
impl FromStr for Galaxy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Galaxy, Fault> {
        Ok(Galaxy { spots: tokens(text)?.iter().map(|token| token.spot).collect() })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Spot::Nothing => write!(out, "-1"),
            Spot::Open => write!(out, "?"),
            Spot::Home => write!(out, "0"),
            Spot::System(number) => write!(out, "{number}"),
            Spot::Lane(Lane { number, side_b, turn }) => {
                write!(out, "{number}{}{turn}", if side_b { 'B' } else { 'A' })
            }
        }
    }
}

impl fmt::Display for Galaxy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let centre = (self.spot(0) != MECATOL || self.spots.len() == 1)
            .then(|| format!("{{{}}}", self.spot(0)));
        let tokens: Vec<String> =
            centre.into_iter().chain(self.spots[1..].iter().map(Spot::to_string)).collect();
        out.write_str(&tokens.join(" "))
    }
}

impl From<Galaxy> for String {
    fn from(galaxy: Galaxy) -> String {
        galaxy.to_string()
    }
}

/// A spot as [`Display`](fmt::Display) wrote it.
fn stored_spot(token: &str) -> Option<Spot> {
    Some(match (token, token.split_once(['A', 'B'])) {
        ("-1", _) => Spot::Nothing,
        ("?", _) => Spot::Open,
        ("0", _) => Spot::Home,
        (_, None) => Spot::System(whole(token)?),
        (_, Some((number, turn))) => Spot::Lane(Lane {
            number: whole(number)?,
            side_b: token.contains('B'),
            turn: whole(turn).filter(|&turn| turn < 6)?,
        }),
    })
}

/// Reads a galaxy out of a save. That asks nothing of the catalog, nor of how typed text is read.
impl TryFrom<String> for Galaxy {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Galaxy, Self::Error> {
        let centre = (!text.starts_with('{')).then_some(Some(MECATOL));
        let tokens = text.split(' ').map(|token| stored_spot(token.trim_matches(['{', '}'])));
        let spots: Option<Vec<Spot>> =
            centre.into_iter().chain(tokens).take(Galaxy::MAX_POSITIONS + 1).collect();
        let spots = spots.filter(|spots| spots.len() <= Galaxy::MAX_POSITIONS);
        Ok(Galaxy { spots: spots.ok_or("not a stored galaxy")? })
    }
}
