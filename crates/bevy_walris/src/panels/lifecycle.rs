//! Tells the shell what the tick did to each board as a whole.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Control, Replay, State};
use walris_session::Change;
use walris_shell::LifecycleEvent;

use crate::Board;
use crate::messages::{GameOver, GameReplaced, StateChanged};

/// Turns a tick's messages into the shell's `LifecycleEvent`s. It runs in that same tick, before
/// another function can replace the game whose replay they carry.
pub(super) fn report(
    mut new_games: MessageReader<GameReplaced>,
    mut state_changes: MessageReader<StateChanged>,
    mut endings: MessageReader<GameOver>,
    boards: Query<&Board>,
    mut events: MessageWriter<LifecycleEvent<Replay>>,
) {
    let mut report = |entity, change| {
        if let Ok(board) = boards.get(entity) {
            events.write(LifecycleEvent { board: entity, change, live: Arc::new(board.replay()) });
        }
    };
    for new_game in new_games.read() {
        match new_game.cause {
            Control::Restarted | Control::TakenOver | Control::Resumed | Control::Undone => {
                report(new_game.board, Change::Replaced)
            }
            _ => report(new_game.board, Change::Switched),
        }
    }
    for change in state_changes.read() {
        match change.state {
            State::Running => report(change.board, Change::Started),
            State::Paused | State::Help => report(change.board, Change::Stopped),
            // Coming back from a demo to a finished game gives this state too, and is no ending.
            State::Over => {}
        }
    }
    for ending in endings.read() {
        if !ending.in_demo {
            report(ending.board, Change::Ended);
        }
    }
}
