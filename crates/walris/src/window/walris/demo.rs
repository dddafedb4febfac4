//! The viewer's button that makes a replay the demo.

use bevy::prelude::*;
use bevy_walris::Board;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{Consequence, ViewerButton, report_error};
use walris_text::tr;
use walris_ui::{Button, Notice};

#[derive(Message, Clone, Copy)]
pub(super) struct SaveAsDemo;

pub(super) fn offer_button(board: Option<Single<&Board>>, mut button: ResMut<ViewerButton>) {
    button.0 = None;
    if let Some(board) = board
        && let Some(replay) = board.watched()
    {
        let save = Button::new("save-as-demo", tr!("button-save-as-demo"), SaveAsDemo);
        button.0 = Some(save.enabled(replay.suits_demo(board.setup())));
    }
}

pub(super) fn save(
    mut commands: Commands,
    mut requests: MessageReader<SaveAsDemo>,
    storage: Res<Storage>,
    board: Single<&Board>,
) {
    if requests.read().count() > 0
        && let Some(replay) = board.watched()
    {
        match storage.write_demo(&replay.script) {
            Ok(()) => {
                commands
                    .write_message(Notice { text: tr!("notice-demo-saved"), tint: Tint::Accent });
            }
            Err(error) => report_error(&mut commands, Consequence::NotSaved, error),
        }
    }
}
