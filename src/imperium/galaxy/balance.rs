//! A whole galaxy from a seed. The search swaps tiles, on the board and with unused ones of the
//! same back, and at first accepts swaps that make things a little worse. It uses whole numbers
//! only, so a seed gives the same galaxy on every machine.

use super::shares::{WHOLE, worth};
use super::{Galaxy, Layout, Spot, clashes};
use crate::imperium::Stream;
use crate::imperium::catalog::Tile;
use crate::journal::Chance;

const SWAPS: i64 = 30_000;
/// How much worse the first swap may make the cost. The allowance falls to nothing.
const FIRST_ALLOWANCE: i64 = 8 * WHOLE * WHOLE;
/// More than any unevenness, so that no balance is bought with a clash.
const CLASH: i64 = 1 << 44;

/// What the cost of an arrangement depends on. Tiles are counted by their open position.
struct Scales {
    homes: usize,
    claims: Vec<Vec<(usize, i64)>>,
    pairs: Vec<[usize; 2]>,
}

impl Scales {
    /// The clashes, and the squared differences between every two homes' shares.
    fn cost(&self, tiles: &[(&Tile, [i64; 2])]) -> i64 {
        let mut shares = vec![[0; 2]; self.homes];
        for (claims, (_, [resources, influence])) in self.claims.iter().zip(tiles) {
            for &(home, part) in claims {
                shares[home] =
                    [shares[home][0] + resources * part, shares[home][1] + influence * part];
            }
        }
        let unevenness = |value: usize| {
            let (sum, squares) = shares.iter().fold((0, 0), |(sum, squares), share| {
                (sum + share[value], squares + share[value].pow(2))
            });
            self.homes as i64 * squares - sum * sum
        };
        let clashing = self
            .pairs
            .iter()
            .filter(|&&[one, other]| clashes(tiles[one].0, tiles[other].0).next().is_some());
        CLASH * clashing.count() as i64 + unevenness(0) + unevenness(1)
    }
}

impl Layout {
    /// It has as many blue and red tiles as a deal.
    pub fn generate(&self, prophecy: bool, seed: u64) -> Galaxy {
        let (mut galaxy, deal, mut chance) =
            (self.board(), self.deal(prophecy, seed), Chance::new(seed, Stream::Search));
        let open: Vec<usize> = galaxy
            .spots()
            .filter(|(_, spot)| *spot == Spot::Open)
            .map(|(position, _)| position)
            .collect();
        let (claims, index) =
            (galaxy.claims(), |position: usize| open.iter().position(|&other| other == position));
        let scales = Scales {
            homes: self.players,
            claims: open.iter().map(|&position| claims[position].clone()).collect(),
            pairs: galaxy
                .pairs()
                .into_iter()
                .filter_map(|[one, other]| Some([index(one)?, index(other)?]))
                .collect(),
        };
        // Those beyond the open positions are unused.
        let dealt = chance.shuffled(deal.hands.concat().into_iter().chain(deal.speaker));
        let mut tiles: Vec<(&Tile, [i64; 2])> =
            dealt.into_iter().chain(deal.unused).map(|tile| (tile, worth(tile))).collect();
        let mut cost = scales.cost(&tiles);
        let mut best = (cost, tiles.clone());
        for swaps_left in (0..SWAPS).rev() {
            let (one, other) = (chance.below(open.len()), chance.below(tiles.len()));
            if other >= open.len() && tiles[one].0.back != tiles[other].0.back {
                continue;
            }
            tiles.swap(one, other);
            match scales.cost(&tiles) {
                new if new > cost + FIRST_ALLOWANCE * swaps_left / SWAPS => tiles.swap(one, other),
                new => cost = new,
            }
            if cost < best.0 {
                best = (cost, tiles.clone());
            }
            if cost == 0 {
                break;
            }
        }
        open.into_iter()
            .zip(best.1)
            .for_each(|(position, (tile, _))| galaxy.spots[position] = Spot::System(tile.number));
        galaxy
    }
}
