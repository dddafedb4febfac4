//! How the game grows from round to round.

use serde::{Deserialize, Serialize};

use super::Size;

const ROUNDS_A_LEVEL: u32 = 5;
const MOST_MONSTERS: u32 = 10;

/// What a level adds to the game. It stays for all later levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// From level 2, monsters now and then change their strength.
    Metamorphs = 2,
    /// From level 3, stretches of platform cannot be dug.
    Rock,
    /// From level 4, some eggs hatch unless they are smashed in time.
    RipeEggs,
    /// From level 5, some monsters jump a hole that is only one column wide.
    Leapers,
}

/// A round's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Round(pub u32);

impl Round {
    pub fn level(self) -> u32 {
        self.0.div_ceil(ROUNDS_A_LEVEL)
    }

    pub fn has(self, feature: Feature) -> bool {
        self.level() >= feature as u32
    }

    /// The feature that is first seen in this round.
    pub(crate) fn new_feature(self) -> Option<Feature> {
        let all = [Feature::Metamorphs, Feature::Rock, Feature::RipeEggs, Feature::Leapers];
        all.into_iter().find(|&feature| self.has(feature) && !Self(self.0 - 1).has(feature))
    }

    /// How many eggs the round has, where there is room.
    pub fn eggs(self) -> usize {
        (self.0 as usize).saturating_mul(2).saturating_add(8)
    }

    /// The strengths of the round's monsters, strongest first. They add up to the round's number,
    /// except that none is too strong to be killed.
    pub fn strengths(self, size: Size) -> Vec<u16> {
        let count = (self.0.saturating_add(4) / 3).min(MOST_MONSTERS);
        let mut strengths = Vec::new();
        for index in 0..count {
            let share = self.0 / count + u32::from(index < self.0 % count);
            strengths.push(share.min(size.most_strength().into()) as u16);
        }
        strengths
    }
}
