//! A whole galaxy from a seed. The search swaps tiles, on the board and with unused ones of the
//! same back, and at first accepts swaps that make things a little worse. It uses whole numbers
//! only, so a seed gives the same galaxy on every machine.

use super::shares::{WHOLE, worth};
use super::{Galaxy, Layout, Spot, clashes};
use crate::imperium::Stream;
use crate::imperium::catalog::{Back, Tile, catalog};
use crate::journal::Chance;

const SWAPS: i64 = 30_000;
/// How much worse the first swap may make the cost. The allowance falls to nothing.
const FIRST_ALLOWANCE: i64 = 8 * WHOLE * WHOLE;
/// The cost of a clash. It is more than any unevenness, so that no balance is bought with one.
const CLASH: i64 = 1 << 44;

/// What the user asks of a generated galaxy.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub prophecy: bool,
    /// Both legendary planets are on the board. That needs the expansion.
    pub legendaries: bool,
    /// Tiles that stay at their positions.
    pub locked: Vec<(usize, u8)>,
}

pub(super) fn is_legendary(tile: &Tile) -> bool {
    tile.planets.iter().any(|planet| planet.legendary)
}

/// The blue and red tiles, with what each is worth. The first `placed` lie on the open positions.
struct Pool {
    tiles: Vec<(&'static Tile, [i64; 2])>,
    placed: usize,
    /// The numbers of the tiles that must stay on the board.
    wanted: Vec<u8>,
}

impl Pool {
    /// Puts a tile on the board, in place of one with the same back, and returns its index.
    fn bring(&mut self, tile: &'static Tile) -> usize {
        self.wanted.push(tile.number);
        let found = self.tiles.iter().position(|(other, _)| other.number == tile.number);
        let index = found.unwrap_or_else(|| {
            self.tiles.push((tile, worth(tile)));
            self.tiles.len() - 1
        });
        let spare = (0..self.placed)
            .filter(|&other| !self.wanted.contains(&self.tiles[other].0.number))
            .min_by_key(|&other| self.tiles[other].0.back != tile.back)
            .filter(|_| index >= self.placed)
            .unwrap_or(index);
        self.tiles.swap(index, spare);
        spare
    }

    /// Whether the tile on the board at `one` may change places with that at `other`.
    fn may_swap(&self, one: usize, other: usize) -> bool {
        let (leaving, coming) = (self.tiles[one].0, self.tiles[other].0);
        other < self.placed
            || (leaving.back == coming.back && !self.wanted.contains(&leaving.number))
    }
}

/// What the cost of an arrangement depends on. Tiles are counted by their open position.
struct CostModel {
    homes: usize,
    claims: Vec<Vec<(usize, i64)>>,
    pairs: Vec<[usize; 2]>,
    beside_homes: Vec<usize>,
}

impl CostModel {
    /// The clashes, legendary planets beside a home among them, and the squared differences
    /// between every two homes' shares.
    fn cost(&self, tiles: &[(&Tile, [i64; 2])]) -> i64 {
        let mut shares = vec![[0; 2]; self.homes];
        for (claims, (_, [resources, influence])) in self.claims.iter().zip(tiles) {
            for &(home, part) in claims {
                let [home_resources, home_influence] = &mut shares[home];
                *home_resources += resources * part;
                *home_influence += influence * part;
            }
        }
        let unevenness = |value: usize| {
            let (sum, squares) = shares.iter().fold((0, 0), |(sum, squares), share| {
                (sum + share[value], squares + share[value].pow(2))
            });
            self.homes as i64 * squares - sum * sum
        };
        let clash = |&&[one, other]: &&[usize; 2]| clashes(tiles[one].0, tiles[other].0).next();
        let clashing = self.pairs.iter().filter(|pair| clash(pair).is_some());
        let favoured = self.beside_homes.iter().filter(|&&index| is_legendary(tiles[index].0));
        CLASH * (clashing.count() + favoured.count()) as i64 + unevenness(0) + unevenness(1)
    }
}

impl Layout {
    /// Whether a generated galaxy can keep that tile at that position.
    pub fn can_lock(&self, position: usize, tile: &Tile) -> bool {
        self.board().spot(position) == Spot::Open && matches!(tile.back, Back::Blue | Back::Red)
    }

    /// Builds a balanced galaxy. It has as many blue and red tiles as a deal, unless more of one
    /// back are locked.
    pub fn generate(&self, wishes: &Wishes, seed: u64) -> Galaxy {
        let prophecy = wishes.prophecy || wishes.legendaries;
        let mut galaxy = self.board();
        let deal = self.deal(prophecy, seed);
        let mut chance = Chance::new(seed, Stream::Search);
        let open = galaxy.positions(|spot| spot == Spot::Open);
        let claims = galaxy.claims();
        let index = |position: usize| open.iter().position(|&other| other == position);
        let indices = |[one, other]: [usize; 2]| Some([index(one)?, index(other)?]);
        let beside_homes = galaxy.homes().into_iter().flat_map(|home| galaxy.neighbours(home));
        let model = CostModel {
            homes: self.players,
            claims: open.iter().map(|&position| claims[position].clone()).collect(),
            pairs: galaxy.pairs().into_iter().filter_map(indices).collect(),
            beside_homes: beside_homes.filter_map(index).collect(),
        };
        let dealt = chance.shuffled(deal.hands.concat().into_iter().chain(deal.speaker));
        let tiles = dealt.into_iter().chain(deal.unused).map(|tile| (tile, worth(tile))).collect();
        let mut pool = Pool { tiles, placed: open.len(), wanted: Vec::new() };
        let mut fixed = Vec::new();
        for &(position, number) in &wishes.locked {
            if let Some((place, tile)) = index(position).zip(catalog().tile(number)) {
                let from = pool.bring(tile);
                pool.tiles.swap(from, place);
                fixed.push(place);
            }
        }
        let legendaries =
            pool.tiles.iter().map(|(tile, _)| *tile).filter(|tile| is_legendary(tile));
        for tile in Vec::from_iter(legendaries.filter(|_| wishes.legendaries)) {
            pool.bring(tile);
        }
        let mut cost = model.cost(&pool.tiles);
        let mut best_cost = cost;
        let mut best_tiles = pool.tiles.clone();
        for swaps_left in (0..SWAPS).rev() {
            let (one, other) = (chance.below(open.len()), chance.below(pool.tiles.len()));
            if fixed.contains(&one) || fixed.contains(&other) || !pool.may_swap(one, other) {
                continue;
            }
            let tiles = &mut pool.tiles;
            tiles.swap(one, other);
            match model.cost(tiles) {
                new if new > cost + FIRST_ALLOWANCE * swaps_left / SWAPS => tiles.swap(one, other),
                new => cost = new,
            }
            if cost < best_cost {
                best_cost = cost;
                best_tiles.clone_from(tiles);
            }
            if cost == 0 {
                break;
            }
        }
        for (position, (tile, _)) in open.into_iter().zip(best_tiles) {
            galaxy.spots[position] = Spot::System(tile.number);
        }
        galaxy
    }
}
