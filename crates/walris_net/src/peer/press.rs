//! What one player can do in one frame.

use serde::{Deserialize, Serialize};
use walris_core::Steer;

/// One thing that a player does. It names no side, so nobody can steer a partner's shape.
///
/// On the wire it is one byte, and a byte that means nothing is `Nothing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum Press {
    /// What most frames hold, and what is predicted.
    #[default]
    Nothing,
    /// A person steers.
    Steer(Steer),
    /// A bot steers, which puts it in the game's crew.
    BotSteer(Steer),
    /// Raises the launch speed.
    LaunchSpeed,
    /// Pauses. It never resumes, so two who pause at once do not undo each other.
    Pause,
    /// Begins the count of three, or cuts it short.
    Resume,
    /// Ends the game for both. Its score stands.
    EndGame,
}

impl Press {
    /// A move waits for a tick of its own, and is never lost. The other presses act at once.
    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Steer(_) | Self::BotSteer(_) | Self::LaunchSpeed)
    }

    pub(crate) fn steer(self) -> Option<Steer> {
        match self {
            Self::Steer(steer) | Self::BotSteer(steer) => Some(steer),
            _ => None,
        }
    }
}

impl From<Press> for u8 {
    fn from(press: Press) -> Self {
        match press {
            Press::Nothing => 0,
            Press::Steer(steer) => 1 + steer as u8,
            Press::BotSteer(steer) => 6 + steer as u8,
            Press::LaunchSpeed => 11,
            Press::Pause => 12,
            Press::Resume => 13,
            Press::EndGame => 14,
        }
    }
}

impl From<u8> for Press {
    fn from(byte: u8) -> Self {
        match byte {
            1..=5 => Self::Steer(Steer::ALL[usize::from(byte - 1)]),
            6..=10 => Self::BotSteer(Steer::ALL[usize::from(byte - 6)]),
            11 => Self::LaunchSpeed,
            12 => Self::Pause,
            13 => Self::Resume,
            14 => Self::EndGame,
            _ => Self::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_one_press_or_nothing() {
        for byte in 0..=u8::MAX {
            assert_eq!(u8::from(Press::from(byte)), if byte <= 14 { byte } else { 0 });
        }
    }
}
