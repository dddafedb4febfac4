//! The three stars of a stage.

/// Which of a stage's stars have been earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stars {
    /// The stage was won.
    pub goal: bool,
    /// Each of the stage's [`feats`](crate::Stage::feats) was met in a try that won.
    pub feats: [bool; 2],
}

impl Stars {
    /// How many stars have been earned, from 0 to 3.
    pub fn count(self) -> usize {
        self.to_array().into_iter().filter(|&is_earned| is_earned).count()
    }

    /// The stars that `self` or `other` has. A stage keeps each star, whichever try earned it.
    #[doc(hidden)]
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        Self {
            goal: self.goal || other.goal,
            feats: [self.feats[0] || other.feats[0], self.feats[1] || other.feats[1]],
        }
    }

    /// The goal's star, and then each feat's.
    #[doc(hidden)]
    pub fn to_array(self) -> [bool; 3] {
        [self.goal, self.feats[0], self.feats[1]]
    }

    /// The opposite of [`to_array`](Self::to_array).
    #[doc(hidden)]
    pub fn from_array([goal, first, second]: [bool; 3]) -> Self {
        Self { goal, feats: [first, second] }
    }
}
