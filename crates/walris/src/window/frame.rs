//! The window and its camera, and the ways to quit.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow};
use bevy_walris::{Board, ViewSize};
use walris_core::{Config, Key};
use walris_kit::input::Shortcut;
use walris_kit::panel::{Cell, ProgramButtons};
use walris_kit::theme::Theme;

const SMALLEST: Vec2 = Vec2::new(480.0, 300.0);
/// Until the monitor is known. A window beyond the adapter's largest texture cannot be drawn.
const LARGEST: Vec2 = Vec2::new(1920.0, 1200.0);

pub(super) fn window(config: Config) -> Window {
    Window {
        title: "Walris".into(),
        name: Some("walris".into()),
        resolution: ViewSize::natural(config).0.min(LARGEST).as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    let background = app.world().resource::<Theme>().background;
    app.world_mut().resource_mut::<ProgramButtons>().0.push(Cell::button("Quit", AppExit::Success));
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.insert_resource(ClearColor(background))
        .add_systems(PreUpdate, (fit_window_to_config, fit_board_to_window).chain())
        .add_systems(Update, quit_on_control_q);
}

/// Whenever the configured size changes, the window takes it, as far as the monitor allows.
fn fit_window_to_config(
    board: Single<&Board>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut fitted: Local<Option<Config>>,
) {
    let config = board.game().setup().config();
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else {
        return;
    };
    let natural = ViewSize::natural;
    if fitted.replace(config).is_none_or(|old| old != config && natural(old) != natural(config)) {
        // Leave room for a title bar and a task bar.
        let room =
            monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - Vec2::new(0.0, 80.0);
        let size = natural(config).0.min(room).max(SMALLEST);
        window.resolution.set(size.x, size.y);
    }
}

fn fit_board_to_window(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    board: Single<(Entity, Option<&ViewSize>), With<Board>>,
) {
    let (board, old) = *board;
    let size = ViewSize(window.size().max(Vec2::ONE));
    if old != Some(&size) {
        commands.entity(board).insert(size);
    }
}

fn quit_on_control_q(mut shortcuts: MessageReader<Shortcut>, mut exit: MessageWriter<AppExit>) {
    if shortcuts.read().any(|shortcut| shortcut.0.contains(&Key::Character('q'))) {
        exit.write(AppExit::Success);
    }
}
