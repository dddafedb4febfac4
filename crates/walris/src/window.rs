//! The game in a window: the plugin, and around it all that a plugin must leave to its app.

mod clock;
mod files;
mod frame;
mod log;
mod quit;
mod recording;
mod replays;
mod saved_game;
mod scores;
mod settings;
mod start_up;

use std::sync::{Arc, Mutex};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_walris::{Board, HelpNote, InputQueue, WalrisPlugins};
use walris_core::{Replay, Session};
use walris_kit::panel::{Notice, Tint};
use walris_store::{FileError, Folder};

use crate::cli::Play;
use crate::failure::{Failure, warn};

/// The folder, for systems.
#[derive(Resource, Deref)]
struct Home(Folder);

/// Writes files, at the very end of a frame so that it also sees the last one before a quit.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Store;

/// Runs the game until its window closes. It opens on `replay`, if there is one.
pub fn open(folder: Folder, play: Play, replay: Option<Replay>) -> Result<(), Failure> {
    if let Some(path) = &play.record {
        walris_store::check_writable(path)?;
    }
    let setup = folder.read_setup().0;
    let mut session = match play.seed {
        Some(seed) => Session::new(setup, seed),
        None => Session::clone(&Board::new(setup)),
    };
    if play.demo {
        session.start_demo();
    }

    let start_up = start_up::Guard::new();
    let mut app = App::new();
    let (settings, settings_error) = settings::load(&folder);
    let window = frame::window(session.game().setup().config(), &settings);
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
    app.add_plugins(WalrisPlugins)
        .insert_resource(HelpNote(format!("Your files are in {}", folder.path().display())))
        .insert_resource(Home(folder))
        .insert_resource(lost.clone())
        .configure_sets(Last, Store.after(bevy::window::ExitSystems))
        .add_plugins((
            start_up,
            clock::plugin,
            files::plugin,
            frame::plugin,
            log::plugin,
            quit::plugin,
            replays::plugin,
            saved_game::plugin,
            scores::plugin,
        ));
    settings::install(&mut app, settings, settings_error);
    if let Some(path) = play.record {
        app.add_plugins(recording::RecordingPlugin(path));
    }
    let mut queue = InputQueue::default();
    replay.into_iter().for_each(|replay| queue.watch(Arc::new(replay)));
    app.world_mut().spawn((Board::from(session), queue));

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
