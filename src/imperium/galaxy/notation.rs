//! The community's map string.

use super::{Galaxy, Lane, Spot, layouts};
use crate::imperium::catalog::{Tile, catalog};
use std::fmt;
use std::str::FromStr;

const LONGEST_QUOTE: usize = 24;
const MECATOL: Spot = Spot::System(Tile::MECATOL);

/// Each names the token, as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Empty,
    Unknown(String),
    Repeated(String),
    NoSide(String),
    BadTurn(String),
    /// The first that lies beyond the fourth ring.
    TooMany(String),
}

fn quote(token: &str) -> String {
    token.chars().take(LONGEST_QUOTE).collect()
}

/// Digits alone, so that no sign slips through.
fn whole(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn spot(token: &str) -> Result<Spot, Fault> {
    let plain = token.to_ascii_uppercase().replace(['−', '–'], "-");
    let (digits, rest) =
        plain.split_at(plain.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(plain.len()));
    let after = |mark: char| rest.strip_prefix(mark).and_then(whole).filter(|_| digits.is_empty());
    match whole(digits) {
        None if plain == "?" => Ok(Spot::Open),
        None if after('-') == Some(1) => Ok(Spot::Nothing),
        None if matches!(after('P'), Some(1..=8)) => Ok(Spot::Home),
        Some(0) if rest.is_empty() => Ok(Spot::Home),
        Some(number) if rest.is_empty() && catalog().tile(number).is_some() => {
            Ok(Spot::System(number))
        }
        Some(number) if layouts::joins(number, false).is_some() => {
            let turn =
                match rest.strip_prefix(['A', 'B']).ok_or_else(|| Fault::NoSide(quote(token)))? {
                    "" => Some(0),
                    turn => whole(turn.strip_prefix('-').unwrap_or(turn)).filter(|&turn| turn < 6),
                };
            Ok(Spot::Lane(Lane {
                number,
                side_b: rest.starts_with('B'),
                turn: turn.ok_or_else(|| Fault::BadTurn(quote(token)))?,
            }))
        }
        _ => Err(Fault::Unknown(quote(token))),
    }
}

impl FromStr for Galaxy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Galaxy, Fault> {
        let is_gap =
            |letter: char| letter.is_whitespace() || ",;\"`[]\u{feff}\u{200b}".contains(letter);
        let text = text.trim_matches(is_gap);
        let braced = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let mut tokens = braced
            .map_or(text, |(_, rest)| rest)
            .split(is_gap)
            .filter(|token| !token.is_empty())
            .peekable();
        let centre = match braced {
            Some((centre, _)) if centre.trim().is_empty() => {
                return Err(Fault::Unknown("{}".into()));
            }
            Some((centre, _)) => spot(centre.trim())?,
            None if text.is_empty() => return Err(Fault::Empty),
            None => MECATOL,
        };
        tokens.next_if(|token| braced.is_none() && spot(token) == Ok(MECATOL));
        let mut galaxy = Galaxy { spots: vec![centre] };
        for token in tokens {
            let spot = spot(token)?;
            if spot.number().is_some_and(|number| galaxy.position_of(number).is_some()) {
                return Err(Fault::Repeated(quote(token)));
            } else if galaxy.spots.len() == Galaxy::MAX_POSITIONS {
                return Err(Fault::TooMany(quote(token)));
            }
            galaxy.spots.push(spot);
        }
        Ok(galaxy)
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
        let spots = spots
            .filter(|spots| spots.len() <= Galaxy::MAX_POSITIONS)
            .ok_or("not a stored galaxy")?;
        Ok(Galaxy { spots })
    }
}
