//! The games in the program.

use bevy::prelude::States;
use rand::TryRng;
use rand::rngs::SysRng;

/// A game. In the window it is also the state: the one game that is running.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Game {
    Walris,
    Cooperate,
    #[value(name = "dreamkatz")]
    DreamKatz,
    #[value(skip)]
    Wrung,
}

/// A seed for a game. A system with no randomness to give still gets one.
pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}
