//! Helpers for building an app.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::transform::systems::StaticTransformOptimizations;

/// Adds a plugin that several games need, unless one of them already has.
pub fn add_once<P: Plugin>(app: &mut App, plugin: P) {
    if !app.is_plugin_added::<P>() {
        app.add_plugins(plugin);
    }
}

/// Runs the schedules that the app has so far on its main thread. The renderer's are not among them.
///
/// These games' systems are so small that handing one to another thread costs more than running it.
pub fn run_on_one_thread(app: &mut App) {
    // To skip the transforms that are at rest, the engine wakes other threads in every frame.
    app.insert_resource(StaticTransformOptimizations::Disabled);
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
