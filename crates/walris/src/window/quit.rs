//! The ways to quit, besides the window's own button.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use signal_hook::{consts, flag};
use walris_core::Key;
use walris_kit::input::Shortcut;
use walris_kit::panel::{Cell, ProgramButtons};

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<ProgramButtons>()
        .set("quit", Some(Cell::button("Quit", AppExit::Success).weight(0.7)));
    app.add_systems(Update, (quit_on_control_q, quit_on_signal()).chain());
}

/// A signal quits as the window's button does, saving on the way. A second one does not wait.
fn quit_on_signal() -> impl FnMut(MessageWriter<AppExit>) {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in [
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
    ] {
        // If a handler cannot be set the signal still ends the program, and the timer has saved.
        _ = flag::register_conditional_shutdown(signal, 1, Arc::clone(&is_signalled))
            .and_then(|_| flag::register(signal, Arc::clone(&is_signalled)));
    }
    move |mut exit| {
        if is_signalled.load(Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    }
}

fn quit_on_control_q(mut shortcuts: MessageReader<Shortcut>, mut exit: MessageWriter<AppExit>) {
    if shortcuts.read().any(|shortcut| shortcut.0.contains(&Key::Character('q'))) {
        exit.write(AppExit::Success);
    }
}
