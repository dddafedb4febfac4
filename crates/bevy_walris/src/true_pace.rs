//! Replays and demos at their own pace, in an app whose timestep differs from their tick.

use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::{Board, InputQueue};

/// The most ticks that one step plays. A replay with a far shorter tick is shown more slowly.
const MOST_TICKS_A_STEP: u32 = 64;

/// On a [`Board`]: replays and demos take the time that they took when they were played.
///
/// Without it each fixed step is one tick, so Bevy's usual 64 Hz shows a game of 10 ms ticks at 64% of
/// its pace. With it, a step plays as many ticks as are due, which may be none. All but the last come
/// before [`WalrisSystems::Input`](crate::WalrisSystems::Input), and send their messages as usual.
/// A live game always plays one tick a step.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
pub struct TruePace {
    /// Time that has passed, and is too short for another tick.
    left_over: Duration,
    /// The ticks that this step has yet to play.
    due: u32,
}

/// The phases of one more tick, for the boards that have more than one due.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ExtraTick;

impl TruePace {
    /// Takes one of the ticks that are due, if there is one. The step's own tick is kept for last.
    pub(crate) fn take_tick(&mut self, is_extra: bool) -> bool {
        let is_due = if is_extra { self.due > 1 } else { self.due > 0 };
        if is_due {
            self.due -= 1;
        }
        is_due
    }
}

pub(crate) fn plan_ticks(
    mut commands: Commands,
    time: Res<Time>,
    mut boards: Query<(&Board, &InputQueue, &mut TruePace)>,
) {
    let mut most_due = 0;
    for (board, queue, mut pace) in &mut boards {
        // A press gets the step's own tick, where the host's systems expect to see it act.
        if !board.in_demo() || !queue.is_empty() {
            pace.due = 1;
            continue;
        }
        let tick = board.game().tick_length();
        pace.left_over = (pace.left_over + time.delta()).min(tick * MOST_TICKS_A_STEP);
        pace.due = 0;
        while pace.left_over >= tick && pace.due < MOST_TICKS_A_STEP {
            pace.left_over -= tick;
            pace.due += 1;
        }
        most_due = most_due.max(pace.due);
    }
    for _ in 1..most_due {
        commands.run_schedule(ExtraTick);
    }
}
