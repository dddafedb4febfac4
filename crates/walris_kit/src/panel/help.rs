//! The help: the bindings in force, and a few lines about the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::verb_table::verb_table;
use super::{Cell, Layer, Panel, Tint};
use crate::input::{Action, Controls};

/// A line for the foot of the help, such as where the app keeps its files.
#[derive(Resource, Clone, Debug, Default)]
pub struct HelpNote(pub String);

/// A word of a game, its colour, and what it means.
pub type Term = (&'static str, Tint, &'static str);

/// Makes the help of the game whose actions are `A`.
#[derive(SystemParam)]
pub struct Help<'w, A: Action> {
    /// The controls that it lists.
    pub controls: Controls<'w, A>,
    note: Res<'w, HelpNote>,
}

impl<A: Action> Help<'_, A> {
    /// The panel. Escape does what the `close` button does.
    pub fn panel(&self, terms: &[Term], close: Cell) -> Panel {
        let Self { controls, note } = self;
        let verbs = &controls.bindings.verbs;
        let cap = |verb: usize, side| {
            let action = verbs[verb].action(side);
            let button = controls.button_cap(action).map(|button| format!("  ·  {button}"));
            Cell::key(controls.key_cap(action) + &button.unwrap_or_default())
        };
        let focus = controls.focus().map(|_| {
            [Cell::note(format!(
                "Focus mode: either set steers the bright shape, and {} passes the focus.",
                controls.pass_focus_cap()
            ))]
        });
        let term = |&(term, tint, meaning): &Term| {
            [Cell::strong(term).tint(tint), Cell::text(meaning).weight(5.5)]
        };
        Panel { back: close.choice.clone(), ..Panel::card("help", Layer::Help, 780.0) }
            .row([Cell::title("Help")])
            .rows(verb_table(verbs, |verb| !verb.is_own(), cap))
            .rows(focus)
            .row([Cell::gap()])
            .rows(terms.iter().map(term))
            .row([Cell::gap()])
            .row([Cell::note(&note.0).weight(3.0), close])
    }
}
