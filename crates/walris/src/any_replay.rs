//! A replay file of whichever game.

use std::path::Path;

use walris_session::{Recording, Replay, Rules};
use walris_storage::{FileError, game_of_replay, read_replay};

use crate::game::Game;

pub enum AnyReplay {
    Walris(walris_core::Replay),
    Cooperate(Replay<cooperate::rules::Game>),
    DreamKatz(Replay<dreamkatz::rules::Game>),
}

impl AnyReplay {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match game_of_replay(path)?.as_str() {
            cooperate::rules::Game::NAME => read_replay(path).map(Self::Cooperate),
            dreamkatz::rules::Game::NAME => read_replay(path).map(Self::DreamKatz),
            walris_core::Replay::GAME => read_replay(path).map(Self::Walris),
            other => Err(FileError::new(
                path,
                format!(
                    "its game is \"{}\"; expected walris, cooperate or dreamkatz",
                    other.escape_debug().take(40).collect::<String>()
                ),
            )),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Walris(_) => Game::Walris,
            Self::Cooperate(_) => Game::Cooperate,
            Self::DreamKatz(_) => Game::DreamKatz,
        }
    }
}
