//! `settings.ron`: read at the start, and written whenever a setting changes.

use bevy::prelude::*;
use bevy_walris::Newcomer;
use bevy_walris::messages::WallCollapsed;
use serde::{Deserialize, Serialize};
use walris_kit::Preferences;
use walris_kit::input::InputSettings;
use walris_kit::panel::{Notice, Tint};
use walris_store::{FileError, Folder, Versioned};

use super::frame::ChosenSize;
use super::{Home, Store, tell_not_saved};
use crate::failure::warn;

/// The file as it was last read or written. A field that a file lacks has its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    /// Nobody has opened the tutorial or made a wall yet.
    newcomer: bool,
    controls: InputSettings,
    options: Preferences,
    pub window: ChosenSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            newcomer: true,
            controls: default(),
            options: default(),
            window: default(),
        }
    }
}

impl Versioned for Settings {
    const FILE: &str = "settings.ron";
    const VERSION: u32 = 1;
}

/// The stored settings, or the defaults and the reason.
pub(super) fn load(folder: &Folder) -> (Settings, Option<FileError>) {
    folder.load().map_or_else(
        |error| (default(), Some(error)),
        |settings| (settings.unwrap_or_default(), None),
    )
}

pub(super) fn install(app: &mut App, settings: Settings, error: Option<FileError>) {
    if let Some(error) = error {
        warn(&error);
        let text = format!(
            "Using the default settings. {}: {}",
            error.file_name(),
            error.reasons().concat()
        );
        app.world_mut().write_message(Notice { text, tint: Tint::Danger });
    }
    if settings.newcomer {
        app.insert_resource(Newcomer);
    }
    app.insert_resource(settings.controls.clone())
        .insert_resource(settings.options)
        .insert_resource(settings.window)
        .insert_resource(settings)
        .add_systems(Update, graduate)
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

fn save(
    mut commands: Commands,
    home: Res<Home>,
    exits: MessageReader<AppExit>,
    (controls, options, size): (Res<InputSettings>, Res<Preferences>, Res<ChosenSize>),
    newcomer: Option<Res<Newcomer>>,
    mut stored: ResMut<Settings>,
) {
    let settings = Settings {
        version: Settings::VERSION,
        newcomer: newcomer.is_some(),
        controls: controls.clone(),
        options: *options,
        // The size changes in every frame of a drag, so it waits for the end.
        window: if exits.is_empty() { stored.window } else { *size },
    };
    if stored.set_if_neq(settings)
        && let Err(error) = home.save(&*stored)
    {
        tell_not_saved(&mut commands, &error);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_opens_whole_for_good() {
        let folder = Folder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version_1").as_ref());
        let copy = tempfile::TempDir::new().unwrap();
        let (settings, error) = load(&folder);
        assert_eq!(error, None);
        Folder::new(copy.path()).save(&settings).unwrap();
        let squeezed = |folder: &std::path::Path| {
            std::fs::read_to_string(folder.join(Settings::FILE))
                .unwrap()
                .replace(char::is_whitespace, "")
        };
        assert_eq!(squeezed(copy.path()), squeezed(folder.path()));
    }
}
