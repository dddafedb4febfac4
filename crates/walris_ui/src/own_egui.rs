//! Egui, for an app that renders and has none of its own.

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

pub(crate) fn add_if_missing(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() || app.is_plugin_added::<EguiPlugin>() {
        return;
    }
    app.add_plugins(EguiPlugin::default());
    // Bevy does not call `finish` on a plugin that is added during another plugin's `finish`.
    EguiPlugin::default().finish(app);
    // `bevy_egui` would attach to the first camera, and never draw again once that is despawned.
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(PreUpdate, follow_camera.before(EguiPreUpdateSet::InitContexts));
}

fn follow_camera(
    mut commands: Commands,
    contexts: Query<(), With<PrimaryEguiContext>>,
    cameras: Query<(Entity, &Camera, &RenderTarget)>,
) {
    let in_window = cameras.iter().filter(|(.., target)| matches!(target, RenderTarget::Window(_)));
    if contexts.is_empty()
        && let Some((topmost, ..)) = in_window.max_by_key(|(_, camera, _)| camera.order)
    {
        commands.entity(topmost).try_insert(PrimaryEguiContext);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn egui_moves_to_the_next_camera_when_its_own_is_despawned() {
        let mut world = World::new();
        for _ in 0..2 {
            let camera = world.spawn(Camera::default()).id();
            world.run_system_cached(follow_camera).unwrap();
            assert!(world.entity(camera).contains::<PrimaryEguiContext>());
            world.despawn(camera);
        }
    }
}
