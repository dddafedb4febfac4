//! The game that people play, as opposed to a demo or a replay.

use super::recorder::{Mark, Recorder};
use crate::demo::Demo;
use crate::{Crew, Function, Game, Mode, Setup, State};

/// A game that people play, with the recording of what they did in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LiveGame {
    pub game: Game,
    pub recorder: Recorder,
    pub crew: Crew,
    /// The game branched off a replay or was undone, and so enters no top ten.
    pub is_taken_over: bool,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
}

/// A live game at one moment. It holds only the length of the recording, and so is quick to make.
#[derive(Clone, Debug)]
pub struct Snapshot {
    game: Game,
    recorded: Mark,
    crew: Crew,
}

impl LiveGame {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            game: Game::new(setup, seed),
            recorder: Recorder::new(),
            crew: Crew::People,
            is_taken_over: false,
            is_slowed: false,
        }
    }

    /// Plays on from where a replay has got to. The game is paused, unless it is over.
    pub fn from_demo(demo: Demo, crew: Crew, is_taken_over: bool) -> Self {
        let (events, quiet_ticks) = demo.played();
        let recorder = Recorder::from_played(events, quiet_ticks);
        let is_slowed = demo.replay.as_ref().is_some_and(|replay| replay.is_slowed);
        let mut live = Self { game: demo.game, recorder, crew, is_taken_over, is_slowed };
        live.pause();
        live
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

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { game: self.game.clone(), recorded: self.recorder.mark(), crew: self.crew }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.game.clone_from(&snapshot.game);
        self.recorder.rewind(snapshot.recorded);
        self.crew = snapshot.crew;
    }

    /// Whether the mode is Classic, the only one that a demo script can express.
    pub fn is_classic(&self) -> bool {
        self.game.setup().mode() == Mode::Classic && !self.game.setup().has_occasion()
    }
}
