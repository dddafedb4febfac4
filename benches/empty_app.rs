//! A window with Bevy and egui and nothing in it. `scripts/measure` compares the game with this.

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

fn main() -> AppExit {
    let window = Window { title: "Walris".into(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(EguiPlugin::default())
        .init_schedule(EguiPrimaryContextPass);
    // The camera and the scheduling are the game's.
    app.world_mut().spawn((Camera2d, Msaa::Off));
    walris_ecs::run_on_one_thread(&mut app);
    app.run()
}
