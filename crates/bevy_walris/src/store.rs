//! Top tens, saved games and replays, in a folder.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use walris_ecs::add_once;
use walris_shell::persistence::{self, PersistencePlugin, Storage};
use walris_storage::DataDir;

use crate::{Board, WalrisPanelsPlugin};

/// Keeps the [`Focused`](crate::Focused) board's top tens, unfinished game and replays in a folder.
///
/// Without it, scores last as long as the app and no file is written. Add it after
/// [`WalrisPlugins`](crate::WalrisPlugins). The folder is created at the first write, and a file that
/// cannot be read or written is a notice on screen.
pub struct WalrisStorePlugin {
    folder: PathBuf,
}

impl WalrisStorePlugin {
    /// In this folder.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().to_owned() }
    }
}

impl Plugin for WalrisStorePlugin {
    fn build(&self, app: &mut App) {
        add_once(app, WalrisPanelsPlugin);
        app.insert_resource(Storage(DataDir::on_disk(&self.folder))).add_plugins((
            PersistencePlugin::<Board>::default(),
            persistence::register_types::<Board>,
        ));
    }
}
