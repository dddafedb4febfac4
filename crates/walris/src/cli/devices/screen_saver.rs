//! Keeps the screen from blanking while a game runs. The system sees keys, but not pads.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use bevy::prelude::*;
use walris_input::{InputMode, Seats};

use crate::window::{ClockState, ProgramSystems};

pub(super) fn plugin(app: &mut App) {
    // Asking the system can block, and Windows ties the request to the thread that made it.
    let (sender, changes) = channel();
    _ = thread::Builder::new().name("screen saver".into()).spawn(|| keep_screen_on(changes));

    let follow_play = move |clock: Res<ClockState>,
                            mode: Res<InputMode>,
                            seats: Res<Seats>,
                            mut was_running: Local<bool>| {
        // WRUNG has no clock. It counts as running while a pad plays it with no panel over it.
        let is_running =
            *clock != ClockState::Stopped || (*mode == InputMode::Play && seats.has_pad());
        if is_running != *was_running {
            *was_running = is_running;
            _ = sender.send(is_running);
        }
    };
    app.add_systems(Last, follow_play.in_set(ProgramSystems::Window));
}

/// Each change says whether the screen should stay on.
fn keep_screen_on(changes: Receiver<bool>) {
    let mut inhibitor = None;
    for keep_on in changes {
        drop(inhibitor.take());
        if keep_on {
            match inhibit() {
                Ok(held) => inhibitor = Some(held),
                Err(error) => debug!("the screen may blank: {error}"),
            }
        }
    }
}

/// The screen stays on until the result is dropped.
///
/// `keepawake` would do this too, but on Linux it panics if the session's bus has gone by then.
#[cfg(target_os = "linux")]
fn inhibit() -> Result<impl Sized> {
    const NAME: &str = "org.freedesktop.ScreenSaver";
    let bus = zbus::blocking::Connection::session()?;
    let request = ("walris", walris_text::tr!("screen-saver-reason"));
    bus.call_method(Some(NAME), "/org/freedesktop/ScreenSaver", Some(NAME), "Inhibit", &request)?;
    // A request ends when its connection closes.
    Ok(bus)
}

/// The screen stays on until the result is dropped.
#[cfg(any(target_os = "macos", windows))]
fn inhibit() -> Result<impl Sized> {
    let reason = walris_text::tr!("screen-saver-reason");
    Ok(keepawake::Builder::default().display(true).app_name("Walris").reason(reason).create()?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn inhibit() -> Result<impl Sized> {
    Err::<(), _>("this system has no known way to ask".into())
}
