//! Who has played a game.

use crate::Side;

/// Who has played a game. Each crew has its own top tens.
///
/// ```
/// use walris_core::{Crew, Side};
///
/// let crew = Crew::People.with_bot(Side::Left);
/// assert!(crew.has_bot(Side::Left) && !crew.has_bot(Side::Right));
/// assert_eq!(crew.with_bot(Side::Right), Crew::Bots);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
#[non_exhaustive]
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
    /// Whether a bot has made a move for `side`.
    pub fn has_bot(self, side: Side) -> bool {
        self == Self::Bots || self == Self::WithBot(side)
    }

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
