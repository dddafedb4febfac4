//! The parts of the bar under any game that is not running.

use bevy::prelude::*;

use super::{Cell, Layer, OpenControls, OpenOptions, Panel};

/// The bar is this many buttons wide.
pub const BAR_WIDTH: f32 = 6.0;

/// The bar, with its first row.
pub fn stopped_bar(id: &'static str, title: &str, remark: Cell, buttons: Vec<Cell>) -> Panel {
    let remark = remark.weight(BAR_WIDTH - 1.2 - buttons.len() as f32);
    Panel::bar(id, Layer::State)
        .row([Cell::title(title).weight(1.2), remark].into_iter().chain(buttons))
}

/// Buttons that the program adds to every game's pause panel, such as Quit.
#[derive(Resource, Default)]
pub struct ProgramButtons(Vec<(&'static str, Cell)>);

impl ProgramButtons {
    /// Adds, replaces or removes the button with this id. A new one goes first.
    pub fn set(&mut self, id: &'static str, button: Option<Cell>) {
        let old = self.0.iter().position(|(other, _)| *other == id);
        self.0.splice(old.map_or(0..0, |at| at..at + 1), button.map(|button| (id, button)));
    }

    /// What ends the bar's last row: Options, Controls, and then these buttons.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let pages = [Cell::button("Options", OpenOptions), Cell::button("Controls", OpenControls)];
        pages.into_iter().chain(self.own_cells())
    }

    /// These buttons alone.
    pub fn own_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|(_, cell)| cell.clone())
    }
}

/// While this exists, the first panel points to the tutorial. Opening the tutorial removes it.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Newcomer;
