//! Reads a replay file that is named on the command line.

use std::path::Path;

use walris_core::text;
use walris_session::{Recording, Rules};
use walris_storage::FileError;
use walris_storage::disk::{game_of_replay, read_replay};
use walris_text::tr;

use crate::any_replay::AnyReplay;

pub fn read_any_replay(path: &Path) -> Result<AnyReplay, FileError> {
    match game_of_replay(path)?.as_str() {
        cooperate::rules::Game::ID => read_replay(path).map(AnyReplay::Cooperate),
        dreamkatz::rules::Game::ID => read_replay(path).map(AnyReplay::DreamKatz),
        walris_core::Replay::GAME_ID => read_replay(path).map(AnyReplay::Walris),
        other => {
            let reason = tr!("replay-unknown-game", found = text::printable(other, 40));
            Err(FileError::new(path, reason))
        }
    }
}
