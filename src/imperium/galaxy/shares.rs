//! What each home can count on. A system belongs to the home that is the fewest steps away, by
//! touch and hyperlane, and ties share it evenly. Homes and Mecatol Rex belong to no share.

use super::Spot;
use super::{Galaxy, hex};
use crate::imperium::catalog::{Back, Tile};
use std::collections::VecDeque;

/// A whole system. Any number of tied homes up to eight divides it.
pub(super) const WHOLE: i64 = 840;
/// Homes with two tiles between them are close.
const CLOSE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub home: usize,
    pub resources: f64,
    pub influence: f64,
    /// The trade goods that it starts with, on a five-player board without hyperlanes.
    pub trade_goods: u8,
}

/// The resources and the influence that a tile adds to a share.
pub(super) fn worth(tile: &Tile) -> [i64; 2] {
    let planets =
        tile.planets.iter().filter(|_| tile.number != Tile::MECATOL && tile.back != Back::Green);
    planets.fold([0; 2], |[resources, influence], planet| {
        [resources + i64::from(planet.resources), influence + i64::from(planet.influence)]
    })
}

impl Galaxy {
    /// The positions of the homes, clockwise from the top.
    pub fn homes(&self) -> Vec<usize> {
        let bearing = |position: usize| {
            let [x, y] = hex::centre(position);
            x.atan2(-y).rem_euclid(std::f32::consts::TAU)
        };
        let mut homes = self.positions(Spot::is_home);
        homes.sort_by(|&one, &other| bearing(one).total_cmp(&bearing(other)));
        homes
    }

    /// For each home, the steps to each position that it can reach.
    fn distances(&self) -> Vec<Vec<Option<usize>>> {
        let neighbours: Vec<_> =
            self.spots().map(|(position, _)| self.neighbours(position)).collect();
        let from = |home: usize| {
            let mut steps = vec![None; neighbours.len()];
            let mut queue = VecDeque::from([(home, 0)]);
            while let Some((position, distance)) = queue.pop_front() {
                if steps[position].is_none() {
                    steps[position] = Some(distance);
                    queue.extend(neighbours[position].iter().map(|&next| (next, distance + 1)));
                }
            }
            steps
        };
        self.homes().into_iter().map(from).collect()
    }

    /// For each position, the homes that claim it, and how much of [`WHOLE`] each gets.
    pub(super) fn claims(&self) -> Vec<Vec<(usize, i64)>> {
        let distances = self.distances();
        let claim = |position: usize| {
            let least = distances.iter().filter_map(|steps| steps[position]).min();
            let is_nearest = |&home: &usize| least.is_some() && distances[home][position] == least;
            let nearest = Vec::from_iter((0..distances.len()).filter(is_nearest));
            nearest.iter().map(|&home| (home, WHOLE / nearest.len() as i64)).collect()
        };
        (0..self.spots.len()).map(claim).collect()
    }

    /// Of five players, the one who is close to two others gets 4 trade goods, and those two get 2.
    fn trade_goods(&self) -> Vec<u8> {
        let homes = self.homes();
        let distances = self.distances();
        let close = |steps: &Vec<Option<usize>>| {
            homes.iter().filter(|&&other| matches!(steps[other], Some(1..=CLOSE))).count() as u8
        };
        let counts: Vec<u8> = distances.iter().map(close).collect();
        let mut sorted = counts.clone();
        sorted.sort_unstable();
        let applies = sorted == [0, 0, 1, 1, 2] && !self.has_lanes();
        counts.into_iter().map(|count| if applies { 2 * count } else { 0 }).collect()
    }

    pub fn shares(&self) -> Vec<Share> {
        let homes = self.homes().into_iter().zip(self.trade_goods());
        let mut shares: Vec<Share> = homes
            .map(|(home, trade_goods)| Share { home, resources: 0.0, influence: 0.0, trade_goods })
            .collect();
        for (spot, claims) in self.spots.iter().zip(self.claims()) {
            for (home, part) in claims {
                let [resources, influence] = spot.tile().map_or([0; 2], worth);
                shares[home].resources += (resources * part) as f64 / WHOLE as f64;
                shares[home].influence += (influence * part) as f64 / WHOLE as f64;
            }
        }
        shares
    }
}
