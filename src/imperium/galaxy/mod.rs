//! The board: which tile lies where, and what is adjacent. Position 0 is the centre, and the
//! rings run outward, each clockwise from the top.

mod balance;
pub mod hex;
mod layouts;
mod notation;
mod parsed_map;
mod shares;
#[cfg(test)]
mod tests;

pub use balance::Wishes;
pub use layouts::{Deal, Kind, Layout, lanes, layouts};
pub use notation::Fault;
pub use parsed_map::{Doubt, ParsedMap};

use super::catalog::{Back, Tile, Wormhole, catalog};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The systems of a later expansion. What is on them is unknown.
const LATER_TILES: RangeInclusive<u8> = 92..=118;

/// A hyperlane tile as it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub number: u8,
    pub side_b: bool,
    /// How far it is turned clockwise, in sixths.
    pub turn: u8,
}

impl Lane {
    /// The pairs of edges that it joins.
    pub fn joins(self) -> Vec<[usize; 2]> {
        let printed = layouts::joins(self.number, self.side_b).unwrap_or_default();
        printed.iter().map(|edges| edges.map(|edge| usize::from(edge + self.turn) % 6)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Nothing,
    /// A system is yet to be placed here.
    Open,
    Home,
    System(u8),
    Lane(Lane),
}

impl Spot {
    pub fn tile(self) -> Option<&'static Tile> {
        if let Spot::System(number) = self { catalog().tile(number) } else { None }
    }

    pub fn is_system(self) -> bool {
        matches!(self, Spot::Open | Spot::Home | Spot::System(_))
    }

    /// Whether no other tile could stand in for it, as one can for a hyperlane or empty space.
    fn is_unique(self) -> bool {
        let is_empty = |tile: &Tile| {
            tile.planets.is_empty()
                && tile.anomaly.is_none()
                && tile.open_wormholes(true).count() == 0
        };
        matches!(self, Spot::System(_)) && !self.tile().is_some_and(is_empty)
    }

    fn is_later_tile(self) -> bool {
        matches!(self, Spot::System(number) if LATER_TILES.contains(&number))
    }

    fn is_home(self) -> bool {
        let is_home = |tile: &Tile| tile.back == Back::Green && tile.number != Tile::CREUSS;
        self == Spot::Home || self.tile().is_some_and(is_home)
    }

    /// What is printed on the piece of cardboard.
    fn number(self) -> Option<u8> {
        match self {
            Spot::System(number) | Spot::Lane(Lane { number, .. }) => Some(number),
            _ => None,
        }
    }
}

/// Two positions that touch or share a hyperlane, and should not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub positions: [usize; 2],
    /// The wormhole that both have. Without one, both are anomalies.
    pub wormhole: Option<Wormhole>,
}

fn matching_wormhole(one: &Tile, other: &Tile, nexus_active: bool) -> Option<Wormhole> {
    one.open_wormholes(nexus_active)
        .find(|&hole| other.open_wormholes(nexus_active).any(|same| same == hole))
}

/// The reasons, as a [`Warning`] gives them, why two tiles should not be neighbours.
fn clashes(one: &Tile, other: &Tile) -> impl Iterator<Item = Option<Wormhole>> + use<> {
    let anomalies = (one.anomaly.is_some() && other.anomaly.is_some()).then_some(None);
    anomalies.into_iter().chain(matching_wormhole(one, other, false).map(Some))
}

/// A board, stored as its map string. Only hyperlanes and empty space can be in it twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Galaxy {
    spots: Vec<Spot>,
}

impl Galaxy {
    /// The number of positions in the centre and four rings.
    pub const MAX_POSITIONS: usize = 61;

    pub fn spot(&self, position: usize) -> Spot {
        self.spots.get(position).copied().unwrap_or(Spot::Nothing)
    }

    pub fn spots(&self) -> impl Iterator<Item = (usize, Spot)> + Clone {
        self.spots.iter().copied().enumerate()
    }

    /// The positions of the spots that are `wanted`, in order.
    fn positions(&self, wanted: impl Fn(Spot) -> bool) -> Vec<usize> {
        self.spots().filter(|&(_, spot)| wanted(spot)).map(|(position, _)| position).collect()
    }

