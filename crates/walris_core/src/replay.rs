//! A game that can be played again: its setup, its functions and its ending.

use std::sync::Arc;
use std::time::Duration;

use crate::{Crew, Ending, Game, Mode, Script, Setup};

/// Where a game stood when it ended or was put aside.
///
/// To build one from a format of your own, set the fields of the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
/// [`Session::replay`](crate::Session::replay) makes one. A [`Queue`](crate::Queue) can ask to
/// watch or continue it.
///
/// To verify one, play it and compare:
///
/// ```
/// use walris_core::{Function, Queue, Session, Setup};
///
/// let mut session = Session::new(Setup::default(), 7);
/// let mut queue = Queue::default();
/// queue.press(Function::Pause);
/// for _ in 0..2000 {
///     session.tick(&mut queue);
/// }
///
/// let mut replay = session.replay();
/// assert_eq!(replay.play(), replay.outcome);
///
/// replay.outcome.score += 1000;
/// assert_ne!(replay.play(), replay.outcome);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
#[non_exhaustive]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    /// The time that one of its ticks stood for. It is played as the nearest within 1 to 100 ms.
    pub tick_length: Duration,
    /// Its seed, and the functions played from a paused start.
    pub script: Arc<Script>,
    /// Who played it.
    pub crew: Crew,
    /// It branched off another replay or was undone, and so enters no top ten and earns no feat's star.
    pub is_taken_over: bool,
    /// The players lowered the game's speed for some of it, so it enters no top ten and earns no
    /// feat's star.
    pub is_slowed: bool,
    /// What playing it gives.
    pub outcome: Outcome,
}

impl Replay {
    /// The version of the rules. It rises only if the same functions would give another game.
    pub const RULES: u32 = 1;

    /// A game that people played from its start at the configured tick. Set the other fields
    /// where that is not so. The outcome is only a claim until it is [played](Self::play).
    pub fn new(setup: Setup, script: Script, outcome: Outcome) -> Self {
        Self {
            tick_length: setup.config().tick(),
            setup,
            script: Arc::new(script),
            crew: Crew::People,
            is_taken_over: false,
            is_slowed: false,
            outcome,
        }
    }

    /// Whether its script, as a demo of games that start from `setup`, would be the same game.
    pub fn suits_demo(&self, setup: &Setup) -> bool {
        let rules = |setup: &Setup| {
            let config = setup.config();
            (config.width(), config.height(), config.launch_speed(), setup.first_tiles())
        };
        self.setup.mode() == Mode::Classic
            && !self.setup.has_occasion()
            && self.tick_length == setup.config().tick()
            && self.setup.repertoire().patterns() == setup.repertoire().patterns()
            && self.setup.deal() == setup.deal()
            && rules(&self.setup) == rules(setup)
    }
}
