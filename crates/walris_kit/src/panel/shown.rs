//! The one panel on screen, and where its focus is.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::model::Spot;
use super::{Cell, Panel};
use crate::input::InputMode;
use crate::screen::FooterTaken;

/// The topmost of the panels that were last offered.
#[derive(Resource, Default)]
pub struct Shown {
    panel: Option<Panel>,
    /// Panels that are covered keep their focus too, for when they come back.
    focus: HashMap<&'static str, Spot>,
}

impl Shown {
    /// The panel.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// Its id.
    pub fn id(&self) -> Option<&'static str> {
        self.panel.as_ref().map(|panel| panel.id)
    }

    /// The cell that Enter would choose.
    pub fn focused(&self) -> Option<&Cell> {
        self.panel()?.cell(self.focus()?)
    }

    /// Lets every panel begin again at its first focus. Games name their panels alike.
    pub fn forget_focus(&mut self) {
        self.focus.clear();
    }

    pub(super) fn focus(&self) -> Option<Spot> {
        let panel = self.panel()?;
        let first = || panel.cells().find(|(_, cell)| cell.has_first_focus).map(|(spot, _)| spot);
        let kept = self
            .focus
            .get(panel.id)
            .copied()
            .filter(|&kept| panel.spots().any(|spot| spot == kept));
        kept.or_else(first).or_else(|| panel.spots().next())
    }

    pub(super) fn set_focus(&mut self, spot: Spot) {
        if let Some(id) = self.id() {
            self.focus.insert(id, spot);
        }
    }

    /// Chooses the cell that has the focus.
    pub(super) fn confirm(&self, commands: &mut Commands) {
        if let Some(choice) = self.focused().and_then(|cell| cell.choice.as_ref()) {
            choice.send(commands, 0.0);
        }
    }
}

pub(super) fn show_topmost(mut offers: ResMut<Messages<Panel>>, mut shown: ResMut<Shown>) {
    let offers: Vec<_> = offers.drain().collect();
    shown.focus.retain(|id, _| offers.iter().any(|panel| panel.id == *id));
    shown.panel = offers.into_iter().max_by_key(|panel| (panel.layer, panel.id));
}

pub(super) fn claim_input_and_footer(
    shown: Res<Shown>,
    mut mode: ResMut<InputMode>,
    mut footer: ResMut<FooterTaken>,
) {
    mode.set_if_neq(shown.panel().map_or(InputMode::Play, |panel| panel.input));
    footer.set_if_neq(FooterTaken(shown.panel.is_some()));
}
