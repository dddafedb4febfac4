//! Which sides of a game the bot plays.

use walris_core::{Crew, PerSide, Side};

/// For each side, whether the bot plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotSeats(pub PerSide<bool>);

impl BotSeats {
    /// Whether the bot plays this side.
    pub fn plays(self, side: Side) -> bool {
        self.0[side]
    }

    /// The crew that a game will have once every seated bot has moved.
    pub fn crew(self) -> Crew {
        let mut crew = Crew::People;
        for side in Side::BOTH {
            if self.0[side] {
                crew = crew.with_bot(side);
            }
        }
        crew
    }

    /// The side of a person whose partner is the bot.
    pub fn lone_side(self) -> Option<Side> {
        match self.crew() {
            Crew::WithBot(side) => Some(side.other()),
            _ => None,
        }
    }
}

/// The seats in which this crew played.
impl From<Crew> for BotSeats {
    fn from(crew: Crew) -> Self {
        Self(PerSide::from_fn(|side| crew.has_bot(side)))
    }
}
