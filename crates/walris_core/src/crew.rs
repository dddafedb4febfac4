//! Who has played a game.

use crate::Side;

/// Who has played a game. Each crew has its own top tens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Crew {
    /// No bot has made a move.
    #[default]
    People,
    /// A bot has made moves for this side.
    WithBot(Side),
    /// A bot has made moves for both sides.
    Bots,
}

impl Crew {
    /// The crew once a bot has made a move for `side`.
    #[must_use]
    pub fn with_bot(self, side: Side) -> Self {
        match self {
            Self::People => Self::WithBot(side),
            Self::WithBot(seated) if seated == side => self,
            _ => Self::Bots,
        }
    }
}
