//! On a desktop, files come in by being dropped on the window, and go out to `exports/`.

use bevy::prelude::*;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{Consequence, report_error};
use walris_storage::disk;
use walris_text::tr;
use walris_ui::Notice;

use crate::window::transfer::{Arrived, HandOut, PlatformSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, (read_dropped, hand_out).chain().in_set(PlatformSystems));
}

fn read_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write_message(Arrived(disk::read_file(path_buf)));
        }
    }
}

fn hand_out(mut commands: Commands, mut requests: MessageReader<HandOut>, storage: Res<Storage>) {
    for HandOut(file) in requests.read() {
        match storage.keep_in_exports(file) {
            Ok(path) => {
                let text = tr!("notice-file-saved", path = path.display().to_string());
                commands.write_message(Notice { text, tint: Tint::Accent });
            }
            Err(error) => report_error(&mut commands, Consequence::NotSaved, error),
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::state::app::StatesPlugin;
    use tempfile::TempDir;
    use walris_storage::DataDir;
    use walris_test_utils::TestApp;

    use super::*;
    use crate::{Game, Opening};

    #[test]
    fn an_export_that_is_dropped_on_another_window_brings_its_scores() {
        let open = |home: &TempDir| {
            TestApp::with(|app| {
                app.add_plugins((StatesPlugin, plugin)).add_message::<FileDragAndDrop>();
                let opening = Opening::new(Game::Walris, None);
                crate::window::install_games(app, DataDir::on_disk(home.path()), opening);
                Entity::PLACEHOLDER
            })
        };
        let [here, there] = [(); 2].map(|()| TempDir::new().unwrap());
        std::fs::write(here.path().join("scores.txt"), "7\tAnn\n").unwrap();
        open(&here).frames(2).setting("Files").choose("Export everything").frames(2);
        let mut exports = std::fs::read_dir(here.path().join("exports")).unwrap();
        let path_buf = exports.next().unwrap().unwrap().path();

        let mut test = open(&there);
        test.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        assert!(test.frames(2).setting("Top ten").panel_text().contains("Ann"));
    }
}
