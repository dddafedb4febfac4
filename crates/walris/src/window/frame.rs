//! The window and its camera: its size, and full screen.

use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};
use bevy_walris::{Board, Tutorial, ViewSize};
use serde::{Deserialize, Serialize};
use walris_core::Config;
use walris_kit::Preferences;
use walris_kit::art::ViewSystems;
use walris_kit::panel::OffersFullScreen;
use walris_kit::theme::Theme;

use super::settings::Settings;

const SMALLEST: Vec2 = Vec2::new(480.0, 300.0);
/// Until the monitor is known. A window beyond the adapter's largest texture cannot be drawn.
const LARGEST: Vec2 = Vec2::new(1920.0, 1200.0);

/// The size that the players gave the window. It holds until `config.txt` asks for another.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ChosenSize {
    size: (u32, u32),
    /// The size that `config.txt` asked for then.
    in_place_of: (u32, u32),
}

fn natural(config: Config) -> (u32, u32) {
    ViewSize::natural(config).0.as_uvec2().into()
}

impl ChosenSize {
    fn or_natural(self, config: Config) -> Vec2 {
        let natural = natural(config);
        UVec2::from(if self.in_place_of == natural { self.size } else { natural }).as_vec2()
    }
}

pub(super) fn window(config: Config, settings: &Settings) -> Window {
    Window {
        title: "Walris".into(),
        name: Some("walris".into()),
        resolution: settings.window.or_natural(config).clamp(SMALLEST, LARGEST).as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

/// The configuration that sizes the window: Walris's latest, whichever game is on screen.
#[derive(Resource)]
struct SizedBy(Config);

/// `config` is the one that the window was opened for.
pub(super) fn plugin(config: Config) -> impl Fn(&mut App) {
    move |app| add_frame(app.insert_resource(SizedBy(config)))
}

fn add_frame(app: &mut App) {
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.init_resource::<OffersFullScreen>()
        .add_systems(Update, fit_board_to_window.before(ViewSystems::Measure))
        .add_systems(
            Update,
            (
                size_window,
                toggle_full_screen.run_if(input_just_pressed(KeyCode::F11)),
                follow_full_screen.run_if(resource_changed::<Preferences>),
                follow_theme.run_if(resource_changed::<Theme>),
            )
                .chain(),
        );
}

fn follow_theme(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.background;
}

fn toggle_full_screen(mut preferences: ResMut<Preferences>) {
    preferences.full_screen ^= true;
}

fn follow_full_screen(
    preferences: Res<Preferences>,
    window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

/// Gives the window the size for a new configuration, and otherwise notes the size that it has.
fn size_window(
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
    let config = board.map_or(sized_by.0, |board| board.setup().config());
    sized_by.0 = config;
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let asked_for = natural(config);
    if sized_for.replace(asked_for) != Some(asked_for) {
        // Leave room for a title bar and a task bar.
        let size = chosen.or_natural(config).min(screen - Vec2::new(0.0, 80.0)).max(SMALLEST);
        window.resolution.set(size.x, size.y);
    } else if window.size().y < screen.y {
        // Just after full screen, the window is still as large as the monitor.
        *chosen = ChosenSize { size: window.size().as_uvec2().into(), in_place_of: asked_for };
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
