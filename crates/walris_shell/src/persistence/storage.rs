//! Where the files are, and when they are read.

use bevy::prelude::*;
use walris_storage::DataDir;

use crate::{Active, Practice, ShellGame};

/// The place that holds every game's files.
#[derive(Resource, Reflect, Clone, Debug, Deref)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct Storage(pub DataDir);

/// Whether another board has become the active one. It gets the stored top tens and the saved game.
pub(super) fn has_new_board<G: ShellGame>(
    board: Query<Entity, (With<G>, Active<G>, Without<Practice>)>,
    mut last_board: Local<Option<Entity>>,
) -> bool {
    let Ok(board) = board.single() else { return false };
    let is_new = *last_board != Some(board);
    *last_board = Some(board);
    is_new
}
