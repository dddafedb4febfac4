//! The help: the keys in force, and a few lines about the game.

use bevy::prelude::*;
use walris_input::Controls;
use walris_session::{Help, Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, widgets};

use super::action_table::action_table;
use crate::{Active, CommandChosen, ShellGame, Term, command_button};

/// A line for the foot of the help, such as where the app keeps its files.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(Resource)]
pub struct HelpNote(pub String);

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, Active<G>>,
    controls: Controls<G::Input>,
    note: Res<HelpNote>,
) {
    let (label, command, hint) = match board.session().help() {
        Help::Closed => return,
        Help::Open => (tr!("button-close"), SessionCommand::ToggleHelp, controls.cap(G::HELP)),
        // Help that a demo's script opened is not the viewer's to close.
        Help::Scripted => (tr!("button-back-to-game"), SessionCommand::Leave, tr!("key-escape")),
    };
    let actions = &controls.bindings.actions;
    let cap = |index: usize, side| {
        let input = actions[index].input(side);
        match controls.button_cap(input) {
            Some(button) => Button::key_cap(tr!(
                "key-and-button",
                key = controls.key_cap(input),
                button = button
            )),
            None => Button::key_cap(controls.key_cap(input)),
        }
    };
    let term_row = |Term { word, tint, meaning }| {
        widgets![Label::strong(word).tint(tint), Label::body(meaning)]
    };

    let mut panel = Panel::card("help", Layer::Help, Vec2::new(836.0, 0.0))
        .on_back(CommandChosen(command.clone()))
        .row(widgets![Label::title(tr!("help-title"))])
        .table(action_table(actions, |action| !action.is_per_side(), cap));
    if controls.focus().is_some() {
        let text = tr!("help-focus-mode", key = controls.pass_focus_cap());
        panel = panel.row(widgets![Label::note(text)]);
    }
    let last_row =
        widgets![Label::note(&note.0), command_button::<G>("close", label, command).hint(hint)];
    commands.write_message(
        panel.gap().table(G::terms().into_iter().map(term_row).collect()).gap().row(last_row),
    );
}
