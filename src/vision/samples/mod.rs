//! Made-up sheets and photos of them, for tests and benchmarks. None is of the printed game.

mod camera;
mod hand;
pub(super) mod paint;
mod sheet;

pub use camera::photograph;
pub use hand::Hand;
pub use sheet::{Arrangement, Sample};
#[cfg(test)]
pub use sheet::{KINDS, Rim};

use super::geometry::Point;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn within(&mut self, from: f32, to: f32) -> f32 {
        self.0.random_range(from..=to)
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.within(0.0, 1.0) < odds
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.0.random_range(0..from.len())]
    }

    /// A point that is up to `reach` from `at` along each axis.
    pub fn near(&mut self, at: Point, reach: f32) -> Point {
        at.map(|along| along + self.within(-reach, reach))
    }
}
