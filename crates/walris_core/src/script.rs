//! A game written down as timed functions.

use std::num::NonZeroU64;

use crate::Function;

/// One pair of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The ticks since the previous event. A first event with a gap of 1 acts in the first tick.
    pub gap: NonZeroU64,
    /// What to do.
    pub function: Function,
}

impl Event {
    /// The function that acts `gap` ticks after the previous one.
    pub const fn new(gap: NonZeroU64, function: Function) -> Self {
        Self { gap, function }
    }
}

/// What `demo.txt` holds: a seed and the functions to play.
///
/// ```
/// use std::num::NonZeroU64;
/// use walris_core::{Event, Function, Script, text};
///
/// let script = Script::new(7, vec![Event::new(NonZeroU64::MIN, Function::Pause)]);
/// assert_eq!(text::write_script(&script), "# seed: 7\n1 11\n");
/// assert_eq!(text::read_script("# seed: 7\n1 11\n"), Ok(script));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// The seed of the demo's game.
    pub seed: u64,
    /// The functions, in order.
    pub events: Vec<Event>,
}

impl Script {
    /// A script that plays `events` in a game of this seed.
    pub const fn new(seed: u64, events: Vec<Event>) -> Self {
        Self { seed, events }
    }

    /// Whether the script's game starts paused, which it does if the script opens by resuming.
    pub(crate) fn starts_paused(&self) -> bool {
        let mut functions = self.events.iter().map(|event| event.function);
        functions.find(|function| !matches!(function, Function::LaunchSpeed | Function::Help))
            == Some(Function::Pause)
    }
}
