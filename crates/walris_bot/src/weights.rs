//! What makes one pile of tiles better than another.

mod pile;
mod term;

use std::ops::{Index, IndexMut};

pub(crate) use pile::Pile;
pub use term::Term;

/// What one of each [`Term`] costs. The bot steers for the area that costs least.
///
/// The defaults come from `examples/tune.rs`. Keep to their scale: the bot also has fixed costs,
/// such as that of getting in a person's way.
///
/// ```
/// use walris_bot::{Term, Weights};
///
/// let mut tidy = Weights::default();
/// tidy[Term::ClosedGaps] *= 2;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weights([i16; Term::ALL.len()]);

impl Weights {
    pub(crate) fn cost(&self, pile: &Pile) -> i64 {
        pile.counts().iter().zip(self.0).map(|(&count, weight)| count * i64::from(weight)).sum()
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self([364, -136, 446, 244, 518, 470, 91, 165, 8, 107, -59, 219, -42, 10, 5, 41])
    }
}

impl Index<Term> for Weights {
    type Output = i16;

    fn index(&self, term: Term) -> &i16 {
        &self.0[term as usize]
    }
}

impl IndexMut<Term> for Weights {
    fn index_mut(&mut self, term: Term) -> &mut i16 {
        &mut self.0[term as usize]
    }
}
