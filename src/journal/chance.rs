//! Chance. Each deck and each roll has its own stream of the game's seed, so that undo never
//! rerolls and nothing a table does changes what comes later.
//!
//! A seed must deal the same game in every release. So the stream numbers never change, and only
//! the raw ChaCha8 output is used: `rand`'s own sampling may change between versions.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64, stream: impl Into<u64>) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream.into());
        Chance(rng)
    }

    /// A number from 0 up to `bound`, exclusive. The bias is below `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffled<T>(&mut self, cards: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut cards: Vec<T> = cards.into_iter().collect();
        for last in (1..cards.len()).rev() {
            cards.swap(last, self.below(last + 1));
        }
        cards
    }
}
