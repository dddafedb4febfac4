//! The plugin in an app. With no argument it times a tick and a rollback. The arguments `collapse`,
//! `frame` and `soak` each run the module of that name instead.

mod collapse;
mod frame;
mod rollback;
mod soak;
mod tick;
mod timing;

use std::time::Duration;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
use bevy_walris::ViewSize;
use criterion::Criterion;

/// The program makes its board fill the window.
const WINDOW: ViewSize = ViewSize(Vec2::new(1280.0, 720.0));

/// The whole main world of a windowed app with egui, at 60 frames a second. Nothing is rendered.
fn app(plugins: impl FnOnce(&mut App)) -> App {
    let no_adapter = WgpuSettings { backends: None, ..default() };
    let engine =
        DefaultPlugins.set(RenderPlugin { render_creation: no_adapter.into(), ..default() });
    let mut app = App::new();
    app.add_plugins((
        engine.disable::<WinitPlugin>().disable::<LogPlugin>(),
        EguiPlugin::default(),
    ))
    .init_schedule(EguiPrimaryContextPass)
    .insert_resource(Time::<Fixed>::from_hz(100.0))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    app.world_mut().spawn(Camera2d);
    plugins(&mut app);
    app.finish();
    app.cleanup();
    app.update();
    app
}

/// With every plugin, and scheduled as the program is.
fn game() -> App {
    let mut app = app(|app| _ = app.add_plugins(bevy_walris::WalrisPlugins));
    walris_ecs::run_on_one_thread(&mut app);
    app
}

fn main() {
    let is_asked_for = |name: &str| std::env::args().any(|argument| argument == name);
    if is_asked_for("soak") {
        soak::run();
    } else if is_asked_for("collapse") {
        collapse::run();
    } else if is_asked_for("frame") {
        frame::run();
    } else {
        let mut criterion = Criterion::default().configure_from_args();
        tick::bench(&mut criterion);
        rollback::bench(&mut criterion);
        criterion.final_summary();
    }
}
