//! The page of the settings that exports everything, and that stands in for a folder in a browser.

use std::sync::Arc;

use bevy::prelude::*;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{
    Consequence, OpenPage, Page, SetPage, TO_SETTINGS, back_to_settings_button, report_error,
};
use walris_storage::{DataDir, FileError, WalrisFiles};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Notice, Panel, Widget, widgets};

use super::arrival::announce;
use super::{HandOut, PageAddress, PickFile, file_kinds};
use crate::{Game, Opening, stderr};

#[derive(Message, Clone, Copy)]
pub(super) enum FilesAction {
    Export,
    Download(&'static str),
    RestoreDefaults,
}

pub(super) fn button() -> Button {
    Button::new("files", tr!("files-title"), SetPage(Some(Page::Files)))
}

pub(super) fn respond(
    mut commands: Commands,
    mut actions: MessageReader<FilesAction>,
    storage: Res<Storage>,
) {
    for &action in actions.read() {
        if let Err(error) = act(&mut commands, &storage, action) {
            report_error(&mut commands, Consequence::NotSaved, error);
        }
    }
}

fn act(commands: &mut Commands, dir: &DataDir, action: FilesAction) -> Result<(), FileError> {
    match action {
        FilesAction::Export => {
            let export = dir.export(&file_kinds())?;
            for error in export.left_out {
                stderr::warn(&error);
                let reason = error.reasons().first().map_or("", String::as_str);
                let text = tr!("notice-left-out", file = error.file_name(), reason = reason);
                commands.write_message(Notice { text, tint: Tint::Danger });
            }
            commands.write_message(HandOut(Arc::new(export.file)));
        }
        FilesAction::Download(name) => {
            commands.write_message(HandOut(Arc::new(dir.copy_text_file(name)?)));
        }
        FilesAction::RestoreDefaults => {
            dir.restore_defaults()?;
            commands.queue(|world: &mut World| {
                announce(world, tr!("notice-defaults-restored"));
                Opening::new(Game::Walris, None).apply(world);
            });
        }
    }
    Ok(())
}

pub(super) fn offer(
    mut commands: Commands,
    (page, storage): (Res<OpenPage>, Res<Storage>),
    address: Option<Res<PageAddress>>,
) {
    if !page.is(Page::Files) {
        return;
    }
    let export = Button::new("export", tr!("button-export"), FilesAction::Export);
    let export = widgets![export.first_focus(true), Label::note(tr!("files-export-remark"))];
    let mut panel = Panel::card("files", Layer::Page, Vec2::new(720.0, 0.0))
        .modal()
        .on_back(TO_SETTINGS)
        .row(widgets![Label::title(tr!("files-title")), Widget::Spacer, back_to_settings_button()]);
    if address.is_some() {
        let load = Button::new("load", tr!("button-load-file"), PickFile);
        let restore =
            Button::new("restore", tr!("button-restore-defaults"), FilesAction::RestoreDefaults);
        let download = |name| Button::new(name, name, FilesAction::Download(name)).into();
        panel = panel
            .table(vec![
                export,
                widgets![load, Label::note(tr!("files-load-remark"))],
                widgets![restore, Label::note(tr!("files-restore-remark"))],
            ])
            .row(widgets![Label::note(tr!("files-text-remark"))])
            .row(WalrisFiles::NAMES.map(download).to_vec());
    } else {
        let folder = storage.location().display().to_string();
        panel = panel
            .row(export)
            .row(widgets![Label::body(tr!("files-drop-remark"))])
            .row(widgets![Label::note(tr!("files-location", folder = folder))]);
    }
    commands.write_message(panel);
}
