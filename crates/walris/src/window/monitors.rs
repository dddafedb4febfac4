//! Keeps the window open when its monitor is unplugged or goes to sleep.

use bevy::prelude::*;
use bevy::window::OnMonitor;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unlink_from_monitor);
}

/// Bevy despawns a monitor that has gone, and with it every window that is linked to it.
fn unlink_from_monitor(insert: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(insert.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window_outlives_its_monitor(app: &mut App) -> bool {
        let world = app.world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn(Window::default()).id();
        world.commands().entity(window).insert(OnMonitor(monitor));
        world.flush();
        world.despawn(monitor);
        world.get_entity(window).is_ok()
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        assert!(window_outlives_its_monitor(App::new().add_plugins(plugin)));
    }

    /// When this fails, Bevy has mended the fault and this file can go.
    #[test]
    fn bevy_alone_still_closes_the_window() {
        assert!(!window_outlives_its_monitor(&mut App::new()));
    }
}
