//! The help: the keys in force, a few lines about the game, and the signs on its board.

use bevy::prelude::*;
use walris_input::Controls;
use walris_session::{Help, Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::action_table::action_table;
use crate::{Active, CommandChosen, ShellGame, Sign, Term, command_button};

/// A line for the foot of the help, such as where the app keeps its files.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(Resource)]
pub struct HelpNote(pub String);

/// The part of the help that shows.
#[derive(Resource, Message, Reflect, Clone, Copy, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub(super) enum HelpTab {
    #[default]
    Keys,
    Signs,
}

pub(super) fn choose_tab(mut choices: MessageReader<HelpTab>, mut tab: ResMut<HelpTab>) {
    if let Some(&choice) = choices.read().last() {
        *tab = choice;
    }
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, Active<G>>,
    controls: Controls<G::Input>,
    note: Res<HelpNote>,
    tab: Res<HelpTab>,
) {
    let (label, command, hint) = match board.session().help() {
        Help::Closed => return,
        Help::Open => (tr!("button-close"), SessionCommand::ToggleHelp, controls.cap(G::HELP)),
        // A demo's script closes the help that it opened, so the button leaves the demo instead.
        Help::Scripted => (tr!("button-back-to-game"), SessionCommand::Leave, tr!("key-escape")),
    };
    let signs = G::signs();
    let mut title_row = widgets![Label::title(tr!("help-title")), Widget::Spacer];
    if !signs.is_empty() {
        title_row.extend(widgets![
            Button::new("keys", tr!("help-keys"), HelpTab::Keys).lit(*tab == HelpTab::Keys),
            Button::new("signs", tr!("help-signs"), HelpTab::Signs).lit(*tab == HelpTab::Signs),
        ]);
    }
    let panel = Panel::card("help", Layer::Help, Vec2::new(836.0, 530.0))
        .on_back(CommandChosen(command.clone()))
        .row(title_row);
    let panel = if *tab == HelpTab::Signs && !signs.is_empty() {
        panel.gap().table(sign_rows(&signs))
    } else {
        keys_and_terms::<G>(panel, &controls)
    };
    let close = command_button::<G>("close", label, command).key_hint(hint).first_focus(true);
    commands.write_message(panel.row(widgets![Label::note(&note.0), close]));
}

fn keys_and_terms<G: ShellGame>(panel: Panel, controls: &Controls<G::Input>) -> Panel {
    let actions = &controls.bindings.actions;
    let cap = |index: usize, side| {
        let input = actions[index].input(side);
        match controls.button_cap(input) {
            _ if controls.seats.is_touch && actions[index].is_per_side() => {
                Button::key_cap(controls.cap(input))
            }
            Some(button) => Button::key_cap(tr!(
                "key-and-button",
                key = controls.key_cap(input),
                button = button
            )),
            None => Button::key_cap(controls.key_cap(input)),
        }
    };
    let mut panel = panel.table(action_table(actions, |action| !action.is_per_side(), cap));
    if controls.focus().is_some() {
        let text = tr!("help-focus-mode", key = controls.pass_focus_cap());
        panel = panel.row(widgets![Label::note(text)]);
    }
    let term_row = |Term { word, tint, meaning }| {
        widgets![Label::strong(word).tint(tint), Label::body(meaning)]
    };
    panel.gap().table(G::terms().into_iter().map(term_row).collect())
}

/// Two signs to a row.
fn sign_rows(signs: &[Sign]) -> Vec<Vec<Widget>> {
    let cells = |sign: &Sign| widgets![sign.picture, Label::body(&sign.meaning)];
    signs.chunks(2).map(|pair| pair.iter().flat_map(cells).collect()).collect()
}
