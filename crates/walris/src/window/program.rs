//! Puts the whole app together.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use walris_core::Config;
use walris_render::Lettering;
use walris_shell::{Consequence, FileProblem};
use walris_storage::{DataDir, FileError};

use super::language::Languages;
use super::settings_file::{ChosenLanguage, SettingsFile};
use super::{
    IS_BROWSER, Opening, clipboard, effects, font_atlases, frame, games, icon, input_method, log,
    monitors, quit, settings, sleep,
};
use crate::stderr;

/// Leaves out what is no fault of a player's machine, such as software rendering, and what the
/// program explains in its own words.
pub(crate) const LOG_FILTER: &str = "wgpu=off,wgpu_hal=off,naga=error,bevy_audio=error,bevy_core_pipeline=error,bevy_render=error,bevy_render::error_handler=off,bevy_render::view::window=off,winit=error,gilrs=error,bevy_egui=error";

/// The whole program, ready to run. It keeps its files in `dir`.
pub fn build_app(dir: DataDir, opening: Opening) -> App {
    build_app_on(DefaultPlugins.build(), dir, opening, Languages::default())
}

/// As [`build_app`], on a platform's own choice of the engine's plugins, and with its languages.
pub(crate) fn build_app_on(
    engine: PluginGroupBuilder,
    dir: DataDir,
    opening: Opening,
    mut languages: Languages,
) -> App {
    // First, so that what is wrong with any file is said in this language.
    let mut lettering = Lettering::default();
    _ = languages.settle(ChosenLanguage::stored(&dir), &mut lettering);
    let config = dir.read_setup().0.config();
    let (settings, settings_error) = SettingsFile::load(&dir);
    // A machine with no display never gets as far as the log, or the notice on screen.
    if let Some(error) = &settings_error {
        stderr::warn(error);
    }

    let window = frame::window(config, settings.window);
    let mut app = App::new();
    let mut engine = engine.set(WindowPlugin { primary_window: Some(window), ..default() });
    if !IS_BROWSER {
        engine =
            engine.set(LogPlugin { level: Level::WARN, filter: LOG_FILTER.into(), ..default() });
    }
    app.add_plugins(engine).insert_resource(languages).insert_resource(lettering);
    add_program(&mut app, dir, opening, config, (settings, settings_error));
    app
}

/// Adds all that is not the engine's. `config` is the one that the window was sized for.
fn add_program(
    app: &mut App,
    dir: DataDir,
    opening: Opening,
    config: Config,
    (settings, error): (SettingsFile, Option<FileError>),
) {
    games::install(app, dir, opening);
    app.add_plugins((
        effects::plugin,
        font_atlases::plugin,
        frame::plugin(config),
        log::plugin,
        sleep::plugin,
    ));
    if !IS_BROWSER {
        app.add_plugins((
            clipboard::plugin,
            icon::plugin,
            input_method::plugin,
            monitors::plugin,
            quit::plugin,
        ));
    }
    settings::install(app, settings);
    if let Some(error) = error {
        app.world_mut()
            .write_message(FileProblem { consequence: Consequence::DefaultSettings, error });
    }
    walris_ecs::run_on_one_thread(app);
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use bevy::state::app::StatesPlugin;
    use walris_storage::MemoryStorage;

    use super::*;
    use crate::Game;

    #[test]
    fn no_system_order_is_ambiguous_in_the_whole_program() {
        // The engine's own plugins are left out, so that any ambiguity is between the program's systems.
        let mut app = App::empty();
        app.init_resource::<Schedules>()
            .init_resource::<AppTypeRegistry>()
            .init_resource::<bevy::app::MainScheduleOrder>()
            .init_resource::<Assets<Image>>()
            .init_resource::<Assets<Font>>()
            .add_plugins(StatesPlugin);
        let dir = DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH);
        add_program(&mut app, dir, Opening::new(Game::Walris, None), default(), default());
        walris_test_utils::assert_no_ambiguous_order(&mut app);
    }
}
