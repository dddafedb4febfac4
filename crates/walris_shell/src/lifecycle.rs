//! What becomes of each live game: it is paused, finished or thrown away.

use std::sync::Arc;

use bevy::prelude::*;
use walris_input::InputTarget;
use walris_session::{Change, Recording};

use crate::{Practice, ShellGame};

/// A session changed as a whole. A game sends this in the same tick, before `TickSystems::React`.
#[derive(Message, Clone, Debug)]
pub struct LifecycleEvent<R: Recording> {
    /// The board that it happened on.
    pub board: Entity,
    /// What happened.
    pub change: Change,
    /// The live game just after it.
    pub live: Arc<R>,
}

/// A moment at which the active board's game needs saving or scoring.
#[derive(Message, Clone, Debug)]
pub enum Checkpoint<R: Recording> {
    /// It is under way, and is not running.
    Paused(Arc<R>),
    /// It has ended.
    Finished(Arc<R>),
    /// Another game took its place while it was under way.
    ThrownAway(Arc<R>),
}

/// On a board: its live game at the last [`LifecycleEvent`], if that was under way.
///
/// A game always stops before it is replaced, so this is the game that a replacement throws away.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct LastUnfinishedGame<R: Recording>(#[reflect(ignore)] Option<Arc<R>>);

impl<R: Recording> Default for LastUnfinishedGame<R> {
    fn default() -> Self {
        Self(None)
    }
}

pub(crate) fn send_checkpoints<G: ShellGame>(
    mut events: MessageReader<LifecycleEvent<G::Replay>>,
    mut boards: Query<
        (&mut LastUnfinishedGame<G::Replay>, Has<InputTarget<G::Input>>),
        Without<Practice>,
    >,
    mut checkpoints: MessageWriter<Checkpoint<G::Replay>>,
) {
    for LifecycleEvent { board, change, live } in events.read() {
        let Ok((mut unfinished, is_active)) = boards.get_mut(*board) else { continue };
        let is_under_way = live.summary().is_under_way();
        let previous = unfinished.0.take();
        if is_under_way {
            unfinished.0 = Some(Arc::clone(live));
        }
        if !is_active {
            continue;
        }

        if *change == Change::Replaced
            && let Some(previous) = previous
        {
            checkpoints.write(Checkpoint::ThrownAway(previous));
        }
        if *change == Change::Ended {
            checkpoints.write(Checkpoint::Finished(Arc::clone(live)));
        } else if is_under_way && matches!(change, Change::Stopped | Change::Replaced) {
            checkpoints.write(Checkpoint::Paused(Arc::clone(live)));
        }
    }
}
