//! Runs the app in a desktop's window.

use std::path::PathBuf;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use walris_shell::persistence::ExitErrors;
use walris_storage::{DataDir, disk};
use walris_text::Language;

use super::failure::Failure;
use super::network::Desktop;
use super::recording::RecordingPlugin;
use super::{crash, devices, fonts, loose_files, screen_reader, signals};
use crate::Opening;
use crate::window::build_app_on;
use crate::window::online::Network;

/// Runs the games until the window closes. `lang` is the language that `--lang` names.
pub fn run(dir: DataDir, lang: Option<Language>, opening: Opening) -> Result<(), Failure> {
    run_with(dir, lang, opening, None, Desktop::default())
}

/// As [`run`], on this network. It keeps the latest live game of Walris in the file `record`, if one is named.
pub fn run_with(
    dir: DataDir,
    lang: Option<Language>,
    opening: Opening,
    record: Option<PathBuf>,
    network: Desktop,
) -> Result<(), Failure> {
    if let Some(path) = &record {
        disk::check_writable(path)?;
    }
    #[cfg(windows)]
    leave_own_console();
    crash::explain_engine_panics();
    // The program answers Control-C itself, as it does other signals.
    let engine = devices::engine().disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = build_app_on(engine, dir, opening, fonts::languages(lang));
    app.insert_resource(Network(Box::new(network)));
    app.add_plugins((
        crash::plugin,
        devices::plugin,
        loose_files::plugin,
        screen_reader::plugin,
        signals::plugin,
    ));
    if let Some(path) = record {
        app.add_plugins(RecordingPlugin(path));
    }
    walris_ecs::run_on_one_thread(&mut app);

    let exit_errors = app.world().resource::<ExitErrors>().clone();
    match app.run() {
        AppExit::Success => Failure::if_any(exit_errors.take()),
        AppExit::Error(_) => Err(Failure::Machine(crash::lost_display())),
    }
}

/// Closes the console that a double-click opened, and keeps that of a shell which started the program.
///
/// A program built for the `windows` subsystem would open none. But shells do not wait for such a
/// program, which would break its commands' exit statuses and WRUNG's terminal.
#[cfg(windows)]
fn leave_own_console() {
    _ = winsafe::FreeConsole();
    _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}
