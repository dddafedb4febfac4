//! Errors that come too late to be shown on screen.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use walris_storage::FileError;

/// What could not be written even as the app quit. A clone outlives the app, for the exit status.
#[derive(Resource, Reflect, Clone, Default)]
#[reflect(opaque, Resource, Clone)]
pub struct ExitErrors(Arc<Mutex<Unreported>>);

#[derive(Default)]
struct Unreported(Vec<FileError>);

/// An app that never takes the errors still has them in its log.
impl Drop for Unreported {
    fn drop(&mut self) {
        for error in &self.0 {
            warn!("{error}");
        }
    }
}

impl ExitErrors {
    /// Adds an error.
    pub fn add(&self, error: FileError) {
        self.errors().0.push(error);
    }

    /// Takes all of the errors.
    pub fn take(&self) -> Vec<FileError> {
        std::mem::take(&mut self.errors().0)
    }

    fn errors(&self) -> MutexGuard<'_, Unreported> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
