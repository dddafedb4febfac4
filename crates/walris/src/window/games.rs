//! All the games, of which one runs at a time. None of this needs a window.

use bevy::prelude::*;
use walris_shell::persistence::Storage;
use walris_shell::{Consequence, HelpNote, report_error};
use walris_storage::DataDir;
use walris_text::tr;

use super::{
    IS_BROWSER, Opening, announcements, clock, language, menu, runner_game, systems, transfer,
    walris, wrung,
};
use crate::Game;
use crate::any_replay::AnyReplay;

pub(crate) fn install(app: &mut App, dir: DataDir, opening: Opening) {
    language::on_change(app, write_help_note);
    app.insert_resource(Storage(dir))
        .insert_state(opening.game)
        .insert_resource(opening)
        .add_systems(Startup, write_missing_files)
        .add_plugins((
            systems::plugin,
            clock::plugin,
            menu::plugin,
            walris::plugin,
            language::plugin,
        ))
        .add_plugins((cooperate::CooperatePlugin, dreamkatz::DreamKatzPlugin));
    runner_game::add(app, Game::Cooperate, &cooperate::SCENE, |replay| match replay {
        AnyReplay::Cooperate(replay) => Some(replay),
        _ => None,
    });
    runner_game::add(app, Game::DreamKatz, &dreamkatz::SCENE, |replay| match replay {
        AnyReplay::DreamKatz(replay) => Some(replay),
        _ => None,
    });
    app.add_plugins((wrung::plugin, transfer::plugin, announcements::plugin));
}

fn write_help_note(storage: Res<Storage>, mut note: ResMut<HelpNote>) {
    note.0 = if IS_BROWSER {
        tr!("files-in-browser")
    } else {
        tr!("files-location", folder = storage.location().display().to_string())
    };
}

fn write_missing_files(mut commands: Commands, storage: Res<Storage>) {
    if let Err(error) =
        storage.write_missing_files().and_then(|()| ::wrung::files::set_up(&storage))
    {
        report_error(&mut commands, Consequence::NotSaved, error);
    }
}

#[cfg(test)]
mod access_tests;
#[cfg(test)]
mod kill_tests;
#[cfg(test)]
mod screen_tests;
#[cfg(test)]
pub(super) mod tests;
#[cfg(test)]
mod touch_tests;
#[cfg(test)]
pub(super) mod tour;
#[cfg(test)]
mod transfer_tests;
#[cfg(test)]
mod version_1_tests;
