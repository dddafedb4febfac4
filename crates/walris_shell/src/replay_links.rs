//! The stored replays that the top-ten panel offers.

use std::marker::PhantomData;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_session::{Recording, Table};
use walris_storage::StoredReplay;

/// The stored replays of the game whose replays are `R`. It exists only in an app that stores them.
#[derive(Resource, Reflect, Debug)]
#[reflect(Resource)]
pub struct ReplayLinks<R: Recording> {
    /// The latest games, newest first.
    #[reflect(ignore)]
    pub recent: Vec<StoredReplay>,
    /// For each top ten, the replay of each of its entries.
    #[reflect(ignore)]
    pub top_ten: HashMap<Table, Vec<Option<StoredReplay>>>,
    #[reflect(ignore)]
    game: PhantomData<R>,
}

impl<R: Recording> Default for ReplayLinks<R> {
    fn default() -> Self {
        Self { recent: Vec::new(), top_ten: default(), game: PhantomData }
    }
}

/// The players want to watch this replay of the game on screen.
#[derive(Message, Clone, Debug)]
pub struct ReplayChosen(pub StoredReplay);

/// Asks for [`ReplayLinks`] to be read afresh, in time for this frame's panel.
#[derive(Message)]
pub(crate) struct ListReplays<R: Recording>(PhantomData<R>);

impl<R: Recording> Default for ListReplays<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}
