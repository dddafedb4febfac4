//! One fixed step for each tick of the game on screen.

use std::time::Duration;

use bevy::ecs::message::MessageUpdateSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use walris_ecs::GameSystems;
use walris_session::{Phase, Playback, Session};
use walris_shell::{GameSpeed, ReplaySpeed, ShellGame};

/// The most that one frame makes up: a single step at top speed. A longer stall slows the game.
pub(super) const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// Whether time passes in the game on screen.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ClockState {
    #[default]
    Stopped,
    Playing,
    /// A live game that is marked as slowed, and so runs at `GameSpeed`.
    PlayingSlowed,
    Replaying,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .init_resource::<ReplaySpeed>()
        .insert_resource(GameSpeed::FULL)
        .init_resource::<ClockState>()
        .add_systems(First, follow_speed.before(TimeSystems).before(MessageUpdateSystems));
}

/// Has the clock follow a board, whenever there is one.
pub(super) fn follow<G: ShellGame>(app: &mut App) {
    let follow =
        |board: Single<&G>, mut time: ResMut<Time<Fixed>>, mut clock: ResMut<ClockState>| {
            time.set_timestep(board.session().tick_length());
            *clock = match board.session().phase() {
                Phase::Replay(Playback::Playing) => ClockState::Replaying,
                Phase::Running if board.session().summary().is_slowed => ClockState::PlayingSlowed,
                phase if phase.is_moving() => ClockState::Playing,
                _ => ClockState::Stopped,
            };
        };
    // Just before the ticks, so that a board which is new this frame is followed too.
    let game = GameSystems::of::<G::Input>();
    app.add_systems(
        RunFixedMainLoop,
        follow.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop).in_set(game),
    )
    .add_systems(FixedLast, follow.in_set(game));
}

fn follow_speed(
    clock: Res<ClockState>,
    (replay_speed, game_speed): (Res<ReplaySpeed>, Res<GameSpeed>),
    mut time: ResMut<Time<Virtual>>,
) {
    time.set_relative_speed(match *clock {
        ClockState::Replaying => replay_speed.factor(),
        ClockState::PlayingSlowed => f32::from(game_speed.0) / 100.0,
        ClockState::Stopped | ClockState::Playing => 1.0,
    });
}

#[cfg(test)]
mod tests {
    use bevy::time::TimeUpdateStrategy;
    use bevy_walris::{Board, InputQueue, SimulationPlugin};
    use walris_core::Function;

    use super::*;

    #[test]
    fn a_replay_runs_at_its_own_tick_times_the_viewers_speed() {
        let mut played = walris_core::Session::new(default(), 1);
        played.adopt_tick_length(Duration::from_millis(20));
        let mut queue = InputQueue::default();
        queue.press(Function::Pause);
        for _ in 0..500 {
            played.tick(&mut queue);
        }
        queue.watch(played.replay().into());

        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin, plugin, follow::<Board>))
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
        app.add_plugins((MinimalPlugins, SimulationPlugin, plugin, follow::<Board>))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3)));
        let mut queue = InputQueue::default();
        queue.press(Function::Pause);
        let board = app.world_mut().spawn((Board::default(), queue)).id();
        app.update();
        app.update();
        assert_eq!(app.world().get::<Board>(board).unwrap().game().ticks(), 10);
    }
}
