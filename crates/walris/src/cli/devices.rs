//! What a desktop's devices need beyond what the engine gives them.

#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod hot_plug;
mod screen_saver;
mod sound_output;

use bevy::app::PluginGroupBuilder;
use bevy::audio::AudioPlugin;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;

/// The engine's plugins, without those whose work is done here.
pub(super) fn engine() -> PluginGroupBuilder {
    let engine = DefaultPlugins.build().disable::<AudioPlugin>();
    #[cfg(target_os = "linux")]
    let engine = {
        use bevy::render::RenderPlugin;
        engine.add_before::<RenderPlugin>(graphics::GraphicsPlugin).disable::<RenderPlugin>()
    };
    engine
}

/// Bevy may let go of the graphics device on another thread while the program exits. That unloads the
/// driver, whose code the exit may still call, and the program then ends in a segmentation fault.
fn keep_driver_loaded(device: If<Res<RenderDevice>>) {
    std::mem::forget(RenderDevice::clone(&device));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, keep_driver_loaded);
    app.add_plugins((screen_saver::plugin, sound_output::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(hot_plug::plugin);
}
