//! What a panel says and offers.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::Side;

use crate::input::InputMode;

/// Which panel wins when several are offered: the later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Pause and game over.
    State,
    /// A lesson of a tutorial.
    Lesson,
    /// Help.
    Help,
    /// A page opened from another panel.
    Page,
    /// A question that must be answered.
    Prompt,
    /// A bad file.
    Alert,
}

/// The message that a button sends.
#[derive(Clone)]
pub struct Choice(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Choice {
    fn new(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |commands| _ = commands.write_message(message.clone())))
    }

    /// Sends it.
    pub fn send(&self, commands: &mut Commands) {
        self.0(commands);
    }
}

/// A colour of the theme, by its purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// Type that matters.
    Text,
    /// A caption.
    Muted,
    /// Good news.
    Accent,
    /// Bad news.
    Danger,
    /// A player's own.
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Title,
    Text,
    Strong,
    Note,
    Button,
    Key,
    Field,
    Plot,
}

/// One thing in a row. Cells share their row's width by weight.
#[derive(Clone)]
pub struct Cell {
    pub(super) text: String,
    pub(super) look: Look,
    pub(super) tint: Tint,
    pub(super) weight: f32,
    /// From 0 at the left to 1 at the right.
    pub(super) align: f32,
    pub(super) hint: String,
    pub(super) lit: bool,
    pub(super) has_first_focus: bool,
    pub(super) choice: Option<Choice>,
    pub(super) points: Vec<[f64; 2]>,
}

impl Cell {
    fn new(text: impl Into<String>, look: Look, tint: Tint, align: f32) -> Self {
        let (text, hint) = (text.into(), String::new());
        Self {
            text,
            look,
            tint,
            weight: 1.0,
            align,
            hint,
            lit: false,
            has_first_focus: false,
            choice: None,
            points: Vec::new(),
        }
    }

    /// Large type.
    pub fn title(text: impl Into<String>) -> Self {
        Self::new(text, Look::Title, Tint::Text, 0.0)
    }

    /// Running text, which wraps.
    pub fn text(text: impl Into<String>) -> Self {
        Self::new(text, Look::Text, Tint::Text, 0.0)
    }

    /// One line of bold type.
    pub fn strong(text: impl Into<String>) -> Self {
        Self::new(text, Look::Strong, Tint::Text, 0.0)
    }

    /// Small, quiet text, which wraps.
    pub fn note(text: impl Into<String>) -> Self {
        Self::new(text, Look::Note, Tint::Muted, 0.0)
    }

    /// The heading of a side's column.
    pub fn side(side: Side) -> Self {
        Self::strong(crate::capitalised(&side.to_string())).tint(Tint::Side(side)).centred()
    }

    /// Empty space.
    pub fn gap() -> Self {
        Self::note("")
    }

    /// A button that sends `message`.
    pub fn button(text: impl Into<String>, message: impl Message + Clone) -> Self {
        Self::new(text, Look::Button, Tint::Text, 0.5).sends(message)
    }

    /// A key cap.
    pub fn key(text: impl Into<String>) -> Self {
        Self::new(text, Look::Key, Tint::Text, 0.5)
    }

    /// A box that shows what is being typed.
    pub fn field(text: impl Into<String>) -> Self {
        Self::new(text, Look::Field, Tint::Text, 0.0)
    }

    /// A plot of scores, from pairs of seconds and points.
    pub fn plot(points: Vec<[f64; 2]>) -> Self {
        Self { points, ..Self::new("", Look::Plot, Tint::Accent, 0.0) }
    }

    /// A value between a button for less and one for more.
    pub fn stepper<M: Message + Clone>(value: Self, less: M, more: M) -> [Self; 3] {
        [Self::button("–", less).weight(0.5), value.centred(), Self::button("+", more).weight(0.5)]
    }

    /// Makes it something to choose.
    pub fn sends(self, message: impl Message + Clone) -> Self {
        Self { choice: Some(Choice::new(message)), ..self }
    }

    /// Colours it.
    pub fn tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Gives it this share of the row, where the usual is 1.
    pub fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// Centres its text.
    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// Sets its text against its right edge.
    pub fn flush_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Shows, after the label, the key that does the same.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// Marks it out: a held key, the page that is open, a name about to be replaced.
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    /// Gives it the focus when the panel opens. Otherwise the first button has it.
    pub fn first_focus(self, has_first_focus: bool) -> Self {
        Self { has_first_focus, ..self }
    }

    /// What it says.
    pub fn label(&self) -> &str {
        &self.text
    }

    /// Whether it is marked out.
    pub fn is_lit(&self) -> bool {
        self.lit
    }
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
    pub fn at_least(self, least_height: f32) -> Self {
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

    /// The cells that can be chosen, in reading order.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.cells().filter(|(_, cell)| cell.choice.is_some()).map(|(spot, _)| spot)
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
