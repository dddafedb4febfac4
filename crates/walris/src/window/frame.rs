//! The window and its camera: its first shape, its background and full screen.

use bevy::input::common_conditions::input_just_pressed;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy_walris::{Board, Theme, ViewSize, WalrisViewSystems};
use walris_core::Config;
use walris_shell::FullScreen;
use walris_text::tr;

use super::IS_BROWSER;
use super::settings_file::ChosenSize;
use super::size::{self, SMALLEST, SizedBy};

pub(super) fn window(config: Config, chosen: ChosenSize) -> Window {
    if IS_BROWSER {
        return Window {
            title: tr!("walris-title"),
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // The page keeps the game's keys from scrolling it, and leaves the browser its shortcuts.
            prevent_default_event_handling: false,
            ..default()
        };
    }
    Window {
        title: tr!("walris-title"),
        name: Some("walris".into()),
        resolution: size::first(config, chosen).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

/// `config` is the one that the window was opened for.
pub(super) fn plugin(config: Config) -> impl Fn(&mut App) {
    move |app| add_frame(app.insert_resource(SizedBy(config)))
}

fn add_frame(app: &mut App) {
    app.world_mut().spawn((Camera2d, Msaa::Off));
    let shape_window = (
        size::size_window,
        toggle_full_screen.run_if(input_just_pressed(Key::F11)),
        follow_full_screen.run_if(resource_changed::<FullScreen>),
    );
    if !IS_BROWSER {
        app.add_systems(Update, shape_window.chain().before(follow_theme));
    }
    let systems = (follow_theme.run_if(resource_changed::<Theme>), fit_board_to_window);
    app.add_systems(
        Update,
        systems
            .chain()
            .before(WalrisViewSystems)
            .before(walris_ui::OfferPanels)
            .before(walris_render::screen::CoverSystems),
    );
}

fn follow_theme(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.background;
}

fn toggle_full_screen(mut full_screen: ResMut<FullScreen>) {
    full_screen.0 = !full_screen.0;
}

fn follow_full_screen(
    full_screen: Res<FullScreen>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if full_screen.0 {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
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
