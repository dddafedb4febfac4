//! The question that comes before a game is ended, since that cannot be undone.

use bevy::prelude::*;
use walris_render::Tint;
use walris_session::SessionCommand;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, widgets};

use crate::{CommandChosen, OpenPage, Page, SetPage, ShellGame, command_button};

/// Pauses the game if it is running, and asks whether to end it.
#[derive(Message, Clone, Copy)]
pub struct AskToEndGame;

pub(super) fn end_game_button() -> Button {
    Button::new("end-game", tr!("button-end-game"), AskToEndGame)
}

pub(super) fn ask<G: ShellGame>(mut commands: Commands, mut asks: MessageReader<AskToEndGame>) {
    if asks.read().count() > 0 {
        commands.write_message(CommandChosen::<G::Replay>(SessionCommand::Interrupt));
        commands.insert_resource(OpenPage(Some(Page::EndGame)));
    }
}

pub(super) fn offer<G: ShellGame>(mut commands: Commands, page: Res<OpenPage>) {
    if !page.is(Page::EndGame) {
        return;
    }
    // The focus starts on the harmless answer, so that one press too many ends nothing.
    let buttons = [
        Button::new("keep-game", tr!("button-keep-game"), SetPage(None)).hint_escape(),
        command_button::<G>("confirm-end", tr!("button-confirm-end"), SessionCommand::EndGame)
            .tint(Tint::Danger),
    ];
    let panel = Panel::list("end game", Layer::Page)
        .modal()
        .on_back(SetPage(None))
        .row(widgets![Label::title(tr!("end-game-title")).centred()])
        .row(widgets![Label::body(tr!("end-game-remark")).centred()])
        .gap()
        .column(buttons);
    commands.write_message(panel);
}
