//! Top tens, saved games and replays, in a folder.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use walris_core::Replay;
use walris_kit::add_once;
use walris_kit::keeping::{self, Home, Kept};
use walris_storage::Folder;

use crate::{Board, Focused, InputQueue, Tutorial, WalrisPanelsPlugin};

/// Keeps the [`Focused`] board's top tens, unfinished game and replays in a folder.
///
/// Without it, scores last as long as the board and no file is written. Add it after
/// [`WalrisPlugins`](crate::WalrisPlugins). The folder is created at the first write, and a file that
/// cannot be read or written is a notice on screen.
pub struct WalrisStorePlugin {
    folder: Folder,
}

impl WalrisStorePlugin {
    /// In this folder.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: Folder::new(folder.as_ref()) }
    }
}

impl Plugin for WalrisStorePlugin {
    fn build(&self, app: &mut App) {
        add_once(app, WalrisPanelsPlugin);
        app.insert_resource(Home(self.folder.clone())).add_plugins(keeping::plugin::<Board>);
    }
}

#[doc(hidden)]
impl Kept for Board {
    type Replay = Replay;
    type Live = (With<Focused>, Without<Tutorial>);

    fn live_game(&self) -> Replay {
        self.replay()
    }

    fn watch(mut board: EntityCommands, replay: Arc<Replay>) {
        board.queue_silenced(|mut board: EntityWorldMut| {
            _ = board.get_mut::<InputQueue>().map(|mut queue| queue.watch(replay));
        });
    }
}
