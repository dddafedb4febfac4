//! The ways to quit, besides the window's own button.

use bevy::prelude::*;
use walris_core::Key;
use walris_kit::input::Shortcut;
use walris_kit::panel::{Cell, ProgramButtons};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ProgramButtons>().0.push(Cell::button("Quit", AppExit::Success));
    app.add_systems(Update, quit_on_control_q);
}

fn quit_on_control_q(mut shortcuts: MessageReader<Shortcut>, mut exit: MessageWriter<AppExit>) {
    if shortcuts.read().any(|shortcut| shortcut.0.contains(&Key::Character('q'))) {
        exit.write(AppExit::Success);
    }
}
