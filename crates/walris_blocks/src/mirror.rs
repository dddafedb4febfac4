//! Keeps a board's entities in step with its game.

use bevy::prelude::*;
use walris_session::{Change, Replay};
use walris_shell::LifecycleEvent;
use walris_shell::runner::{GameEvent, GameRunner};

use crate::{BlockGame, Field};

pub(crate) fn spawn_field<R: BlockGame>(
    inserted: On<Insert, GameRunner<R>>,
    mut commands: Commands,
    boards: Query<(&GameRunner<R>, Option<&Field>)>,
) {
    let Ok((runner, old)) = boards.get(inserted.entity) else { return };
    if let Some(old) = old {
        commands.entity(old.entity()).despawn();
    }
    let field = Field::spawn(&mut commands, inserted.entity, runner.game());
    commands.entity(inserted.entity).insert(field);
}

pub(crate) fn follow_tick<R: BlockGame>(
    mut commands: Commands,
    mut lifecycle: MessageReader<LifecycleEvent<Replay<R>>>,
    mut events: MessageReader<GameEvent<R>>,
    board: Single<(Entity, &GameRunner<R>, &mut Field)>,
) {
    let (board, runner, mut field) = board.into_inner();
    let other_games = lifecycle
        .read()
        .filter(|event| matches!(event.change, Change::Replaced | Change::Switched));
    if other_games.count() > 0 {
        // The new field is made from the game as this tick left it, so it has the tick's events in it.
        events.clear();
        commands.entity(field.entity()).despawn();
        *field = Field::spawn(&mut commands, board, runner.game());
    } else if !events.is_empty() {
        for GameEvent(event) in events.read() {
            field.follow::<R>(&mut commands, event);
        }
        field.show_pieces(&mut commands, runner.game());
    }
}
