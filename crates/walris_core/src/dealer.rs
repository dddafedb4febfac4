//! Which pattern comes next. What a seed gives here must never change: scripts depend on it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{PerSide, Setup, Side};

/// One side's stream of pattern numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    side: Side,
    rng: Xoshiro256PlusPlus,
    /// How many patterns have been picked, which is the position in a setup's fixed deal.
    dealt: usize,
    /// The number of the pattern that the side launches next.
    next: usize,
}

impl Dealer {
    /// A stream for each side, so that one player's pace never changes the other's patterns.
    pub fn for_both_sides(setup: &Setup, seed: u64) -> PerSide<Self> {
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        PerSide::from_fn(|side| {
            let rng = Xoshiro256PlusPlus::seed_from_u64(seeds.next_u64());
            let mut dealer = Self { side, rng, dealt: 0, next: 0 };
            dealer.advance(setup);
            dealer
        })
    }

    pub fn next(&self) -> usize {
        self.next
    }

    /// Picks the next pattern.
    pub fn advance(&mut self, setup: &Setup) {
        self.next = match setup.deal_for(self.side) {
            Some(deal) => deal[self.dealt % deal.len()],
            None => self.random_below(setup.repertoire().patterns().len() as u64) as usize,
        };
        self.dealt += 1;
    }

    /// A uniform number from 0 to `count - 1`. What `rand`'s own ranges give may change between
    /// its releases, so they are not used.
    fn random_below(&mut self, count: u64) -> u64 {
        let whole_rounds = u64::MAX - u64::MAX % count;
        loop {
            let draw = self.rng.next_u64();
            if draw < whole_rounds {
                return draw % count;
            }
        }
    }
}

/// The seed of the game after this one, unrelated to either side's stream.
pub(crate) fn fresh_seed(seed: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(!seed).next_u64()
}
