//! What the program keeps of any game: its scores, its saved game and its replays.

mod replays;
mod saved_game;
mod scores;

use std::sync::Arc;

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use walris_store::Stored;

/// The board of a game that is kept.
pub(super) trait Kept: Component {
    type Replay: Stored;
    /// Matches the board while it holds the players' own game, and not a lesson.
    type Live: QueryFilter;

    fn live_game(&self) -> Self::Replay;
    fn watch(board: EntityCommands, replay: Arc<Self::Replay>);
}

pub(super) fn plugin<B: Kept>(app: &mut App) {
    app.add_plugins((replays::plugin::<B>, saved_game::plugin::<B>, scores::plugin::<B>));
}

/// Gives a new board its saved game, and the scores that the last one left unnamed.
pub(super) fn recall<B: Kept>(mut commands: Commands) {
    commands.run_system_cached(saved_game::offer::<B>);
    commands.run_system_cached(scores::inherit::<B>);
}
