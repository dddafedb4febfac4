//! Starts a stage, and hears how it goes: `cargo run --example stage`.

use bevy::prelude::*;
use bevy_walris::messages::{FishFreed, StageEnded};
use bevy_walris::prelude::*;
use bevy_walris::rules::Stage;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WalrisPlugins))
        .add_systems(Startup, start)
        .add_systems(Update, report)
        .run()
}

fn start(mut commands: Commands) -> Result {
    // `rules::text::read_stage` reads a stage of your own.
    let stage = Stage::find("2-1").ok_or("there is no such stage")?;
    commands.spawn(Camera2d);
    commands.spawn((Board::new(stage.setup()), Bot::playing([Side::Right])));
    Ok(())
}

fn report(mut fish: MessageReader<FishFreed>, mut endings: MessageReader<StageEnded>) {
    for freed in fish.read() {
        println!("A fish is free in row {}.", freed.cell.y);
    }
    for ended in endings.read() {
        println!("{:?}, with {} of 3 stars.", ended.ending, ended.stars.count());
    }
}
