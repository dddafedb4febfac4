//! The extras that are chosen before a game.

use serde::{Deserialize, Serialize};
use walris_core::Side;

/// The choices on the Game Start screen. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Blocks fall faster as lines are cleared.
    pub rising_rate: bool,
    /// Some blocks are shapes other than bars.
    pub shapes: bool,
    /// Blocks can be rotated.
    pub rotation: bool,
    /// Two blocks fall at once, one for each side.
    pub two_players: bool,
    /// The game begins with mana, lines pay more of it, and the score has a top ten of its own.
    // Left out when off, so that other games' files stay as version 1 wrote them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub arcade: bool,
}

impl Options {
    /// The Arcade preset, for one player.
    pub const ARCADE: Self =
        Self { rising_rate: true, shapes: true, rotation: true, two_players: false, arcade: true };

    /// The sides that play. A single player is [`Side::Left`].
    pub fn players(self) -> &'static [Side] {
        if self.two_players { &Side::BOTH } else { &[Side::Left] }
    }
}
