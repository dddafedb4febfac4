//! A window in which nothing moves draws a frame only when something happens.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use walris_input::Presses;
use walris_ui::Notices;

use super::clock::{ClockState, LONGEST_FRAME};
use super::systems::ProgramSystems;

/// The window sleeps after this long with nothing to do, by when every effect has ended.
const IDLE_TIME: Duration = Duration::from_millis(1500);
/// The window also waits this many frames, so that every press acts on a machine so slow that [`IDLE_TIME`] is only a frame or two.
const IDLE_FRAMES: u32 = 10;
/// Neither a pad nor a screen reader wakes the window, so with one it looks this often.
const WAKE_WITH_PAD: Duration = Duration::from_millis(50);
/// How often a sleeping window wakes otherwise.
/// For a notice that is due to go, and for a pad that has been plugged in.
const WAKE: Duration = Duration::from_secs(1);
/// On Linux, plugging a pad in wakes the window, so the timer is only a safeguard.
const WAKE_ON_LINUX: Duration = Duration::from_secs(3);
/// Frames are timed as they are drawn, so a sleep shows in the clock up to this many frames late.
const CLOCK_LAG: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_unchanged_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Last, is_busy.pipe(sleep).in_set(ProgramSystems::Sleep));
}

/// `bevy_egui` reports the modifier keys in every frame, and egui takes that as a reason to redraw.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

fn is_busy(
    clock: Res<ClockState>,
    presses: Res<Presses>,
    mut window: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadEvent>,
    mut redraws: MessageReader<RequestRedraw>,
) -> bool {
    // The mouse's raw motion is reported even when it is over another window.
    let events =
        window.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count();
    events + pads.read().count() + redraws.read().count() > 0
        || *clock != ClockState::Stopped
        || !presses.held().is_empty()
        || presses.has_backlog()
}

#[derive(Default)]
struct Wakefulness {
    busy_at: Duration,
    idle_frames: u32,
    frames_awake: u32,
}

fn sleep(
    In(is_busy): In<bool>,
    (real, fixed): (Res<Time<Real>>, Res<Time<Fixed>>),
    (pads, screen_reader): (Query<(), With<Gamepad>>, Option<Res<AccessibilityRequested>>),
    notices: Res<Notices>,
    mut time: ResMut<Time<Virtual>>,
    mut winit: ResMut<WinitSettings>,
    mut state: Local<Wakefulness>,
) {
    state.idle_frames = if is_busy { 0 } else { state.idle_frames.saturating_add(1) };
    if state.idle_frames <= CLOCK_LAG {
        state.busy_at = real.elapsed();
    }
    let is_asleep = real.elapsed() > state.busy_at + IDLE_TIME && state.idle_frames > IDLE_FRAMES;
    state.frames_awake = if is_asleep { 0 } else { state.frames_awake.saturating_add(1) };

    let is_read = screen_reader.is_some_and(|it| it.get());
    let wake = if !pads.is_empty() || is_read {
        WAKE_WITH_PAD
    } else if cfg!(target_os = "linux") && notices.iter().next().is_none() {
        WAKE_ON_LINUX
    } else {
        WAKE
    };
    let mode =
        if is_asleep { UpdateMode::reactive_low_power(wake) } else { UpdateMode::Continuous };
    if winit.focused_mode != mode {
        debug!("{}", if is_asleep { "asleep" } else { "awake" });
    }
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
    // The time slept is discarded, or the key that resumes would be followed by a burst of ticks.
    time.set_max_delta(if state.frames_awake <= CLOCK_LAG {
        fixed.timestep()
    } else {
        LONGEST_FRAME
    });
}
