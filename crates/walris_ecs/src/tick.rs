//! The schedule in which games play their ticks.

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

/// The parts of a tick, which run in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TickSystems {
    /// A game takes its input and plays the tick.
    Play,
    /// The game reports what changed, before the next tick can change it again.
    Report,
    /// Pages, scores and saves follow the report.
    React,
}

#[derive(Resource, Reflect, Clone, Copy, Debug)]
#[reflect(opaque, Resource, Clone, Debug)]
struct TickSchedule(InternedScheduleLabel);

/// The schedule that [`TickSystems`] run in: `FixedUpdate`, unless the app has chosen another.
pub fn tick_schedule(app: &mut App) -> InternedScheduleLabel {
    if !app.world().contains_resource::<TickSchedule>() {
        choose_tick_schedule(app, FixedUpdate.intern());
    }
    app.world().resource::<TickSchedule>().0
}

/// Makes [`TickSystems`] run in this schedule.
///
/// # Panics
///
/// If a plugin has already put systems in the old one, since they could not be moved.
pub fn choose_tick_schedule(app: &mut App, schedule: InternedScheduleLabel) {
    assert!(
        !app.world().contains_resource::<TickSchedule>(),
        "Add the plugin that chooses Walris's schedule before Walris's other plugins."
    );
    let sets = (TickSystems::Play, TickSystems::Report, TickSystems::React).chain();
    app.register_type::<TickSchedule>()
        .insert_resource(TickSchedule(schedule))
        .configure_sets(schedule, sets);
}
