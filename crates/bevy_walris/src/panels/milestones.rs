//! The moments at which a live game may need saving or scoring.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Control, Replay, State};
use walris_kit::records::{Milestone, Moment};

use super::results::headline;
use crate::messages::{GameOver, GameReplaced, StateChanged};
use crate::{Board, Focused, Tutorial};

/// This runs in the same tick, before another function can replace the game.
pub(super) fn send(
    mut new_games: MessageReader<GameReplaced>,
    mut changes: MessageReader<StateChanged>,
    mut endings: MessageReader<GameOver>,
    boards: Query<&Board, (With<Focused>, Without<Tutorial>)>,
    mut milestones: MessageWriter<Milestone<Replay>>,
) {
    let mut send = |entity, moment: &dyn Fn(&Board) -> Option<Moment>| {
        let board = boards.get(entity).ok().filter(|board| !board.in_demo())?;
        Some(milestones.write(Milestone {
            board: entity,
            moment: moment(board)?,
            game: Arc::new(board.replay()),
        }))
    };
    for new in new_games.read() {
        let is_new =
            matches!(new.cause, Control::Restarted | Control::TakenOver | Control::Resumed);
        send(new.board, &|_| is_new.then_some(Moment::Replaced));
    }
    for change in changes.read() {
        let is_stopped = matches!(change.state, State::Paused | State::Help);
        send(change.board, &|_| is_stopped.then_some(Moment::Stopped));
    }
    for over in endings.read() {
        send(over.board, &|board| Some(Moment::Ended(headline(board.game()))));
    }
}
