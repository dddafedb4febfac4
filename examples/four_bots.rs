//! Four boards at once, played by bots: `cargo run --example four_bots`.

use bevy::prelude::*;
use bevy_walris::messages::GameOver;
use bevy_walris::prelude::*;
use bevy_walris::{Pace, Theme, ViewSize, WalrisInputPlugin, WalrisPanelsPlugin};

fn main() -> AppExit {
    // Nobody plays, so there is no need for keys or panels.
    let walris =
        WalrisPlugins.build().disable::<WalrisInputPlugin>().disable::<WalrisPanelsPlugin>();
    App::new()
        .add_plugins((DefaultPlugins, walris))
        .add_systems(Startup, spawn_boards)
        .add_systems(FixedUpdate, play_again.in_set(WalrisSystems::Input))
        .run()
}

fn spawn_boards(mut commands: Commands, window: Single<&Window>, theme: Res<Theme>) {
    commands.spawn(Camera2d);
    commands.insert_resource(ClearColor(theme.background));
    let quarter = window.size() / 2.0;
    for (x, y, pace) in [
        (-1.0, 1.0, Pace::Relaxed),
        (1.0, 1.0, Pace::Steady),
        (-1.0, -1.0, Pace::Steady),
        (1.0, -1.0, Pace::FlatOut),
    ] {
        let mut bot = Bot::playing(Side::BOTH);
        bot.pace = pace;
        let mut queue = InputQueue::default();
        queue.press(Function::Pause); // A new game is paused.
        let place = Transform::from_translation((Vec2::new(x, y) * quarter / 2.0).extend(0.0));
        commands.spawn((Board::default(), bot, queue, place, ViewSize(quarter)));
    }
}

/// Every message names its board.
fn play_again(mut endings: MessageReader<GameOver>, mut queues: Query<&mut InputQueue>) {
    for ending in endings.read() {
        if let Ok(mut queue) = queues.get_mut(ending.board) {
            queue.press(Function::Restart);
            queue.press(Function::Pause);
        }
    }
}
