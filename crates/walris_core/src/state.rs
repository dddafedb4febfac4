//! The states of a game.

use std::fmt;

use crate::Function;

/// Whether time passes in a game, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
pub enum State {
    /// Ticks are played.
    Running,
    /// Waiting to be resumed. Every new game starts so.
    Paused,
    /// Paused, with the help showing.
    Help,
    /// The game has ended.
    Over,
}

impl State {
    /// The state that pause or help leads to. No other function changes it.
    pub(crate) fn after(self, function: Function) -> Self {
        match (self, function) {
            (Self::Running, Function::Pause) | (Self::Help, Function::Help) => Self::Paused,
            (Self::Paused | Self::Help, Function::Pause) => Self::Running,
            (Self::Running | Self::Paused, Function::Help) => Self::Help,
            _ => self,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Help => "help",
            Self::Over => "over",
        })
    }
}
