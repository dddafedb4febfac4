//! The game's own key repeat, which unlike the system's serves any number of keys at once.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;

use crate::{GameInput, Presses, Source};

/// When a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// The time from the press to the first repeat.
    pub delay: Duration,
    /// The time between repeats.
    pub interval: Duration,
}

/// Inputs in one group are opposites, such as one side's up and down: only the latest repeats.
pub type Group = (Side, u8);

#[derive(Clone, Debug)]
struct Held<I> {
    input: I,
    source: Source,
    group: Group,
    timing: Timing,
    held_for: Duration,
    due_at: Duration,
}

/// The inputs whose keys are held, each with a clock of its own.
#[derive(Resource, Reflect, Clone, Debug)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct Repeater<I: GameInput>(Vec<Held<I>>);

impl<I: GameInput> Default for Repeater<I> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<I: GameInput> Repeater<I> {
    /// Starts repeating an input, for as long as its key is held.
    pub fn hold(&mut self, input: I, source: Source, group: Group, timing: Timing) {
        self.0.retain(|held| held.source != source);
        self.0.push(Held {
            input,
            source,
            group,
            timing,
            held_for: Duration::ZERO,
            due_at: timing.delay,
        });
    }

    /// Stops the inputs that `stops` picks, until their keys are pressed again.
    pub fn stop(&mut self, mut stops: impl FnMut(I) -> bool) {
        self.0.retain(|held| !stops(held.input));
    }

    /// Whether an input's key was still held at the last [`advance`](Self::advance).
    pub fn holds(&self, input: I) -> bool {
        self.0.iter().any(|held| held.input == input)
    }

    /// Calls `repeat` for each input that is due now, then lets `step` pass.
    ///
    /// Stepped once a tick, it repeats in the same ticks at any frame rate.
    pub fn advance(&mut self, step: Duration, presses: &Presses, mut repeat: impl FnMut(I)) {
        self.0.retain(|held| presses.is_held(held.source));
        for index in 0..self.0.len() {
            let (earlier, later) = self.0.split_at_mut(index + 1);
            let held = &mut earlier[index];
            if later.iter().any(|other| other.group == held.group) {
                held.held_for = Duration::ZERO;
                held.due_at = held.timing.delay;
                continue;
            }
            if held.held_for >= held.due_at {
                repeat(held.input);
                // A step longer than the interval owes no extra repeats.
                held.due_at = (held.due_at + held.timing.interval).max(held.held_for);
            }
            held.held_for += step;
        }
    }
}
