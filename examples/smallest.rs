//! The smallest app that plays Walris: `cargo run --example smallest`.

use bevy::prelude::*;
use bevy_walris::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WalrisPlugins))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands.spawn(Board::default());
        })
        .run()
}
