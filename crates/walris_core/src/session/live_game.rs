//! The game that people play, as opposed to a demo or a replay.

use super::recorder::Recorder;
use crate::{Crew, Function, Game, Mode, Setup, State};

/// A game that people play, with the recording of what they did in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LiveGame {
    pub game: Game,
    pub recorder: Recorder,
    pub crew: Crew,
    /// The game branched off a replay, and so enters no top ten.
    pub is_taken_over: bool,
}

impl LiveGame {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            game: Game::new(setup, seed),
            recorder: Recorder::new(),
            crew: Crew::People,
            is_taken_over: false,
        }
    }

    /// Records a tick with its function, and carries the function out unless it steers.
    pub fn control(&mut self, function: Option<Function>) {
        self.recorder.record_tick(function, self.game.state());
        if let Some(function) = function {
            self.game.command(function);
        }
    }

    /// Pauses the game if it is running, and records that.
    pub fn pause(&mut self) {
        if self.game.state() == State::Running {
            self.control(Some(Function::Pause));
        }
    }

    /// Whether the mode is Classic, the only one that a demo script can express.
    pub fn is_classic(&self) -> bool {
        self.game.setup().mode() == Mode::Classic && !self.game.setup().has_occasion()
    }
}
