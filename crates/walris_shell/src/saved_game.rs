//! The unfinished game that the players can go back to.

use std::sync::Arc;

use bevy::prelude::*;
use walris_session::Recording;

/// The game that the front door offers to continue, if there is one.
#[derive(Resource, Reflect, Debug)]
#[reflect(Resource)]
pub struct SavedGame<R: Recording>(#[reflect(ignore)] pub Option<Arc<R>>);

/// Playing this saved game did not give the result that it records, so it was not continued.
#[derive(Message, Clone, Debug)]
pub(crate) struct SaveFailedVerification<R: Recording>(pub Arc<R>);
