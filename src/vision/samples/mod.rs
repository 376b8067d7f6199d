//! Made-up sheets and photos of them, for tests and benchmarks. None is of the printed game.

mod camera;
mod hand;
mod paint;
mod sheet;

pub use camera::photograph;
pub use hand::Hand;
#[cfg(test)]
pub use sheet::KINDS;
pub use sheet::{Arrangement, Sample};

use super::geometry::Point;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// From 0 to 255.
pub type Colour = [f32; 3];

pub struct Luck(ChaCha8Rng);

impl Luck {
    pub fn new(seed: u64) -> Luck {
        Luck(ChaCha8Rng::seed_from_u64(seed))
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

    /// Up to `reach` off in each direction.
    pub fn near(&mut self, at: Point, reach: f32) -> Point {
        at.map(|it| it + self.within(-reach, reach))
    }
}
