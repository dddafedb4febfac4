//! What becomes of a file that was dropped, picked or linked to.

use bevy::prelude::*;
use walris_input::Interrupted;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_storage::{Contents, FileError, LooseFile};
use walris_text::tr;
use walris_ui::{Button, Notice, widgets};

use super::{Arrived, LinkOpened, file_kinds};
use crate::any_replay::AnyReplay;
use crate::window::fault_panel::fault_panel;
use crate::window::settings_file::SettingsFile;
use crate::window::{settings, walris};
use crate::{Game, Opening, stderr};

/// The files that could not be loaded, until the players have seen why.
#[derive(Resource, Default)]
pub(super) struct LoadErrors(Vec<FileError>);

#[derive(Message, Clone, Copy)]
pub(super) struct Dismiss;

pub(super) fn receive(
    mut commands: Commands,
    mut files: MessageReader<Arrived>,
    mut links: MessageReader<LinkOpened>,
) {
    for Arrived(file) in files.read().cloned() {
        commands.queue(|world: &mut World| {
            let loaded = file.and_then(|file| load(world, &file));
            report(world, loaded);
        });
    }
    for link in links.read() {
        let fragment = link.0.clone();
        commands.queue(move |world: &mut World| {
            let opened = open_link(world, &fragment);
            report(world, opened);
        });
    }
}

fn load(world: &mut World, file: &LooseFile) -> Result<(), FileError> {
    let dir = world.resource::<Storage>().0.clone();
    match file.contents()? {
        Contents::Replay => Opening::from(AnyReplay::read(file)?).apply(world),
        Contents::Stage => Opening::from(dir.add_own_stage(file)?).apply(world),
        Contents::TextFile(name) => {
            dir.load_text_file(name, file)?;
            announce(world, tr!("notice-loaded", file = name));
            Opening::new(Game::Walris, None).apply(world);
        }
        Contents::Backup => {
            let changed = dir.import(file, &file_kinds())?;
            announce(world, tr!("notice-imported", files = changed));
            settings::apply(world, SettingsFile::load(&dir).0);
            walris::forget_files(world);
            let game = **world.resource::<State<Game>>();
            Opening::new(game, None).apply(world);
        }
    }
    Ok(())
}

/// Anybody can send a link, so it only ever shows something, and stores nothing.
fn open_link(world: &mut World, fragment: &str) -> Result<(), FileError> {
    let file = LooseFile::from_fragment(fragment)?;
    match file.contents()? {
        Contents::Replay => Opening::from(AnyReplay::read(&file)?).apply(world),
        Contents::Stage => Opening::from(file.read_stage()?).apply(world),
        Contents::TextFile(_) | Contents::Backup => {
            return Err(file.error(tr!("link-holds-other-file")));
        }
    }
    Ok(())
}

pub(super) fn announce(world: &mut World, text: String) {
    world.write_message(Notice { text, tint: Tint::Accent });
}

fn report(world: &mut World, result: Result<(), FileError>) {
    if let Err(error) = result {
        stderr::warn(&error);
        world.resource_mut::<LoadErrors>().0.push(error);
        world.write_message(Interrupted::LostControls);
    }
}

pub(super) fn dismiss(mut requests: MessageReader<Dismiss>, mut errors: ResMut<LoadErrors>) {
    if requests.read().count() > 0 {
        errors.0.clear();
    }
}

pub(super) fn offer(mut commands: Commands, errors: Res<LoadErrors>) {
    if errors.0.is_empty() {
        return;
    }
    let panel = fault_panel("refused", tr!("refused-title"), &errors.0, tr!("refused-remark"));
    let close = Button::new("close", tr!("button-close"), Dismiss).hint_escape();
    commands.write_message(panel.on_back(Dismiss).row(widgets![close]));
}
