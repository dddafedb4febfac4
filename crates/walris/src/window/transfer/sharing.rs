//! Hands out the replay or the stage on screen, as a link or as a file.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::{Board, Focused};
use walris_session::{Recording, Session};
use walris_shell::runner::GameRunner;
use walris_shell::{CopyText, ShellGame};
use walris_storage::{LONGEST_FRAGMENT, LooseFile, Stored};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::{HandOut, PageAddress};

/// What is on offer, while the panel is open.
#[derive(Resource, Default)]
pub(super) struct Shared(Option<Offer>);

struct Offer {
    /// Shared with the panel's button, which is made anew in every frame.
    file: Arc<LooseFile>,
    fragment: Option<String>,
}

#[derive(Message, Clone, Copy)]
pub(super) enum ShareAction {
    Open,
    Close,
}

pub(super) fn button() -> Button {
    Button::new("share", tr!("button-share"), ShareAction::Open)
}

pub(super) fn respond(
    mut actions: MessageReader<ShareAction>,
    walris: Query<&Board, With<Focused>>,
    cooperate: Query<&GameRunner<cooperate::rules::Game>>,
    dreamkatz: Query<&GameRunner<dreamkatz::rules::Game>>,
    mut shared: ResMut<Shared>,
) {
    for action in actions.read() {
        let file = match action {
            ShareAction::Open => (walris.iter().find_map(watched_replay))
                .or_else(|| walris.iter().find_map(stage))
                .or_else(|| cooperate.iter().find_map(watched_replay))
                .or_else(|| dreamkatz.iter().find_map(watched_replay)),
            ShareAction::Close => None,
        };
        shared.0 = file.map(|file| Offer { fragment: file.to_fragment(), file: Arc::new(file) });
    }
}

fn watched_replay<G: ShellGame<Replay: Stored>>(board: &G) -> Option<LooseFile> {
    let replay = board.session().watched()?;
    let summary = replay.summary();
    let name = format!("{}-{}.ron", summary.table.id(), summary.score);
    Some(LooseFile::new(&name, replay.to_text().ok()?))
}

fn stage(board: &Board) -> Option<LooseFile> {
    let stage = board.game().setup().stage()?;
    Some(LooseFile::new(stage.id(), stage.source().to_owned()))
}

pub(super) fn offer(
    mut commands: Commands,
    shared: Res<Shared>,
    address: Option<Res<PageAddress>>,
) {
    let Some(Offer { file, fragment }) = &shared.0 else { return };
    let mut panel = Panel::card("share", Layer::Prompt, Vec2::new(560.0, 0.0))
        .modal()
        .on_back(ShareAction::Close)
        .row(widgets![Label::title(tr!("share-title", name = file.plain_name()))]);
    let mut buttons: Vec<Widget> = Vec::new();
    match (address, fragment) {
        (Some(address), Some(fragment)) => {
            let link = CopyText(format!("{}#{fragment}", address.0));
            let copy = Button::new("copy-link", tr!("button-copy-link"), link);
            buttons.push(copy.then(ShareAction::Close).into());
            panel = panel.row(widgets![Label::body(tr!("share-link-remark"))]);
        }
        (Some(_), None) => {
            let remark = tr!("share-too-long", most = LONGEST_FRAGMENT);
            panel = panel.row(widgets![Label::body(remark)]);
        }
        (None, _) => {}
    }
    let save = Button::new("save-file", tr!("button-save-file"), HandOut(Arc::clone(file)));
    let close = Button::new("close", tr!("button-close"), ShareAction::Close);
    buttons.extend(widgets![save.then(ShareAction::Close), close.hint_escape()]);
    commands.write_message(panel.gap().row(buttons));
}
