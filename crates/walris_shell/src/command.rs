//! From a panel's buttons to the active board.

use bevy::prelude::*;
use walris_session::{Recording, SessionCommand};
use walris_ui::Button;

use crate::{Active, SetBot, ShellGame};

/// A command for the active board of the game whose replays are `R`.
#[derive(Message, Clone, Debug)]
pub struct CommandChosen<R: Recording>(pub SessionCommand<R>);

/// A button that sends a command to the active board of the game `G`.
pub fn command_button<G: ShellGame>(
    id: &str,
    label: String,
    command: SessionCommand<G::Replay>,
) -> Button {
    Button::new(id, label, CommandChosen(command))
}

/// Puts the commands of chosen buttons in the board's queue, where they keep their order with keys.
pub(crate) fn queue_commands<G: ShellGame>(
    mut chosen: MessageReader<CommandChosen<G::Replay>>,
    active: Single<(&G, &mut G::Queue), Active<G>>,
) {
    let (board, mut queue) = active.into_inner();
    for CommandChosen(command) in chosen.read() {
        board.send(&mut queue, command.clone());
    }
}

pub(crate) fn set_bot<G: ShellGame>(
    mut changes: MessageReader<SetBot<G::Bot>>,
    mut bot: Single<&mut G::Bot, Active<G>>,
) {
    for SetBot(new) in changes.read() {
        **bot = new.clone();
    }
}
