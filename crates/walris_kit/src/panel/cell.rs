//! One thing in a row of a panel: a text, a button, a key cap, a plot.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Key, Side};

use crate::input::PadButton;
use crate::theme::Tint;

/// The message that a cell sends, given how far along it the mouse is.
#[derive(Clone)]
pub(super) struct Choice(Arc<dyn Fn(&mut Commands, f32) + Send + Sync>);

impl Choice {
    pub fn new(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |commands, _| _ = commands.write_message(message.clone())))
    }

    pub fn send(&self, commands: &mut Commands, along: f32) {
        self.0(commands, along);
    }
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
    Timeline,
    Picture,
}

/// A small scene from a game.
#[derive(Debug)]
pub struct Picture {
    /// One character a cell. One that has no ink is an empty cell, and a space is none.
    pub rows: &'static [&'static str],
    /// The colour of each character.
    pub inks: &'static [(char, Tint)],
    /// The characters are drawn as they are, and not as tiles.
    pub is_text: bool,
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
    pub(super) position: f32,
    pub(super) marks: Vec<f32>,
    pub(super) picture: Option<&'static Picture>,
    pub(super) shortcut: Option<(Key, PadButton)>,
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
            position: 0.0,
            marks: Vec::new(),
            picture: None,
            shortcut: None,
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

    /// A picture, which is called `label`.
    pub fn picture(label: &str, picture: &'static Picture) -> Self {
        Self { picture: Some(picture), ..Self::new(label, Look::Picture, Tint::Text, 0.5) }
    }

    /// A bar that is filled to `position` and has `marks`, all from 0 to 1. Dragging it seeks.
    pub fn timeline<M: Message>(
        position: f32,
        marks: impl Iterator<Item = f32>,
        seek: impl Fn(f32) -> M + Send + Sync + 'static,
    ) -> Self {
        let choice =
            Choice(Arc::new(move |commands, along| _ = commands.write_message(seek(along))));
        Self {
            choice: Some(choice),
            position,
            marks: marks.collect(),
            ..Self::new("Timeline", Look::Timeline, Tint::Accent, 0.0)
        }
    }

    /// A value between a button for less and one for more.
    pub(crate) fn stepper<M: Message + Clone>(value: Self, less: M, more: M) -> [Self; 3] {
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

    /// Lets one press of a key or of a pad's button choose it, wherever the focus is.
    pub fn shortcut(self, key: Key, button: PadButton) -> Self {
        Self { shortcut: Some((key, button)), ..self }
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
