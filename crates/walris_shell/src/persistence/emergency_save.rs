//! Saving when the app ends with no `AppExit`: Command-Q, a lost display, the system's shutdown.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use walris_storage::FileError;

type Write = Box<dyn FnOnce() -> Result<(), FileError> + Send>;

/// For each game, the write that would save it if the app ended now.
///
/// The writes run when the last clone is dropped, as happens when the world is cleared. A program that
/// ends without dropping its world, such as in a panic hook, calls [`flush`](Self::flush).
#[derive(Resource, Reflect, Clone, Default)]
#[reflect(opaque, Resource, Clone)]
pub struct EmergencySave(Arc<Writes>);

#[derive(Default)]
struct Writes(Mutex<BTreeMap<&'static str, Write>>);

impl Writes {
    fn by_game(&self) -> MutexGuard<'_, BTreeMap<&'static str, Write>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self) -> Vec<FileError> {
        // The lock is held throughout, so a second thread that is about to exit waits for the writes.
        let mut writes = self.by_game();
        let mut errors = Vec::new();
        while let Some((_, write)) = writes.pop_first() {
            if let Err(error) = write() {
                errors.push(error);
            }
        }
        errors
    }
}

impl Drop for Writes {
    fn drop(&mut self) {
        for error in self.flush() {
            warn!("{error}");
        }
    }
}

impl EmergencySave {
    /// Replaces a game's write.
    pub fn set(
        &self,
        game_id: &'static str,
        write: impl FnOnce() -> Result<(), FileError> + Send + 'static,
    ) {
        self.0.by_game().insert(game_id, Box::new(write));
    }

    /// Removes a game's write, because the game has been saved or has ended.
    pub fn clear(&self, game_id: &'static str) {
        self.0.by_game().remove(game_id);
    }

    /// Runs the writes now, and returns what went wrong.
    pub fn flush(&self) -> Vec<FileError> {
        self.0.flush()
    }
}
