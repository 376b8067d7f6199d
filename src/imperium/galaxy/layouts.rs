//! The boards for each number of players, and dealing their tiles.

use super::{Galaxy, Lane};
use crate::imperium::Stream;
use crate::imperium::catalog::{Back, Tile, catalog, embedded};
use crate::journal::Chance;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Boards {
    lanes: Vec<LaneTile>,
    layouts: Vec<Layout>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LaneTile {
    number: u8,
    sides: [Vec<[u8; 2]>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Kind {
    Standard,
    Hyperlanes,
    Large,
    Alternate,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub players: usize,
    pub kind: Kind,
    /// The blue and the red tiles that each player is dealt.
    each: [usize; 2],
    /// The blue and the red tiles that the Speaker first places beside Mecatol Rex.
    speaker: [usize; 2],
    /// A map string. It is parsed later, since that needs the hyperlane tiles from the same file.
    board: String,
}

fn boards() -> &'static Boards {
    static BOARDS: LazyLock<Boards> =
        LazyLock::new(|| embedded(include_str!("../../../assets/imperium/boards.ron")));
    &BOARDS
}

pub fn layouts() -> &'static [Layout] {
    &boards().layouts
}

/// Each hyperlane tile, on side A and not turned.
pub fn lanes() -> impl Iterator<Item = Lane> {
    boards().lanes.iter().map(|tile| Lane { number: tile.number, side_b: false, turn: 0 })
}

/// The edges that a side of a hyperlane tile joins, before it is turned.
pub(super) fn joins(number: u8, side_b: bool) -> Option<&'static [[u8; 2]]> {
    let tile = boards().lanes.iter().find(|tile| tile.number == number)?;
    Some(&tile.sides[usize::from(side_b)])
}

#[derive(Clone)]
pub struct Deal {
    pub hands: Vec<Vec<&'static Tile>>,
    pub speaker: Vec<&'static Tile>,
    pub(super) unused: Vec<&'static Tile>,
}

impl Layout {
    pub fn needs_prophecy(&self) -> bool {
        self.players > 6 || self.kind != Kind::Standard
    }

    /// The board with its homes and hyperlanes, and every other tile still to place.
    pub fn board(&self) -> Galaxy {
        self.board.parse().expect("the embedded data is tested")
    }

    pub fn deal(&self, prophecy: bool, seed: u64) -> Deal {
        let mut chance = Chance::new(seed, Stream::Tiles);
        let prophecy = prophecy || self.needs_prophecy();
        let in_game = || catalog().tiles.iter().filter(|tile| prophecy || !tile.prophecy);
        let pile = |back| chance.shuffled(in_game().filter(|tile| tile.back == back));
        let [mut blue, mut red] = [Back::Blue, Back::Red].map(pile);
        let mut draw = |[blues, reds]: [usize; 2]| {
            let mut hand: Vec<&Tile> = blue.drain(..blues).chain(red.drain(..reds)).collect();
            hand.sort_by_key(|tile| (tile.back == Back::Red, tile.number));
            hand
        };
        let hands = (0..self.players).map(|_| draw(self.each)).collect();
        let speaker = draw(self.speaker);
        Deal { hands, speaker, unused: [blue, red].concat() }
    }
}
