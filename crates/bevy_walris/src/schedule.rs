//! Where and in what order a tick's systems run.

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

/// The phases of a tick, which run in this order in `FixedUpdate`, or in the schedule that
/// [`WalrisSchedulePlugin`] chose.
///
/// After each, the entities are up to date and its [messages](crate::messages) are sent.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WalrisSystems {
    /// Key repeats join the [`InputQueue`](crate::InputQueue). Put your own writers here or earlier.
    Input,
    /// The tick's function is picked, and carried out unless it steers. Bots think just before.
    Control,
    /// A side with no shape launches one.
    Launch,
    /// The tick's function steers.
    Steer,
    /// Shapes fly, collide or miss.
    Collision,
    /// Collided shapes become tiles.
    Disintegration,
    /// Full columns score and are removed.
    Collapse,
}

/// Runs the ticks in a schedule of your choice, in place of `FixedUpdate`.
///
/// Each run of the schedule is one tick. A game takes its tick's length from `Time::delta` at its
/// first tick, so run the schedule with a fixed step.
///
/// ```
/// # use bevy::prelude::*;
/// use bevy_walris::{SimulationPlugin, WalrisSchedulePlugin};
///
/// App::new().add_plugins((WalrisSchedulePlugin::new(FixedPostUpdate), SimulationPlugin));
/// ```
///
/// # Panics
///
/// If it is added after another of this crate's plugins, whose systems could not be moved.
pub struct WalrisSchedulePlugin(InternedScheduleLabel);

impl WalrisSchedulePlugin {
    /// In this schedule.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self(schedule.intern())
    }
}

impl Plugin for WalrisSchedulePlugin {
    fn build(&self, app: &mut App) {
        walris_ecs::choose_tick_schedule(app, self.0);
    }
}
