//! How the players want every game to look and sound.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Bounded;

/// The options' part of `settings.ron`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The effects' volume, in percent.
    pub sound: Bounded<0, 100>,
    /// The music's volume, in percent.
    pub music: Bounded<0, 100>,
    /// Silences both, and keeps their volumes.
    pub muted: bool,
    /// The program's window fills the screen.
    pub full_screen: bool,
    /// Uses the theme's second palette.
    pub colour_blind: bool,
    /// Tiles show their speed as a number.
    pub speed_digits: bool,
    /// Nothing slides, scatters or flashes.
    pub reduced_motion: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            sound: Bounded::new(80),
            music: Bounded::new(60),
            muted: false,
            full_screen: false,
            colour_blind: false,
            speed_digits: false,
            reduced_motion: false,
        }
    }
}
