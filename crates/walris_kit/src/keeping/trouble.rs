//! Telling the players about a file that could not be read or written.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use walris_storage::FileError;

use crate::panel::{Notice, Tint};

/// What could not be written even as the app quit. A clone outlives the app, for the exit status.
#[derive(Resource, Clone, Default)]
pub struct Lost(Arc<Mutex<Untold>>);

#[derive(Default, Deref, DerefMut)]
struct Untold(Vec<FileError>);

/// An app that never takes them still has them in its log.
impl Drop for Untold {
    fn drop(&mut self) {
        self.iter().for_each(|error| warn!("{error}"));
    }
}

impl Lost {
    /// Adds one.
    pub fn add(&self, error: FileError) {
        self.0.lock().into_iter().for_each(|mut errors| errors.push(error.clone()));
    }

    /// Takes them all.
    pub fn take(&self) -> Vec<FileError> {
        self.0.lock().map(|mut errors| std::mem::take(&mut errors.0)).unwrap_or_default()
    }
}

pub(super) fn notice(consequence: &str, error: &FileError) -> Notice {
    let reason = error.reasons().first().map_or("", String::as_str);
    Notice { text: format!("{consequence} {}: {reason}", error.file_name()), tint: Tint::Danger }
}

/// Tells the players, on screen and in the log. Play goes on.
pub fn tell(commands: &mut Commands, consequence: &str, error: &FileError) {
    warn!("{error}");
    commands.write_message(notice(consequence, error));
}

/// Tells them that something was not saved.
pub fn tell_not_saved(commands: &mut Commands, error: &FileError) {
    tell(commands, "Not saved.", error);
}
