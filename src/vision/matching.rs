//! Where a blank sheet lies in a photo, by the features that the two have in common.
//!
//! Most pairs of features are wrong, since a sheet repeats its icons and has other things beside it.
//! RANSAC finds the perspective that most pairs agree on.

use super::features::{Feature, LENGTH};
use super::geometry::{Point, distance};
use super::homography::Homography;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use std::f32::consts::TAU;

/// A feature is paired if its best likeness is this much nearer than its next best.
const DISTINCT: f32 = 0.9;
/// How many of the clearest pairs each start a search, and how many guesses each search makes.
const STARTS: usize = 60;
const GUESSES: usize = 12;
/// Pairs go together if their angles and their scales differ by less than these, and each is within
/// that share of their distance from where the other expects it. Wider limits allow more tilt.
const MOST_TURN: f32 = 0.6;
const MOST_STRETCH: f32 = 1.8;
const MOST_STRAY: f32 = 0.4;
/// In fractions of the photo's width: how near a pair must come in each pass, to agree.
const TOLERANCES: [f32; 4] = [0.012, 0.012, 0.008, 0.005];
/// Fewer pairs than this may agree by chance.
const LEAST_AGREEING: usize = 12;

/// A feature of the blank, and one of the photo that looks like it.
#[derive(Clone, Copy)]
struct Pair {
    printed: Point,
    seen: Point,
    /// How the photo's is turned and enlarged against the blank's.
    turn: f32,
    scale: f32,
}

impl Pair {
    fn goes_with(&self, other: &Pair) -> bool {
        let turn = (self.turn - other.turn).rem_euclid(TAU);
        if turn.min(TAU - turn) > MOST_TURN
            || (self.scale / other.scale).max(other.scale / self.scale) > MOST_STRETCH
        {
            return false;
        }
        let (sin, cos) = self.turn.sin_cos();
        let [x, y] = [0, 1].map(|axis| self.scale * (other.printed[axis] - self.printed[axis]));
        let expected = [self.seen[0] + cos * x - sin * y, self.seen[1] + sin * x + cos * y];
        distance(expected, other.seen) < MOST_STRAY * distance(expected, self.seen)
    }

    fn agrees(&self, perspective: &Homography, tolerance: f32) -> bool {
        let [x, y] = perspective.apply(self.printed);
        (x - self.seen[0]).powi(2) + (y - self.seen[1]).powi(2) < tolerance * tolerance
    }
}

pub struct Fit {
    /// From the blank to the photo, in fractions of their widths.
    pub perspective: Homography,
    /// How many pairs agree on it.
    pub agreeing: usize,
}

/// The pairs of features that look alike, the clearest first. Each of the photo's features is
/// looked for on the blank, so that a second copy of the sheet in the photo does no harm.
fn pairs(blank: &[Feature], photo: &[Feature]) -> Vec<Pair> {
    let mut found = Vec::new();
    for seen in photo {
        let (mut best, mut next, mut nearest) = (0, 0, None);
        for printed in blank {
            let likeness = seen.likeness(printed);
            if likeness > best {
                (next, best, nearest) = (best, likeness, Some(printed));
            } else {
                next = next.max(likeness);
            }
        }
        let gap = |likeness: i32| (LENGTH * LENGTH - likeness as f32).max(1.0).sqrt();
        let ratio = gap(best) / gap(next);
        if let Some(printed) = nearest.filter(|_| ratio < DISTINCT) {
            found.push((
                ratio,
                Pair {
                    printed: printed.at,
                    seen: seen.at,
                    turn: seen.angle - printed.angle,
                    scale: seen.size / printed.size,
                },
            ));
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    // A place counts once, however many directions it was described in.
    let mut pairs: Vec<Pair> = Vec::new();
    for (_, pair) in found {
        if pairs.iter().all(|other| other.seen != pair.seen) {
            pairs.push(pair);
        }
    }
    pairs
}

fn fitted<'a>(pairs: impl Iterator<Item = &'a Pair>) -> Option<Homography> {
    Homography::fitted(pairs.map(|pair| (pair.printed, pair.seen)))
}

fn best_fit(pairs: &[Pair]) -> Option<Fit> {
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    let mut best: Option<Fit> = None;
    for start in pairs.iter().take(STARTS) {
        let near = Vec::from_iter(pairs.iter().filter(|pair| start.goes_with(pair)));
        if near.len() < LEAST_AGREEING / 2 {
            continue;
        }
        let guesses =
            (0..GUESSES).filter_map(|_| fitted(near.sample(random, 3).copied().chain([start])));
        let guess = guesses.max_by_key(|guess| {
            near.iter().filter(|pair| pair.agrees(guess, TOLERANCES[0])).count()
        });
        // Each pass takes in the pairs that the last one has brought within reach.
        let mut perspective = guess;
        for tolerance in TOLERANCES {
            perspective = perspective
                .and_then(|last| fitted(pairs.iter().filter(|pair| pair.agrees(&last, tolerance))));
        }
        let Some(perspective) = perspective else { continue };
        let agreeing = pairs.iter().filter(|pair| pair.agrees(&perspective, TOLERANCES[3])).count();
        if agreeing >= LEAST_AGREEING && best.as_ref().is_none_or(|best| agreeing > best.agreeing) {
            best = Some(Fit { perspective, agreeing });
        }
    }
    best
}

/// The best fit, and then the best of what is left, which may be a neighbor's copy of the sheet.
pub fn fits(blank: &[Feature], photo: &[Feature]) -> Vec<Fit> {
    let mut pairs = pairs(blank, photo);
    let Some(first) = best_fit(&pairs) else { return Vec::new() };
    pairs.retain(|pair| !pair.agrees(&first.perspective, 3.0 * TOLERANCES[0]));
    [first].into_iter().chain(best_fit(&pairs)).collect()
}
