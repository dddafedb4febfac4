//! The games in the program.

use bevy::prelude::States;
use rand::TryRng;
use rand::rngs::SysRng;

/// A game. In the window it is also the state: the one game that is running.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[expect(missing_docs, reason = "clap would print a variant's comment in the help")]
pub enum Game {
    Walris,
    Cooperate,
    #[cfg_attr(feature = "cli", value(name = "dreamkatz"))]
    DreamKatz,
    #[cfg_attr(feature = "cli", value(skip))]
    Wrung,
}

impl Game {
    /// The game's name on the command line and in the log.
    pub fn id(self) -> &'static str {
        match self {
            Self::Walris => "walris",
            Self::Cooperate => "cooperate",
            Self::DreamKatz => "dreamkatz",
            Self::Wrung => "wrung",
        }
    }
}

/// A seed for a game. A system with no randomness to give still gets one.
pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}

/// Bytes for a secret. Unlike a seed they have no fallback, and the error is a sentence for the player.
pub fn random_bytes<const N: usize>() -> Result<[u8; N], String> {
    let mut bytes = [0; N];
    let refuse =
        |error: rand::rngs::SysError| walris_text::tr!("no-randomness", cause = error.to_string());
    SysRng.try_fill_bytes(&mut bytes).map_err(refuse)?;
    Ok(bytes)
}
