//! A replay of whichever game.

use walris_core::text;
use walris_session::{Recording, Replay, Rules};
use walris_storage::{FileError, LooseFile};
use walris_text::tr;

use crate::Game;

pub enum AnyReplay {
    Walris(walris_core::Replay),
    Cooperate(Replay<cooperate::rules::Game>),
    DreamKatz(Replay<dreamkatz::rules::Game>),
}

impl AnyReplay {
    pub fn read(file: &LooseFile) -> Result<Self, FileError> {
        match file.game()?.as_str() {
            cooperate::rules::Game::ID => file.read_replay().map(Self::Cooperate),
            dreamkatz::rules::Game::ID => file.read_replay().map(Self::DreamKatz),
            walris_core::Replay::GAME_ID => file.read_replay().map(Self::Walris),
            other => {
                Err(file.error(tr!("replay-unknown-game", found = text::printable(other, 40))))
            }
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
