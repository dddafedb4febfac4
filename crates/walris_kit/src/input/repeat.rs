//! The game's own key repeat, which unlike the system's serves any number of keys at once.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;

use super::{Action, Source, Strokes};

/// When a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// From the press to the first repeat.
    pub delay: Duration,
    /// Between repeats.
    pub interval: Duration,
}

/// Actions in one lane are opposites, such as one side's up and down: only the latest repeats.
pub type Lane = (Side, u8);

struct Held<A> {
    action: A,
    source: Source,
    lane: Lane,
    timing: Timing,
    held_for: Duration,
    due_at: Duration,
}

/// The actions whose keys are held, each with a clock of its own.
#[derive(Resource)]
pub struct Repeater<A: Action>(Vec<Held<A>>);

impl<A: Action> Default for Repeater<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Action> Repeater<A> {
    /// Starts repeating an action, for as long as its key is held.
    pub fn hold(&mut self, action: A, source: Source, lane: Lane, timing: Timing) {
        self.0.retain(|held| held.source != source);
        self.0.push(Held {
            action,
            source,
            lane,
            timing,
            held_for: Duration::ZERO,
            due_at: timing.delay,
        });
    }

    /// Stops the actions that `stops` picks, until their keys are pressed again.
    pub fn stop(&mut self, mut stops: impl FnMut(A) -> bool) {
        self.0.retain(|held| !stops(held.action));
    }

    /// Whether an action's key was still held at the last [`advance`](Self::advance).
    pub fn holds(&self, action: A) -> bool {
        self.0.iter().any(|held| held.action == action)
    }

    /// Calls `repeat` for each action that is due now, then lets `step` pass.
    ///
    /// Stepped once a tick, it repeats in the same ticks at any frame rate.
    pub fn advance(&mut self, step: Duration, strokes: &Strokes, mut repeat: impl FnMut(A)) {
        self.0.retain(|held| strokes.is_held(held.source));
        for index in 0..self.0.len() {
            let (earlier, later) = self.0.split_at_mut(index + 1);
            let held = &mut earlier[index];
            if later.iter().any(|other| other.lane == held.lane) {
                (held.held_for, held.due_at) = (Duration::ZERO, held.timing.delay);
                continue;
            }
            if held.held_for >= held.due_at {
                repeat(held.action);
                // A step longer than the interval owes no extra repeats.
                held.due_at = (held.due_at + held.timing.interval).max(held.held_for);
            }
            held.held_for += step;
        }
    }
}
