//! One plain sentence, in place of the engine's panic, when the machine cannot open a window.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use crate::failure::warn;

/// Leaves out what is no fault of a player's machine: no sound device, software rendering.
pub const LOG_FILTER: &str = "wgpu=off,wgpu_hal=off,naga=error,bevy_audio=error,bevy_render=error,winit=error,gilrs=error,bevy_egui=error";

static IS_STARTING: AtomicBool = AtomicBool::new(true);

/// Explains start-up failures from its creation until the app's first frame.
///
/// The engine reports these only by panicking, some of them on other threads. A check beforehand
/// would have to open a second display connection and graphics device, and could still disagree.
pub struct Guard;

impl Guard {
    pub fn new() -> Self {
        // With no sound device ALSA prints a screenful of errors. This collects them instead.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            match panic
                .payload_as_str()
                .and_then(explain)
                .filter(|_| IS_STARTING.load(Ordering::Relaxed))
            {
                Some(sentence) => {
                    warn(sentence);
                    std::process::exit(1);
                }
                None => usual(panic),
            }
        }));
        Self
    }
}

impl Plugin for Guard {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, || IS_STARTING.store(false, Ordering::Relaxed));
    }
}

fn explain(panic: &str) -> Option<&'static str> {
    let mentions = |words: &[&str]| words.iter().any(|word| panic.contains(word));
    if mentions(&["libxkbcommon"]) {
        Some(
            "Walris needs the keyboard library libxkbcommon-x11, which Debian packages as libxkbcommon-x11-0.",
        )
    } else if mentions(&["LibraryOpenError", "could not be loaded"]) {
        Some(
            "Walris needs the X11 libraries, which Debian packages as libx11-xcb1, libxcursor1 and libxi6.",
        )
    } else if mentions(&["Failed to build event loop"]) {
        Some("Walris needs a display to open its window, and found none.")
    } else if mentions(&["Unable to find a GPU", "wgpu surface", "RequestDeviceError"]) {
        Some(
            "Walris needs a graphics adapter with a Vulkan, Metal or Direct3D 12 driver, and found none.",
        )
    } else {
        None
    }
}
