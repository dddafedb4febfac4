//! Writes a live game down as a script.

use std::num::NonZeroU64;

use crate::demo::PLAYS_ON_TICKS;
use crate::{Event, Function, Game, Script, State};

/// A longer wait in a stopped game is recorded as this one: nobody wants to watch a tea break.
const LONGEST_WAIT_TICKS: u64 = 100;

/// Room for an hour of six functions a second, so that no tick of a usual game allocates. Beyond
/// that the room doubles when it is full.
const RESERVED_EVENTS: usize = 21_600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recorder {
    events: Vec<Event>,
    /// The ticks since the last event that had none.
    quiet_ticks: u64,
}

impl Recorder {
    pub fn new() -> Self {
        Self::from_played(&[], 0)
    }

    /// Carries on from the part of a script that has been played.
    pub fn from_played(played: &[Event], quiet_ticks: u64) -> Self {
        let mut events = Vec::with_capacity(played.len() + RESERVED_EVENTS);
        events.extend_from_slice(played);
        Self { events, quiet_ticks }
    }

    /// Takes note of a tick that began in `state`.
    pub fn note(&mut self, function: Option<Function>, state: State) {
        let counts = |function: &Function| match function {
            Function::Steer(..) => state == State::Running,
            Function::LaunchSpeed | Function::Pause | Function::Help => state != State::Over,
            Function::Restart | Function::Demo => false,
        };
        match (function.filter(counts), state) {
            (Some(function), _) => self.push(function),
            (None, State::Running) => self.quiet_ticks += 1,
            (None, State::Paused | State::Help) => {
                self.quiet_ticks = LONGEST_WAIT_TICKS.min(self.quiet_ticks + 1);
            }
            (None, State::Over) => {}
        }
    }

    fn push(&mut self, function: Function) {
        let gap = NonZeroU64::MIN.saturating_add(std::mem::take(&mut self.quiet_ticks));
        self.events.push(Event { gap, function });
    }

    /// The script that ends where `game` is now, paused unless it is over.
    pub fn script(&self, game: &Game) -> Script {
        let mut ending = self.clone();
        match game.state() {
            State::Running => ending.push(Function::Pause),
            State::Help => ending.push(Function::Help),
            // The demo would stop short of the end. An event that does nothing carries it there.
            State::Over if self.quiet_ticks > PLAYS_ON_TICKS => ending.push(Function::LaunchSpeed),
            State::Paused | State::Over => {}
        }
        if game.ticks() == 0 {
            // A script with no resume starts running. Help, twice, stops it before it plays a tick.
            let help = Event { gap: NonZeroU64::MIN, function: Function::Help };
            ending.events.splice(..0, [help; 2]);
        }
        Script { seed: game.seed(), events: ending.events }
    }
}
