//! A replay of whichever game.

use walris_session::Replay;

use crate::Game;

pub enum AnyReplay {
    Walris(walris_core::Replay),
    Cooperate(Replay<cooperate::rules::Game>),
    DreamKatz(Replay<dreamkatz::rules::Game>),
}

impl AnyReplay {
    pub fn game(&self) -> Game {
        match self {
            Self::Walris(_) => Game::Walris,
            Self::Cooperate(_) => Game::Cooperate,
            Self::DreamKatz(_) => Game::DreamKatz,
        }
    }
}
