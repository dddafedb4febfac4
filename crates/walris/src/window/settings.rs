//! `settings.ron`: read at the start, and written whenever a setting changes.

use bevy::prelude::*;
use bevy_walris::messages::WallCollapsed;
use bevy_walris::{Bot, Tutorial};
use serde::{Deserialize, Serialize};
use walris_kit::Preferences;
use walris_kit::input::InputSettings;
use walris_kit::panel::Newcomer;
use walris_storage::{FileError, Folder, Versioned};

use super::frame::ChosenSize;
use super::{Home, Store, tell, tell_not_saved};
use crate::pace_name::PaceName;

const FILE: &str = "settings.ron";

/// The file as it was last read or written. A field that a file lacks has its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    /// Nobody has opened the tutorial or made a wall yet.
    newcomer: bool,
    controls: InputSettings,
    options: Preferences,
    bot: BotSettings,
    pub window: ChosenSize,
}

/// Walris's bot. Its seats are not kept, so that it never plays unasked.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BotSettings {
    pace: PaceName,
    hints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            newcomer: true,
            controls: default(),
            options: default(),
            bot: default(),
            window: default(),
        }
    }
}

impl Versioned for Settings {
    const VERSION: u32 = 1;
}

/// The stored settings, or the defaults and the reason.
pub(super) fn load(folder: &Folder) -> (Settings, Option<FileError>) {
    folder.load(FILE).map_or_else(
        |error| (default(), Some(error)),
        |settings| (settings.unwrap_or_default(), None),
    )
}

pub(super) fn install(app: &mut App, settings: Settings, error: Option<FileError>) {
    if let Some(error) = error {
        tell(&mut app.world_mut().commands(), "Using the default settings.", &error);
    }
    if settings.newcomer {
        app.insert_resource(Newcomer);
    }
    app.insert_resource(settings.controls.clone())
        .insert_resource(settings.options)
        .insert_resource(settings.bot)
        .insert_resource(settings.window)
        .insert_resource(settings)
        .add_systems(Update, (graduate, follow_bot))
        .add_systems(Last, save.in_set(Store));
}

fn graduate(
    mut commands: Commands,
    mut walls: MessageReader<WallCollapsed>,
    board: Single<&bevy_walris::Board>,
) {
    if walls.read().count() > 0 && !board.in_demo() {
        commands.remove_resource::<Newcomer>();
    }
}

/// A new board's bot takes the settings, and from then on they follow it.
fn follow_bot(mut bot: Single<&mut Bot, Without<Tutorial>>, mut settings: ResMut<BotSettings>) {
    if bot.is_added() {
        (bot.pace, bot.gives_hints) = (settings.pace.into(), settings.hints);
    }
    *settings = BotSettings { pace: bot.pace.into(), hints: bot.gives_hints };
}

fn save(
    mut commands: Commands,
    home: Res<Home>,
    exits: MessageReader<AppExit>,
    (controls, options, size): (Res<InputSettings>, Res<Preferences>, Res<ChosenSize>),
    bot: Res<BotSettings>,
    newcomer: Option<Res<Newcomer>>,
    mut stored: ResMut<Settings>,
) {
    let settings = Settings {
        version: Settings::VERSION,
        newcomer: newcomer.is_some(),
        controls: controls.clone(),
        options: *options,
        bot: *bot,
        // The size changes in every frame of a drag, so it waits for the end.
        window: if exits.is_empty() { stored.window } else { *size },
    };
    if stored.set_if_neq(settings)
        && let Err(error) = home.save(FILE, &*stored)
    {
        tell_not_saved(&mut commands, &error);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_opens_whole_for_good() {
        let sample = include_str!("../../tests/version_1/settings.ron");
        let dir = tempfile::TempDir::new().unwrap();
        let (folder, path) = (Folder::new(dir.path()), dir.path().join(FILE));
        std::fs::write(&path, sample).unwrap();
        let (settings, error) = load(&folder);
        assert_eq!(error, None);
        folder.save(FILE, &settings).unwrap();
        assert!(std::fs::read_to_string(path).unwrap().lines().eq(sample.lines()));
    }
}
