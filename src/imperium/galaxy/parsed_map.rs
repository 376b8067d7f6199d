//! Map strings as other tools write them. They agree on tiles, and differ on what `0` means.

use super::notation::{self, Fault, Token};
use super::{Galaxy, Spot, hex, layouts};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

const MOST_PLAYERS: usize = 8;
/// The number of positions in the centre and three rings.
const THREE_RINGS: usize = 37;

/// What a string left unsaid, and no known layout settles.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Each of these positions is read as a home, and may be a hole.
    Homes(Vec<usize>),
    /// A whole board has no homes, so its tiles may have moved up into their places.
    NoHomes,
    /// The `0` at this position has only hyperlanes round it, and is read as a hole.
    Enclosed(usize),
    /// No hyperlane has a rotation.
    Turns,
}

/// The galaxy in a typed or pasted map string, with what had to be guessed.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedMap {
    pub galaxy: Galaxy,
    pub doubts: Vec<Doubt>,
}

/// The map string itself, out of a link's query or from behind a label.
fn unwrapped(text: &str) -> String {
    let values = text.split(['?', '&', '#']).filter_map(|part| Some(part.split_once('=')?.1));
    let decoded =
        values.map(|value| percent_decode_str(value).decode_utf8_lossy().replace('+', " "));
    let longest = decoded.max_by_key(|value| value.split(notation::is_gap).count());
    let is_label = |label: &str| {
        label.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() > 1)
    };
    longest.unwrap_or_else(|| match text.split_once(':') {
        Some((label, rest)) if is_label(label) => rest.trim_start_matches('*').into(),
        _ => text.into(),
    })
}

/// Whether what was typed can stand where a layout has `wanted`. `None` was left off the end.
fn fits(typed: Option<Token>, wanted: Spot) -> bool {
    let Some(Token { spot, vague }) = typed else {
        return matches!(wanted, Spot::Home | Spot::Nothing);
    };
    match wanted {
        Spot::Home => spot.is_home() || spot.is_later_tile(),
        Spot::Nothing => spot == Spot::Nothing || (spot == Spot::Home && vague),
        Spot::Lane(_) => matches!(spot, Spot::Lane(_)),
        Spot::Open | Spot::System(_) => spot.is_system() && !spot.is_home(),
    }
}

/// The board of the layout that the tokens follow, in whichever of six turns it was written.
fn known_board(tokens: &[Token]) -> Option<Galaxy> {
    let turned = layouts().iter().flat_map(|layout| (0..6).map(|turn| layout.board().turned(turn)));
    turned.into_iter().find(|board| {
        (0..Galaxy::MAX_POSITIONS).all(|at| fits(tokens.get(at).copied(), board.spot(at)))
    })
}

impl Galaxy {
    /// The whole board, turned clockwise by some sixths.
    fn turned(&self, sixths: u8) -> Galaxy {
        let mut spots = vec![Spot::Nothing; Galaxy::MAX_POSITIONS];
        for (position, mut spot) in self.spots() {
            if let Spot::Lane(lane) = &mut spot {
                lane.turn = (lane.turn + sixths) % 6;
            }
            spots[hex::turned(position, sixths.into())] = spot;
        }
        Galaxy { spots }
    }

    fn is_enclosed_by_lanes(&self, position: usize) -> bool {
        let around = Vec::from_iter(
            (0..6).filter_map(|edge| hex::across(position, edge)).map(|next| self.spot(next)),
        );
        around.iter().any(|spot| matches!(spot, Spot::Lane(_)))
            && !around.iter().any(|spot| spot.is_system())
    }

    /// Whether there are more homes than players can be, or two that touch.
    fn has_unlikely_homes(&self) -> bool {
        let homes = self.homes();
        let touch = |&home: &usize| {
            (0..6).filter_map(|edge| hex::across(home, edge)).any(|next| homes.contains(&next))
        };
        homes.len() > MOST_PLAYERS || homes.iter().any(touch)
    }
}

impl ParsedMap {
    /// Decides which positions are homes. `zeros` were written as a bare `0`, and so were the `holes`.
    fn settle_homes(&mut self, zeros: Vec<usize>, holes: Vec<usize>, board: Option<&Galaxy>) {
        let spots = &mut self.galaxy.spots;
        // Whoever writes `-1` or `?` has no other use for `0` than a home.
        let exact = spots.iter().any(|spot| matches!(spot, Spot::Nothing | Spot::Open));
        for at in holes {
            spots[at] = Spot::Nothing;
            self.doubts.push(Doubt::Enclosed(at));
        }
        if let Some(board) = board.filter(|_| !exact) {
            for at in zeros {
                spots[at] = board.spot(at);
            }
            let end = board.homes().into_iter().max().map_or(0, |last| last + 1);
            spots.extend((spots.len()..end).map(|at| board.spot(at)));
        } else if !exact && !zeros.is_empty() && self.galaxy.has_unlikely_homes() {
            self.doubts.push(Doubt::Homes(zeros));
        } else if self.galaxy.homes().is_empty() && self.galaxy.spots.len() > THREE_RINGS {
            self.doubts.push(Doubt::NoHomes);
        }
    }

    /// Takes each hyperlane's rotation from the layout, if that has the same tiles there.
    fn settle_turns(&mut self, lanes: &[usize], board: Option<&Galaxy>) {
        let face = |spot: Spot| match spot {
            Spot::Lane(lane) => Some((lane.number, lane.side_b)),
            _ => None,
        };
        let same = |board: &&Galaxy| {
            lanes.iter().all(|&at| face(board.spot(at)) == face(self.galaxy.spot(at)))
        };
        match board.filter(same) {
            Some(board) => {
                for &at in lanes {
                    self.galaxy.spots[at] = board.spot(at);
                }
            }
            None => self.doubts.push(Doubt::Turns),
        }
    }
}

impl FromStr for ParsedMap {
    type Err = Fault;

    fn from_str(text: &str) -> Result<ParsedMap, Fault> {
        let mut tokens = notation::tokens(&unwrapped(text))?;
        // Beside homes that are named, a `0` is a tile still to place.
        if tokens.iter().any(|token| token.spot == Spot::Home && !token.vague) {
            for token in tokens.iter_mut().filter(|token| token.spot == Spot::Home && token.vague) {
                token.spot = Spot::Open;
            }
        }
        let galaxy = Galaxy { spots: tokens.iter().map(|token| token.spot).collect() };
        let mut holes = Vec::new();
        if known_board(&tokens).is_none() {
            holes = galaxy.positions(|spot| spot == Spot::Home);
            holes.retain(|&at| tokens[at].vague && galaxy.is_enclosed_by_lanes(at));
        }
        // The layouts have a system there, and still tell what the rest of the string means.
        for &at in &holes {
            tokens[at].spot = Spot::Open;
        }
        let board = known_board(&tokens);
        let lanes = galaxy.positions(|spot| matches!(spot, Spot::Lane(_)));
        let mut zeros = galaxy.positions(|spot| spot == Spot::Home);
        zeros.retain(|&at| tokens[at].vague && !holes.contains(&at));
        let mut map = ParsedMap { galaxy, doubts: Vec::new() };
        map.settle_homes(zeros, holes, board.as_ref());
        if lanes.len() > 1 && lanes.iter().all(|&at| tokens[at].vague) {
            map.settle_turns(&lanes, board.as_ref());
        }
        Ok(map)
    }
}
