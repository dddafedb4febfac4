//! Saves the game under way, and offers it at the next start.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use bevy_walris::messages::{GameOver, GameReplaced, StateChanged};
use bevy_walris::{Board, SavedGame, Tutorial};
use walris_core::{Control, Replay, State};
use walris_store::FileError;

use super::{Home, Lost, Store, tell, tell_not_saved};

/// The most play that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_systems(Startup, offer)
        .add_systems(FixedPostUpdate, put_away)
        .add_systems(Last, (save, report).chain().in_set(Store));
}

#[derive(Resource, Default)]
struct Saving {
    /// The live game as it was last saved, or is being.
    saved: Option<Replay>,
    /// Syncing a file can take several frames, and play must not stutter for it.
    writing: Option<Task<Result<(), FileError>>>,
    tried_at: Duration,
    /// The players have been told, and need not be again every few seconds.
    is_failing: bool,
}

impl Saving {
    /// Waits for the write that is under way, so that it cannot land after the next change.
    fn finish(&mut self) -> Option<Result<(), FileError>> {
        self.writing.take().map(block_on)
    }
}

fn offer(mut commands: Commands, home: Res<Home>, board: Single<Entity, With<Board>>) {
    match home.load_game() {
        Ok(Some(game)) => _ = commands.entity(*board).insert(SavedGame(Arc::new(game))),
        Ok(None) => {}
        Err(error) => tell(&mut commands, "No game to continue.", &error),
    }
}

/// A game that is finished, or thrown away with a score, becomes a replay and is not offered again.
///
/// This runs in the same tick, before another function can replace the game.
fn put_away(
    mut commands: Commands,
    mut new_games: MessageReader<GameReplaced>,
    mut endings: MessageReader<GameOver>,
    home: Res<Home>,
    board: Single<(&Board, Has<Tutorial>)>,
    mut saving: ResMut<Saving>,
) {
    let (board, in_tutorial) = *board;
    let has_ended = endings.read().filter(|over| !over.in_demo).count() > 0;
    let cause = new_games.read().last().map(|new| new.cause);
    let result = match cause {
        _ if in_tutorial => return,
        Some(Control::Resumed) => {
            saving.saved = Some(board.replay());
            Ok(())
        }
        Some(Control::Restarted) => {
            saving.finish();
            let Some(game) = saving.saved.take() else { return };
            let kept = if game.outcome.score == 0 { Ok(()) } else { home.keep_replay(&game) };
            kept.and_then(|()| home.forget_game(&game))
        }
        _ if has_ended => {
            saving.finish();
            let replay = board.replay();
            saving.saved = None;
            // The saved game goes even if the replay fails, or the game could be finished twice.
            home.keep_replay(&replay).and(home.forget_game(&replay))
        }
        _ => return,
    };
    if let Err(error) = result {
        tell_not_saved(&mut commands, &error);
    }
}

/// Saves on quitting, whenever play stops, and on a timer.
fn save(
    mut changes: MessageReader<StateChanged>,
    exits: MessageReader<AppExit>,
    home: Res<Home>,
    time: Res<Time<Real>>,
    board: Single<&Board, Without<Tutorial>>,
    mut saving: ResMut<Saving>,
) {
    let has_stopped = changes.read().filter(|change| change.state != State::Running).count() > 0;
    if !has_stopped && exits.is_empty() && time.elapsed() < saving.tried_at + SAVE_EVERY {
        return;
    }
    saving.tried_at = time.elapsed();
    let game = board.replay();
    // On quitting, make sure: another copy of the program may have replaced the file.
    let is_saved = saving.saved.as_ref() == Some(&game) && !saving.is_failing && exits.is_empty();
    if game.outcome.ticks > 0 && game.outcome.ending.is_none() && !is_saved {
        saving.finish();
        saving.saved = Some(game.clone());
        let folder = home.0.clone();
        saving.writing = Some(IoTaskPool::get().spawn(async move { folder.save_game(&game) }));
    }
}

fn report(
    mut commands: Commands,
    exits: MessageReader<AppExit>,
    lost: Res<Lost>,
    mut saving: ResMut<Saving>,
) {
    if exits.is_empty() && !saving.writing.as_ref().is_some_and(Task::is_finished) {
        return;
    }
    let Some(result) = saving.finish() else { return };
    match &result {
        Err(error) if !exits.is_empty() => lost.add(error.clone()),
        Err(error) if !saving.is_failing => tell_not_saved(&mut commands, error),
        _ => {}
    }
    saving.is_failing = result.is_err();
}
