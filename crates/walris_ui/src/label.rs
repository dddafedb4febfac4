//! A text that cannot be chosen.

use walris_core::Side;
use walris_render::Tint;
use walris_text::tr;

use crate::clip::clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextStyle {
    Figure,
    Title,
    Body,
    Strong,
    Note,
}

impl TextStyle {
    /// Whether a text that is too wide goes on to a second line. The other styles shrink.
    pub fn wraps(self) -> bool {
        matches!(self, Self::Body | Self::Note)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alignment {
    Left,
    Centre,
    Right,
}

/// A text that cannot be chosen.
#[derive(Clone, Debug)]
pub struct Label {
    pub(crate) text: String,
    pub(crate) style: TextStyle,
    pub(crate) tint: Tint,
    pub(crate) alignment: Alignment,
    pub(crate) is_live: bool,
}

impl Label {
    fn new(text: impl Into<String>, style: TextStyle, tint: Tint) -> Self {
        Self { text: clip(text.into()), style, tint, alignment: Alignment::Left, is_live: false }
    }

    /// A number that can be read across a room.
    pub fn figure(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::Figure, Tint::Text)
    }

    /// One line of large type.
    pub fn title(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::Title, Tint::Text)
    }

    /// Running text, which wraps.
    pub fn body(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::Body, Tint::Text)
    }

    /// One line of bold type.
    pub fn strong(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::Strong, Tint::Text)
    }

    /// Small, quiet text, which wraps.
    pub fn note(text: impl Into<String>) -> Self {
        Self::new(text, TextStyle::Note, Tint::Muted)
    }

    /// The heading of a side's row or column.
    pub fn side(side: Side) -> Self {
        Self::strong(tr!("side-heading", side = side.id())).tint(Tint::Side(side)).centred()
    }

    /// Has a screen reader say it as soon as it shows, as a question or a refusal needs.
    #[must_use]
    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// Colours it.
    #[must_use]
    pub fn tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Centres it. A centred label takes the same width as the buttons beside it.
    #[must_use]
    pub fn centred(self) -> Self {
        Self { alignment: Alignment::Centre, ..self }
    }

    /// Sets it against its right edge.
    #[must_use]
    pub fn flush_right(self) -> Self {
        Self { alignment: Alignment::Right, ..self }
    }
}
