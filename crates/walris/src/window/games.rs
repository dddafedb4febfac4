//! All the games, of which one runs at a time. None of this needs a window.

use bevy::prelude::*;
use walris_kit::panel::HelpNote;
use walris_storage::Folder;

use super::{Home, Opening, cabinet, clock, menu, tell_not_saved, walris, wrung};
use crate::any_replay::AnyReplay;
use crate::game::Game;

pub(super) fn install(app: &mut App, folder: Folder, opening: Opening) {
    app.insert_resource(HelpNote(format!("Your files are in {}", folder.path().display())))
        .insert_resource(Home(folder))
        .insert_state(opening.game)
        .insert_resource(opening)
        .add_systems(Startup, write_missing)
        .add_plugins((clock::plugin, menu::plugin, walris::plugin))
        .add_plugins((cooperate::CooperatePlugin, dreamkatz::DreamKatzPlugin));
    cabinet::add(app, Game::Cooperate, |replay| match replay {
        AnyReplay::Cooperate(replay) => Some(replay),
        _ => None,
    });
    cabinet::add(app, Game::DreamKatz, |replay| match replay {
        AnyReplay::DreamKatz(replay) => Some(replay),
        _ => None,
    });
    app.add_plugins(wrung::plugin);
}

fn write_missing(mut commands: Commands, home: Res<Home>) {
    if let Err(error) = home.write_missing_files().and_then(|()| ::wrung::files::set_up(&home)) {
        tell_not_saved(&mut commands, &error);
    }
}

#[cfg(test)]
mod tests;
