//! The worlds that stages are set in.

use bevy::prelude::*;

use crate::{Drawing, Tint, art};

/// How one world of stages looks.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    /// Broken columns under a golden sky.
    Ruins,
    /// A lighthouse and a boat, in green.
    Bay,
    /// Violet spires.
    Crystals,
    /// Indigo cliffs on both sides.
    Fjord,
    /// Red clouds and lightning.
    Storm,
}

impl Scenery {
    /// In the order of the worlds.
    pub const ALL: [Self; 5] = [Self::Ruins, Self::Bay, Self::Crystals, Self::Fjord, Self::Storm];

    /// The name of its part in the art.
    fn part(self) -> &'static str {
        match self {
            Self::Ruins => "ruins",
            Self::Bay => "bay",
            Self::Crystals => "crystals",
            Self::Fjord => "fjord",
            Self::Storm => "storm",
        }
    }

    /// Its colour. None is a player's amber or blue.
    pub fn tint(self) -> Tint {
        Tint::Hue(match self {
            Self::Ruins => 2,
            Self::Bay => 3,
            Self::Crystals => 6,
            Self::Fjord => 5,
            Self::Storm => 0,
        })
    }

    /// A small square picture of it.
    pub fn emblem(self) -> Drawing {
        Drawing::new(art::JOURNEY, self.part(), self.tint())
    }

    /// What stands behind its boards.
    #[cfg(feature = "sprites")]
    pub(crate) fn horizon(self, tint: Tint) -> Drawing {
        Drawing::new(art::HORIZONS, self.part(), tint)
    }
}
