//! `settings.ron`: read at the start, and written whenever a setting changes.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_kit::input::InputSettings;
use walris_kit::panel::{Notice, Tint};
use walris_store::Versioned;

use super::{Home, Store, tell_not_saved};
use crate::failure::warn;

/// The file as it was last read or written. A field that a file lacks has its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    version: u32,
    controls: InputSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: Self::VERSION, controls: default() }
    }
}

impl Versioned for Settings {
    const FILE: &str = "settings.ron";
    const VERSION: u32 = 1;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load).add_systems(Last, save.in_set(Store));
}

fn load(mut commands: Commands, home: Res<Home>) {
    let settings = home.load::<Settings>().unwrap_or_else(|error| {
        warn(&error);
        let text = format!(
            "Using the default settings. {}: {}",
            error.file_name(),
            error.reasons().concat()
        );
        commands.write_message(Notice { text, tint: Tint::Danger });
        None
    });
    let settings = settings.unwrap_or_default();
    commands.insert_resource(settings.controls.clone());
    commands.insert_resource(settings);
}

fn save(
    mut commands: Commands,
    home: Res<Home>,
    controls: Res<InputSettings>,
    mut settings: ResMut<Settings>,
) {
    if settings.controls != *controls {
        *settings = Settings { version: Settings::VERSION, controls: controls.clone() };
        if let Err(error) = home.save(&*settings) {
            tell_not_saved(&mut commands, &error);
        }
    }
}
