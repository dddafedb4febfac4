//! The games in a window: their plugins, and around them all that a plugin must leave to its app.

mod cabinet;
mod clock;
mod frame;
mod games;
mod icon;
mod log;
mod menu;
mod opening;
mod quit;
mod settings;
mod sleep;
mod start_up;
mod walris;
mod wrung;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
pub use opening::Opening;
use walris_kit::keeping::{Home, Lost, Store, tell, tell_not_saved};
use walris_storage::Folder;

use crate::failure::Failure;

/// Runs the games until the window closes.
pub fn open(folder: Folder, opening: Opening) -> Result<(), Failure> {
    opening.record.as_deref().map(walris_storage::check_writable).transpose()?;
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
    app.add_plugins((
        start_up,
        frame::plugin(config),
        icon::plugin,
        log::plugin,
        quit::plugin,
        sleep::plugin,
    ));
    settings::install(&mut app, settings, settings_error);
    walris_kit::run_on_one_thread(&mut app);

    match app.run() {
        AppExit::Success => Failure::if_any(lost.take()),
        AppExit::Error(_) => {
            Err(Failure::Machine("The window closed because of the error above.".into()))
        }
    }
}
