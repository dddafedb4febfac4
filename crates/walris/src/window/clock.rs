//! One fixed step for each tick of the game on screen.

use std::time::Duration;

use bevy::prelude::*;
use bevy_walris::Board;
use walris_kit::panel::ReplaySpeed;

/// The most that one frame makes up: a single step at top speed. A longer stall slows the game.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .init_resource::<ReplaySpeed>()
        .add_systems(First, (follow_config, follow_replay_speed).before(bevy::time::TimeSystems))
        .add_systems(FixedLast, follow_config);
}

fn follow_config(board: Single<&Board>, mut time: ResMut<Time<Fixed>>) {
    let game = board.game();
    // A live game that has not begun takes its tick from this clock, so it cannot be asked.
    let is_new = game.ticks() == 0 && !board.in_demo();
    time.set_timestep(if is_new { game.setup().config().tick() } else { game.tick_length() });
}

fn follow_replay_speed(
    board: Single<&Board>,
    speed: Res<ReplaySpeed>,
    mut time: ResMut<Time<Virtual>>,
) {
    let is_playing = board.watched().is_some() && !board.demo_is_held() && !board.demo_has_ended();
    time.set_relative_speed(if is_playing { speed.factor() } else { 1.0 });
}

#[cfg(test)]
mod tests {
    use bevy::time::TimeUpdateStrategy;
    use bevy_walris::{InputQueue, SimulationPlugin};
    use walris_core::Function;

    use super::*;

    #[test]
    fn a_replay_runs_at_its_own_tick_times_the_viewers_speed() {
        let mut played = walris_core::Session::new(default(), 1);
        played.adopt_tick_length(Duration::from_millis(20));
        let mut queue = InputQueue::default();
        queue.press(Function::Pause);
        (0..500).for_each(|_| _ = played.tick(&mut queue));
        queue.watch(played.replay().into());

        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin, plugin))
            .insert_resource(ReplaySpeed::default().faster().faster())
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        let board = app.world_mut().spawn((Board::default(), queue)).id();
        let ticks = [(); 4].map(|()| {
            app.update();
            app.world().get::<Board>(board).unwrap().game().ticks()
        });
        assert_eq!(ticks[3] - ticks[2], 4 * 100 / 20);
    }

    #[test]
    fn a_stalled_frame_slows_the_game() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin, plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3)));
        let mut queue = InputQueue::default();
        queue.press(Function::Pause);
        let board = app.world_mut().spawn((Board::default(), queue)).id();
        app.update();
        app.update();
        assert_eq!(app.world().get::<Board>(board).unwrap().game().ticks(), 10);
    }
}
