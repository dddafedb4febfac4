//! How quickly the bot presses.

use walris_core::{Game, Shape};

/// How quickly the bot presses, for each seat. It thinks equally well at every pace.
///
/// The slower paces quicken with the launch speed, as a person must.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Pace {
    /// About three presses a second, or one for each step of a new shape if that is more.
    Relaxed,
    /// About seven presses a second, or two for each step of a new shape if that is more.
    Steady,
    /// A press in every tick.
    FlatOut,
    /// Beside a person, it places about as many tiles as they do, and leaves them the last gap of
    /// a wall that their shape can fill. In both seats, it is [`Steady`](Self::Steady).
    #[default]
    Sharing,
}

impl Pace {
    /// The ticks from one press to the next.
    pub(crate) fn press_interval(self, game: &Game) -> u32 {
        let step_micros = Shape::STEP / u32::from(game.launch_speed().get());
        let micros = match self {
            Self::Relaxed => step_micros.min(320_000),
            Self::Steady | Self::Sharing => (step_micros / 2).min(140_000),
            Self::FlatOut => 0,
        };
        (micros / game.tick_length().as_micros() as u32).max(1)
    }
}
