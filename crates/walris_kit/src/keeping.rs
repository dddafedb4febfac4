//! Keeps any game's scores, saved game and replays in a folder.

mod replays;
mod saved_game;
mod scores;
mod trouble;

use std::sync::Arc;

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
pub use trouble::{Lost, tell, tell_not_saved};
use walris_storage::{Folder, Stored};

use crate::panel::OfferPanels;

/// The folder, for systems.
#[derive(Resource, Deref)]
pub struct Home(pub Folder);

/// Writes files, at the very end of a frame so that it also sees the last one before a quit.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Store;

/// The board of a game that is kept.
pub trait Kept: Component {
    /// Its replays.
    type Replay: Stored;
    /// Matches the one board that people play on, while that holds their own game and not a lesson.
    type Live: QueryFilter;

    /// The live game so far.
    fn live_game(&self) -> Self::Replay;

    /// Has a board show a replay.
    fn watch(board: EntityCommands, replay: Arc<Self::Replay>);
}

/// Keeps the games of `B` in the [`Home`].
pub fn plugin<B: Kept>(app: &mut App) {
    app.init_resource::<Lost>()
        .configure_sets(Last, Store.after(bevy::window::ExitSystems))
        .add_plugins((replays::plugin::<B>, saved_game::plugin::<B>, scores::plugin::<B>))
        .add_systems(Update, recall::<B>.before(OfferPanels));
}

/// Gives a new board its top tens and its saved game.
fn recall<B: Kept>(
    mut commands: Commands,
    board: Single<Entity, (With<B>, B::Live)>,
    mut last: Local<Option<Entity>>,
) {
    if last.replace(*board) != Some(*board) {
        commands.run_system_cached_with(scores::recall::<B::Replay>, *board);
        commands.run_system_cached_with(saved_game::offer::<B>, *board);
    }
}
