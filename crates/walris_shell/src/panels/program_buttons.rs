//! The buttons that the program adds to every game's pause panel.

use bevy::prelude::*;
use walris_ui::{Button, Widget};

/// The last buttons of every pause panel, such as Quit.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct ProgramButtons(#[reflect(ignore)] Vec<Widget>);

impl ProgramButtons {
    /// Replaces the button with the same id, or adds it at the end.
    pub fn set(&mut self, button: Button) {
        let button = Widget::from(button);
        match self.0.iter_mut().find(|old| old.id() == button.id()) {
            Some(old) => *old = button,
            None => self.0.push(button),
        }
    }

    /// The buttons, for a row.
    pub fn widgets(&self) -> Vec<Widget> {
        self.0.clone()
    }
}
