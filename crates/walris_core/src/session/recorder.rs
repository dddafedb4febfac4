//! Writes a live game down as a script.

use std::num::NonZeroU64;

use crate::demo::PLAYS_ON_TICKS;
use crate::{Event, Function, Game, Script, State};

/// The longest wait that is recorded while a game is paused, so that a demo has no long breaks.
const LONGEST_WAIT_TICKS: u64 = 100;

/// Room for an hour of six functions a second, so that no tick of a usual game allocates. Beyond
/// that the room doubles when it is full.
const RESERVED_EVENTS: usize = 21_600;

/// The functions of a live game so far, with the ticks between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recorder {
    events: Vec<Event>,
    /// The ticks that have passed without a function since the last event.
    quiet_ticks: u64,
}

/// How far a recording had got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    events: usize,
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

    pub fn mark(&self) -> Mark {
        Mark { events: self.events.len(), quiet_ticks: self.quiet_ticks }
    }

    /// Forgets all that was recorded after `mark`.
    pub fn rewind(&mut self, mark: Mark) {
        self.events.truncate(mark.events);
        self.quiet_ticks = mark.quiet_ticks;
    }

    /// Records a tick that began in `state`. A function that can do nothing then is left out.
    pub fn record_tick(&mut self, function: Option<Function>, state: State) {
        if let Some(function) = function
            && is_recorded(function, state)
        {
            self.push(function);
            return;
        }
        match state {
            State::Running => self.quiet_ticks += 1,
            State::Paused | State::Help => {
                self.quiet_ticks = LONGEST_WAIT_TICKS.min(self.quiet_ticks + 1);
            }
            State::Over => {}
        }
    }

    fn push(&mut self, function: Function) {
        let gap = NonZeroU64::MIN.saturating_add(std::mem::take(&mut self.quiet_ticks));
        self.events.push(Event { gap, function });
    }

    /// The script that ends where `game` is now, paused unless it is over.
    pub fn script(&self, game: &Game) -> Script {
        let mut finished = self.clone();
        match game.state() {
            State::Running => finished.push(Function::Pause),
            State::Help => finished.push(Function::Help),
            // The demo would stop short of the end. An event that does nothing carries it there.
            State::Over if self.quiet_ticks > PLAYS_ON_TICKS => {
                finished.push(Function::LaunchSpeed)
            }
            State::Paused | State::Over => {}
        }
        if game.ticks() == 0 {
            // A script with no resume starts running. Help, twice, stops it before it plays a tick.
            let help = Event { gap: NonZeroU64::MIN, function: Function::Help };
            finished.events.splice(..0, [help; 2]);
        }
        Script { seed: game.seed(), events: finished.events }
    }
}

/// Whether a function that is pressed in `state` can change the recorded game.
fn is_recorded(function: Function, state: State) -> bool {
    match function {
        Function::Steer(..) => state == State::Running,
        Function::LaunchSpeed | Function::Pause | Function::Help => state != State::Over,
        Function::Restart | Function::Demo => false,
    }
}
