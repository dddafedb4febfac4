//! The window's size: the one that it is given, and the one that is remembered.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};
use bevy_walris::{Board, Tutorial, ViewSize};
use walris_core::Config;

use super::settings_file::ChosenSize;

pub(super) const SMALLEST: Vec2 = Vec2::new(480.0, 300.0);
/// Until the monitor is known. A window beyond the adapter's largest texture cannot be drawn.
const LARGEST: Vec2 = Vec2::new(1920.0, 1200.0);
/// Room for a title bar and a task bar.
const SYSTEM_BARS: Vec2 = Vec2::new(0.0, 80.0);

/// The configuration that sizes the window: Walris's latest, whichever game is on screen.
#[derive(Resource)]
pub(super) struct SizedBy(pub Config);

fn natural(config: Config) -> (u32, u32) {
    ViewSize::natural(config).0.as_uvec2().into()
}

/// The size that the players chose for this configuration, or else its natural size.
fn wanted(config: Config, chosen: ChosenSize) -> Vec2 {
    let natural = natural(config);
    let size = if chosen.in_place_of == natural { chosen.size } else { natural };
    UVec2::from(size).as_vec2()
}

/// The size to open with, before the monitor is known.
pub(super) fn first(config: Config, chosen: ChosenSize) -> UVec2 {
    wanted(config, chosen).clamp(SMALLEST, LARGEST).as_uvec2()
}

/// A monitor's size in the window's logical pixels.
///
/// The monitor's own scale factor will not do: Wayland rounds it up, from 1.25 to 2.
fn screen_size(monitor: &Monitor, window: &Window) -> Vec2 {
    monitor.physical_size().as_vec2() / window.scale_factor()
}

/// Whether a window of this size is as the players made it.
///
/// Windows gives a minimised window the size 0 × 0. Just after full screen, a window is still as
/// large as the screen.
fn is_worth_remembering(size: Vec2, screen: Vec2) -> bool {
    size.cmpge(SMALLEST).all() && size.y < screen.y
}

/// Gives the window the size for a new configuration, and otherwise notes the size that it has.
pub(super) fn size_window(
    board: Option<Single<&Board, Without<Tutorial>>>,
    mut sized_by: ResMut<SizedBy>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut chosen: ResMut<ChosenSize>,
    mut sized_for: Local<Option<(u32, u32)>>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else {
        return;
    };
    if window.mode != WindowMode::Windowed {
        return;
    }
    if let Some(board) = board {
        sized_by.0 = board.setup().config();
    }
    let screen = screen_size(monitor, &window);
    let natural = natural(sized_by.0);
    if *sized_for != Some(natural) {
        *sized_for = Some(natural);
        let size = wanted(sized_by.0, *chosen).min(screen - SYSTEM_BARS).max(SMALLEST);
        window.resolution.set(size.x, size.y);
    } else if is_worth_remembering(window.size(), screen) {
        *chosen = ChosenSize { size: window.size().as_uvec2().into(), in_place_of: natural };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_125_percent_on_wayland_the_screen_is_measured_by_the_windows_scale() {
        let monitor = Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: 2.0,
            video_modes: Vec::new(),
        };
        let mut window = Window::default();
        window.resolution.set_scale_factor(1.25);
        assert_eq!(screen_size(&monitor, &window), Vec2::new(1536.0, 864.0));
    }

    #[test]
    fn neither_a_minimised_window_nor_a_full_screen_is_remembered() {
        let screen = Vec2::new(1920.0, 1080.0);
        let sizes = [Vec2::ZERO, Vec2::new(160.0, 28.0), SMALLEST, Vec2::new(900.0, 600.0), screen];
        let remembered = sizes.map(|size| is_worth_remembering(size, screen));
        assert_eq!(remembered, [false, false, true, true, false]);
    }
}