    pub fn tiles(&self) -> impl Iterator<Item = &'static Tile> {
        self.spots.iter().filter_map(|spot| spot.tile())
    }

    pub fn position_of(&self, number: u8) -> Option<usize> {
        self.spots.iter().position(|spot| spot.number() == Some(number))
    }

    pub fn is_complete(&self) -> bool {
        !self.spots.contains(&Spot::Open)
    }

    pub fn needs_prophecy(&self) -> bool {
        self.tiles().any(|tile| tile.prophecy) || self.has_lanes()
    }

    fn has_lanes(&self) -> bool {
        self.spots.iter().any(|spot| matches!(spot, Spot::Lane(_)))
    }

    /// The tiles that it has more often than the box does.
    pub fn repeated_tiles(&self) -> BTreeSet<u8> {
        let numbered = self.spots().filter_map(|(position, spot)| Some((position, spot.number()?)));
        let repeated = numbered.filter(|&(at, number)| self.position_of(number) != Some(at));
        repeated.map(|(_, number)| number).collect()
    }

    /// The tiles of unknown content.
    pub fn later_tiles(&self) -> BTreeSet<u8> {
        let later = self.spots.iter().filter(|spot| spot.is_later_tile());
        later.filter_map(|spot| spot.number()).collect()
    }

    /// A tap on one of the positions that are a home or a hole. While all of them are homes, it
    /// makes that the only one.
    pub fn toggle_home(&mut self, position: usize, among: &[usize]) {
        if among.iter().all(|&other| self.spot(other) == Spot::Home) {
            for &other in among {
                self.put(other, Spot::Nothing);
            }
        }
        let is_home = self.spot(position) == Spot::Home;
        self.put(position, if is_home { Spot::Nothing } else { Spot::Home });
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        if one.max(other) < self.spots.len() {
            self.spots.swap(one, other);
        }
    }

    /// Fills a position. A tile that lies elsewhere changes places with what is there.
    pub fn put(&mut self, position: usize, spot: Spot) {
        let brought = spot.number().filter(|&number| self.spot(position).number() != Some(number));
        if let Some(elsewhere) = brought.and_then(|number| self.position_of(number)) {
            self.swap(position, elsewhere);
        }
        if let Some(there) = self.spots.get_mut(position) {
            *there = spot;
        }
    }

    /// The systems that touch a system, or share a hyperlane with it.
    fn neighbours(&self, position: usize) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        let mut walked = BTreeSet::new();
        let edges = (0..6).filter(|_| self.spot(position).is_system());
        let mut exits = Vec::from_iter(edges.map(|edge| (position, edge)));
        while let Some((from, edge)) = exits.pop() {
            let Some(next) = hex::across(from, edge).filter(|_| walked.insert((from, edge))) else {
                continue;
            };
            let entry = (edge + 3) % 6;
            match self.spot(next) {
                Spot::Lane(lane) => {
                    let entered = lane.joins().into_iter().filter(|ends| ends.contains(&entry));
                    exits.extend(entered.map(|[one, other]| (next, one + other - entry)));
                }
                spot if spot.is_system() && next != position => {
                    found.insert(next);
                }
                _ => {}
            }
        }
        found
    }

    /// The systems with a wormhole that matches one of that tile's.
    pub fn through_wormholes(&self, tile: &Tile, nexus_active: bool) -> Vec<usize> {
        let matches = |other: &Tile| {
            other.number != tile.number && matching_wormhole(tile, other, nexus_active).is_some()
        };
        self.positions(|spot| spot.tile().is_some_and(matches))
    }

    /// The systems that are adjacent by touch, hyperlane or wormhole.
    pub fn adjacent(&self, position: usize, nexus_active: bool) -> BTreeSet<usize> {
        let mut adjacent = self.neighbours(position);
        if let Some(tile) = self.spot(position).tile() {
            adjacent.extend(self.through_wormholes(tile, nexus_active));
        }
        adjacent
    }

    /// Each pair of neighbours, once.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for one in 0..self.spots.len() {
            pairs.extend(self.neighbours(one).range(one + 1..).map(|&other| [one, other]));
        }
        pairs
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for positions in self.pairs() {
            if let [Some(one), Some(other)] = positions.map(|position| self.spot(position).tile()) {
                warnings
                    .extend(clashes(one, other).map(|wormhole| Warning { positions, wormhole }));
            }
        }
        warnings
    }
}
