//! The sides that need no hands.

use walris_core::{Crew, PerSide, Side};

/// Which sides the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotSeats(pub PerSide<bool>);

impl BotSeats {
    /// The crew that these seats make.
    pub fn crew(self) -> Crew {
        Side::BOTH.into_iter().filter(|&side| self.0[side]).fold(Crew::People, Crew::with_bot)
    }

    /// The side of a person whose partner is the bot.
    pub fn lone_side(self) -> Option<Side> {
        if let Crew::WithBot(side) = self.crew() { Some(side.other()) } else { None }
    }
}

/// The seats of a game that this crew has played.
impl From<Crew> for BotSeats {
    fn from(crew: Crew) -> Self {
        Self(PerSide::from_fn(|side| crew.has_bot(side)))
    }
}
