//! The games in a window: their plugins, and around them all that a plugin must leave to its app.

mod cabinet;
mod clock;
mod frame;
mod games;
mod keeping;
mod log;
mod menu;
mod opening;
mod quit;
mod settings;
mod sleep;
mod start_up;
mod walris;
mod wrung;

use std::sync::{Arc, Mutex};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
pub use opening::Opening;
use walris_kit::panel::{Notice, Tint};
use walris_store::{FileError, Folder};

use crate::failure::{Failure, warn};

/// The folder, for systems.
#[derive(Resource, Deref)]
struct Home(Folder);

/// Writes files, at the very end of a frame so that it also sees the last one before a quit.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Store;

/// Runs the games until the window closes.
pub fn open(folder: Folder, opening: Opening) -> Result<(), Failure> {
    opening.record.as_deref().map(walris_store::check_writable).transpose()?;
    let config = folder.read_setup().0.config();
    let start_up = start_up::Guard::new();
    let mut app = App::new();
    let (settings, settings_error) = settings::load(&folder);
    let window = frame::window(config, &settings);
    app.add_plugins(
        DefaultPlugins
            .build()
            // The program answers Control-C itself, as it does other signals.
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin {
                level: Level::WARN,
                filter: start_up::LOG_FILTER.into(),
                ..default()
            }),
    );
    let lost = Lost::default();
    app.insert_resource(lost.clone());
    games::install(&mut app, folder, opening);
    app.add_plugins((start_up, frame::plugin(config), log::plugin, quit::plugin, sleep::plugin));
    settings::install(&mut app, settings, settings_error);

    match app.run() {
        AppExit::Success => Failure::if_any(lost.take()),
        AppExit::Error(_) => {
            Err(Failure::Machine("The window closed because of the error above.".into()))
        }
    }
}

/// What could not be written even as the program quit. It outlives the app, for the exit status.
#[derive(Resource, Clone, Default)]
struct Lost(Arc<Mutex<Vec<FileError>>>);

impl Lost {
    fn add(&self, error: FileError) {
        self.0.lock().into_iter().for_each(|mut errors| errors.push(error.clone()));
    }

    fn take(&self) -> Vec<FileError> {
        self.0.lock().map(|mut errors| std::mem::take(&mut *errors)).unwrap_or_default()
    }
}

/// Tells the players about a file, on screen and on the terminal. Play goes on.
fn tell(commands: &mut Commands, consequence: &str, error: &FileError) {
    warn(error);
    let reason = error.reasons().first().map_or("", String::as_str);
    let text = format!("{consequence} {}: {reason}", error.file_name());
    commands.write_message(Notice { text, tint: Tint::Danger });
}

fn tell_not_saved(commands: &mut Commands, error: &FileError) {
    tell(commands, "Not saved.", error);
}
