//! From a finished game straight into the next.

use bevy::prelude::*;
use walris_session::Change;

use crate::{Active, LifecycleEvent, ShellGame};

/// Starts another game like the one that is over.
#[derive(Message, Clone, Copy)]
pub struct PlayAgain;

/// On a board whose next game is about to start. Its front door would only flash by, and is left out.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct StartingAgain;

pub(crate) fn begin<G: ShellGame>(
    mut commands: Commands,
    mut requests: MessageReader<PlayAgain>,
    active: Single<(Entity, &G, &mut G::Queue), Active<G>>,
) {
    let (entity, board, mut queue) = active.into_inner();
    if requests.read().count() > 0 {
        board.play_again(&mut queue);
        commands.entity(entity).try_insert(StartingAgain);
    }
}

pub(crate) fn end<G: ShellGame>(
    mut commands: Commands,
    mut events: MessageReader<LifecycleEvent<G::Replay>>,
) {
    for event in events.read() {
        if event.change == Change::Started {
            commands.entity(event.board).try_remove::<StartingAgain>();
        }
    }
}
