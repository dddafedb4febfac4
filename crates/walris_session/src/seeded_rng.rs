//! Seeded random numbers. What a seed gives here must never change: saves and replays depend on it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A stream of random numbers that is the same on every platform and in every release.
///
/// ```
/// let mut rng = walris_session::SeededRng::new(7);
/// assert_eq!([(); 6].map(|()| rng.below(100)), [5, 17, 71, 42, 96, 46]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `count - 1`. `rand`'s own ranges may change between its releases.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> u64::BITS) as usize
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
