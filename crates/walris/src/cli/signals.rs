//! Quitting on a signal, such as Control-C in the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use signal_hook::{consts, flag};

/// The longest that a signal goes unnoticed.
const WATCH_EVERY: Duration = Duration::from_millis(100);
/// A program that takes longer than this to quit is stuck.
const GRACE: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    let quit_on_signal = quit_on_signal(app.world().resource());
    app.add_systems(Update, quit_on_signal);
}

/// A signal quits as the window's button does, saving on the way.
///
/// A second one changes nothing, since a terminal that closes may send two.
fn quit_on_signal(window: &EventLoopProxyWrapper) -> impl FnMut(MessageWriter<AppExit>) + use<> {
    let is_signalled = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&is_signalled);
    let window = (**window).clone();
    let watch = move || {
        while !seen.load(Ordering::Relaxed) {
            thread::sleep(WATCH_EVERY);
        }
        _ = window.send_event(WinitUserEvent::WakeUp);
        thread::sleep(GRACE);
        process::exit(1);
    };
    // If the thread or a handler fails, a signal ends the program at once, and the last autosave stands.
    if thread::Builder::new().spawn(watch).is_ok() {
        for signal in [
            consts::SIGINT,
            consts::SIGTERM,
            #[cfg(unix)]
            consts::SIGHUP,
        ] {
            _ = flag::register(signal, Arc::clone(&is_signalled));
        }
    }
    move |mut exit| {
        if is_signalled.load(Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    }
}
