//! One plain sentence and status 1, in place of the engine's panic, when the machine cannot open a
//! window or loses it. A game under way is saved first, as it is at any other panic.
//!
//! The engine reports these faults only by panicking, some of them on other threads. A check beforehand
//! would have to open a second display connection and graphics device, and could still disagree.

use std::panic::{self, PanicHookInfo};
use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use bevy::prelude::*;
use walris_shell::persistence::{EmergencySave, ExitErrors};

use crate::stderr::warn;

/// Set in the first frame, so that it also tells whether the window has opened.
static PERSISTENCE: OnceLock<(EmergencySave, ExitErrors)> = OnceLock::new();

/// Several threads may notice one fault. The first takes this, and holds it until the process has ended.
static FIRST_TO_EXIT: Mutex<()> = Mutex::new(());

/// Set once the program is ending normally or has said why, so that the lost display is reported at most once.
static IS_EXIT_EXPLAINED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static MAIN_THREAD_GUARD: MainThreadGuard = const { MainThreadGuard };
}

/// When its server goes, Xlib prints a line and ends the process itself, with status 1. All that
/// still runs then is the destructors of the main thread's locals, and so this one.
struct MainThreadGuard;

impl Drop for MainThreadGuard {
    fn drop(&mut self) {
        if PERSISTENCE.get().is_some() && !IS_EXIT_EXPLAINED.swap(true, Ordering::Relaxed) {
            save();
            warn(lost_display());
        }
    }
}

/// Saves when the world is cleared, which on Command-Q happens with no `AppExit`.
#[derive(Resource)]
struct WorldGuard;

impl Drop for WorldGuard {
    fn drop(&mut self) {
        IS_EXIT_EXPLAINED.store(true, Ordering::Relaxed);
        save();
    }
}

/// Call this on the main thread, before the app is built.
pub fn explain_engine_panics() {
    MAIN_THREAD_GUARD.with(|_| {});
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let first = FIRST_TO_EXIT.lock().unwrap_or_else(PoisonError::into_inner);
        save();
        let sentence = if PERSISTENCE.get().is_none() {
            panic.payload_as_str().and_then(explain_start).map(str::to_owned)
        } else if is_in_display_code(panic) {
            Some(lost_display())
        } else {
            None
        };
        if let Some(sentence) = sentence {
            debug!("{panic}");
            if !IS_EXIT_EXPLAINED.swap(true, Ordering::Relaxed) {
                warn(sentence);
            }
            process::exit(1);
        }
        drop(first);
        usual(panic);
    }));
}

pub fn plugin(app: &mut App) {
    let share = |emergency_save: Res<EmergencySave>, exit_errors: Res<ExitErrors>| {
        PERSISTENCE.get_or_init(|| (emergency_save.clone(), exit_errors.clone()));
    };
    app.insert_resource(WorldGuard).add_systems(Startup, share);
}

/// Writes what has been played since the last save.
fn save() {
    if let Some((emergency_save, exit_errors)) = PERSISTENCE.get() {
        for error in emergency_save.flush() {
            exit_errors.add(error);
        }
    }
}

/// What the players are told when the window has gone.
pub fn lost_display() -> String {
    const LOST: &str = "Walris lost its display or its graphics adapter";
    match PERSISTENCE.get().and_then(|(_, exit_errors)| exit_errors.take().pop()) {
        None => format!("{LOST}; any game under way is saved."),
        Some(error) => format!("{LOST}, and could not save: {error}"),
    }
}

fn is_in_display_code(panic: &PanicHookInfo) -> bool {
    panic.location().is_some_and(|location| is_display_code(location.file()))
}

/// Whether a source file belongs to a crate that talks to the display or to the graphics adapter.
fn is_display_code(file: &str) -> bool {
    const CRATES: [&str; 5] = ["winit-", "bevy_winit-", "x11rb-", "wgpu-", "bevy_render-"];
    file.split(['/', '\\']).any(|folder| CRATES.iter().any(|name| folder.starts_with(name)))
}

fn explain_start(panic: &str) -> Option<&'static str> {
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
            "Walris needs a graphics adapter with a Vulkan, OpenGL, Metal or Direct3D 12 driver, and found none.",
        )
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_in_the_display_or_graphics_crates_is_blamed_on_the_machine() {
        assert!(is_display_code("/src/winit-0.30.13/src/platform_impl/linux/x11/window.rs"));
        assert!(is_display_code(r"C:\src\wgpu-hal-29.0.4\src\dx12\mod.rs"));
        assert!(!is_display_code("crates/walris_render/src/theme.rs"));
        assert!(!is_display_code("/src/bevy_ecs-0.19.1/src/world/mod.rs"));
    }
}
