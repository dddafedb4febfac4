//! What the command line asks the window to open on.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::any_replay::AnyReplay;
use crate::cli::Play;
use crate::game::{Game, random_seed};

/// The first game takes from this what it needs, so none of it applies a second time.
#[derive(Resource)]
pub struct Opening {
    pub(super) game: Game,
    seed: Option<u64>,
    pub(super) demo: bool,
    pub(super) record: Option<PathBuf>,
    pub(super) replay: Option<AnyReplay>,
    pub(super) wrung: Option<wrung::session::Session>,
}

impl Opening {
    pub fn new(game: Game, seed: Option<u64>) -> Self {
        Self { game, seed, demo: false, record: None, replay: None, wrung: None }
    }

    pub(super) fn take_seed(&mut self) -> u64 {
        self.seed.take().unwrap_or_else(random_seed)
    }
}

impl From<Play> for Opening {
    fn from(Play { seed, demo, record }: Play) -> Self {
        Self { demo, record, ..Self::new(Game::Walris, seed) }
    }
}

impl From<wrung::session::Session> for Opening {
    fn from(resumed: wrung::session::Session) -> Self {
        Self { wrung: Some(resumed), ..Self::new(Game::Wrung, None) }
    }
}

impl From<AnyReplay> for Opening {
    fn from(replay: AnyReplay) -> Self {
        let game = replay.game();
        Self { replay: Some(replay), ..Self::new(game, None) }
    }
}
