//! A game that can be played again: its setup, its functions and its ending.

use std::sync::Arc;
use std::time::Duration;

use crate::{Crew, Ending, Game, Mode, Script, Session, Setup};

/// Where a game stood when it ended or was put aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why it is over, if it is.
    pub ending: Option<Ending>,
    /// The ticks that were played.
    pub ticks: u64,
    /// The score.
    pub score: i64,
    /// The walls that were removed.
    pub walls: u64,
    /// The tiles, as [`Area`](crate::Area) draws them.
    pub tiles: String,
}

impl Outcome {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            ending: game.ending(),
            ticks: game.ticks(),
            score: game.score(),
            walls: game.walls(),
            tiles: game.area().to_string(),
        }
    }
}

/// All that it takes to play a game again, in any mode and whatever the files now say.
///
/// [`Session::replay`] makes one. A [`Queue`](crate::Queue) can ask to watch or continue it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    /// The time that one of its ticks stood for.
    pub tick_length: Duration,
    /// Its seed, and the functions played from a paused start.
    pub script: Arc<Script>,
    /// Who played it.
    pub crew: Crew,
    /// It branched off another replay, and so enters no top ten.
    pub is_taken_over: bool,
    /// What playing it gives.
    pub outcome: Outcome,
}

impl Replay {
    /// The version of the rules. It rises only if the same functions would give another game.
    pub const RULES: u32 = 1;

    /// Plays it, and gives what [`outcome`](Self::outcome) should be.
    pub fn play(&self) -> Outcome {
        self.play_watching(|_| {})
    }

    /// The tick of each wall, for a timeline.
    pub fn wall_ticks(&self) -> Vec<u64> {
        let mut ticks = Vec::new();
        self.play_watching(|game| ticks.resize(game.walls() as usize, game.ticks()));
        ticks
    }

    fn play_watching(&self, look: impl FnMut(&Game)) -> Outcome {
        let mut session = Session::new(self.setup.clone(), self.script.seed);
        session.show_watching(Arc::new(self.clone()), u64::MAX, look);
        Outcome::of(session.game())
    }

    /// Whether its script, as a demo of games that start from `setup`, would be the same game.
    pub fn suits_demo(&self, setup: &Setup) -> bool {
        let rules = |setup: &Setup| {
            let config = setup.config();
            (config.width(), config.height(), config.launch_speed(), setup.first_tiles())
        };
        self.setup.mode() == Mode::Classic
            && self.tick_length == setup.config().tick()
            && self.setup.repertoire().patterns() == setup.repertoire().patterns()
            && self.setup.deal() == setup.deal()
            && rules(&self.setup) == rules(setup)
    }
}
