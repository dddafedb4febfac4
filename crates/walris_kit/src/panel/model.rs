//! What a panel says and offers.

use bevy::prelude::*;

use super::cell::{Cell, Choice, Look};
use crate::input::InputMode;

/// Which panel wins when several are offered: the later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Pause and game over.
    State,
    /// The bar of a replay.
    Viewer,
    /// A lesson of a tutorial.
    Lesson,
    /// A page opened from another panel.
    Page,
    /// Help.
    Help,
    /// A question that must be answered.
    Prompt,
    /// A bad file.
    Alert,
}

/// Rows of cells.
#[derive(Message, Clone)]
pub struct Panel {
    pub(super) id: &'static str,
    pub(super) layer: Layer,
    /// A card's width. A bar has none of its own.
    pub(super) card_width: Option<f32>,
    pub(super) least_height: f32,
    pub(super) input: InputMode,
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) back: Option<Choice>,
}

impl Panel {
    /// A strip under the board, which it leaves in full view. `id` tells it from other panels.
    pub fn bar(id: &'static str, layer: Layer) -> Self {
        Self {
            id,
            layer,
            card_width: None,
            least_height: 0.0,
            input: InputMode::Menu,
            rows: Vec::new(),
            back: None,
        }
    }

    /// A card in the middle of the window.
    pub fn card(id: &'static str, layer: Layer, width: f32) -> Self {
        Self { card_width: Some(width), ..Self::bar(id, layer) }
    }

    /// Pushes its last row down until it is this tall, so that its pages do not jump about.
    pub(crate) fn at_least(self, least_height: f32) -> Self {
        Self { least_height, ..self }
    }

    /// Keeps every key from the game while it shows.
    pub fn modal(self) -> Self {
        Self { input: InputMode::Modal, ..self }
    }

    /// Makes it a caption, which takes no key from a running game.
    pub fn caption(self) -> Self {
        Self { input: InputMode::Play, ..self }
    }

    /// Sends `message` on Escape or a pad's B.
    pub fn on_back(self, message: impl Message + Clone) -> Self {
        Self { back: Some(Choice::new(message)), ..self }
    }

    /// Adds a row.
    pub fn row(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.rows.push(cells.into_iter().collect());
        self
    }

    /// Adds several.
    pub fn rows<R: IntoIterator<Item = Cell>>(self, rows: impl IntoIterator<Item = R>) -> Self {
        rows.into_iter().fold(self, Self::row)
    }

    /// Every cell in reading order, with its row and its place in the row.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, &Cell)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, cell)| ((row, column), cell))
        })
    }

    /// The cells that can have the focus, in reading order. A timeline is for the mouse.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.cells()
            .filter(|(_, cell)| cell.choice.is_some() && cell.look != Look::Timeline)
            .map(|(spot, _)| spot)
    }

    pub(super) fn cell(&self, (row, column): Spot) -> Option<&Cell> {
        self.rows.get(row)?.get(column)
    }

    /// Where a cell begins and ends, from 0 to 1 across its row.
    pub(super) fn span(&self, (row, column): Spot) -> (f32, f32) {
        let weight = |cells: &[Cell]| cells.iter().map(|cell| cell.weight).sum::<f32>();
        let cells = &self.rows[row];
        (weight(&cells[..column]) / weight(cells), weight(&cells[..=column]) / weight(cells))
    }
}

/// A cell's row, and its place in that row.
pub type Spot = (usize, usize);
