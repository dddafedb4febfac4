//! The things that a panel's rows are made of.

use std::sync::Arc;

use bevy::prelude::{Commands, Message, Vec2};
use walris_render::{Drawing, Tint};
use walris_text::tr;

use crate::button::AnyMessage;
use crate::{Button, Label};

/// Makes a row, a `Vec<Widget>`, from widgets of any kinds.
#[macro_export]
macro_rules! widgets {
    ($($widget:expr),* $(,)?) => { vec![$($crate::Widget::from($widget)),*] };
}

/// One thing in a row of a panel.
#[derive(Clone)]
pub enum Widget {
    /// A text.
    Label(Label),
    /// Something to choose.
    Button(Button),
    /// A box that shows what is being typed.
    TextField(TextField),
    /// A scene from a game, to choose.
    Picture(Picture),
    /// A bar for seeking in a replay.
    Timeline(Timeline),
    /// A drawing.
    Illustration(Illustration),
    /// A link, for a camera.
    QrCode(QrCode),
    /// A plot of the score.
    Plot(ScorePlot),
    /// A bar that the two sides share. The left has this part of it, from 0 to 1.
    Share(f32),
    /// The place of a button that is not there now, so that its neighbours stay where they are.
    Vacancy,
    /// Empty space that takes whatever width is left over.
    Spacer,
    /// An empty cell of a table.
    Empty,
    /// A cell of a table that is covered by the widget on its left.
    Covered,
}

impl Widget {
    /// A value between a button for less and a button for more, whose ids are `ID-less` and `ID-more`.
    ///
    /// `setting` tells a screen reader what they change.
    pub fn stepper<M: Message + Clone>(
        id: &str,
        setting: &str,
        value: Label,
        less: M,
        more: M,
    ) -> [Self; 3] {
        let less = Button::new(&format!("{id}-less"), "–", less)
            .spoken(tr!("spoken-less", setting = setting));
        let more = Button::new(&format!("{id}-more"), "+", more)
            .spoken(tr!("spoken-more", setting = setting));
        [less.compact().into(), value.centred().into(), more.compact().into()]
    }

    /// The name of a widget that can be clicked. Unlike its text, it is the same in every language.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Button(button) if self.is_clickable() => Some(&button.id),
            Self::Picture(picture) => Some(picture.id),
            Self::TextField(field) => Some(&field.id),
            Self::Timeline(_) => Some("timeline"),
            _ => None,
        }
    }

    /// What the widget says, if it has a text.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Label(label) => Some(&label.text),
            Self::Button(button) => Some(&button.label),
            Self::TextField(field) => Some(&field.text),
            Self::Picture(picture) => Some(&picture.label),
            _ => None,
        }
    }

    /// Whether the widget is marked out.
    pub fn is_lit(&self) -> bool {
        match self {
            Self::Button(button) => button.is_lit,
            Self::TextField(field) => field.is_selected,
            _ => false,
        }
    }

    /// Whether keys and pads can move the focus to it. A timeline is only for the pointer.
    pub(crate) fn is_focusable(&self) -> bool {
        match self {
            Self::Button(button) => button.message.is_some(),
            Self::Picture(_) | Self::TextField(_) => true,
            _ => false,
        }
    }

    pub(crate) fn is_clickable(&self) -> bool {
        self.is_focusable() || matches!(self, Self::Timeline(_))
    }

    pub(crate) fn has_first_focus(&self) -> bool {
        match self {
            Self::Button(button) => button.has_first_focus,
            Self::Picture(picture) => picture.has_first_focus,
            _ => false,
        }
    }

    /// Sends its message, if it has one. `along` is where it was clicked, from 0 at its left to 1.
    pub(crate) fn choose(&self, commands: &mut Commands, along: f32) {
        match self {
            Self::Button(Button { message: Some(message), .. })
            | Self::Picture(Picture { message, .. })
            | Self::TextField(TextField { message, .. }) => message.send(commands),
            Self::Timeline(timeline) => (timeline.seek)(along).send(commands),
            _ => {}
        }
    }
}

/// A box that shows what is being typed. Its owner does the typing.
#[derive(Clone)]
pub struct TextField {
    id: String,
    message: AnyMessage,
    /// What has been typed.
    pub text: String,
    /// What is shown while the text is empty.
    pub placeholder: String,
    /// Whether the next key will replace all of the text.
    pub is_selected: bool,
    /// Whether typing goes into it.
    pub has_caret: bool,
    /// The colour of its rim and its text.
    pub tint: Tint,
}

impl TextField {
    /// An empty field, which sends `message` when it is chosen.
    pub fn new(id: String, placeholder: String, message: impl Message + Clone) -> Self {
        let message = AnyMessage::new(message);
        Self {
            id,
            message,
            text: String::new(),
            placeholder,
            is_selected: false,
            has_caret: false,
            tint: Tint::Text,
        }
    }
}

/// A drawing in a panel.
#[derive(Clone, Copy, Debug)]
pub struct Illustration {
    /// What it shows.
    pub drawing: Drawing,
    /// Its size at zoom 1.
    pub size: Vec2,
    /// Whether its column is as wide as a button's, with it in the middle.
    pub is_centred: bool,
}

/// A text as a QR code. Encoding is slow and cloning is cheap, so keep one between frames.
#[derive(Clone)]
pub struct QrCode(pub(crate) Arc<qrcodegen::QrCode>);

impl QrCode {
    /// `None` if the text is too long for a QR code.
    pub fn new(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).ok()?;
        Some(Self(Arc::new(code)))
    }
}

/// How a score grew.
#[derive(Clone, Debug)]
pub struct ScorePlot {
    /// Pairs of a time and a score.
    pub points: Vec<[f64; 2]>,
    /// Whether the times are turns, and not seconds.
    pub counts_turns: bool,
}

/// A small scene from a game, one character to a cell.
#[derive(Debug)]
pub struct Scene {
    /// A character with no colour is an empty cell, and a space is no cell at all.
    pub rows: &'static [&'static str],
    /// The colour of each character.
    pub colours: &'static [(char, Tint)],
    /// Whether the characters are drawn as they are, and not as tiles.
    pub is_text: bool,
}

/// A [`Scene`] that sends a message when it is chosen.
#[derive(Clone)]
pub struct Picture {
    id: &'static str,
    label: String,
    pub(crate) scene: &'static Scene,
    message: AnyMessage,
    has_first_focus: bool,
}

impl Picture {
    /// `label` is its name for screen readers, and is not drawn.
    pub fn new(
        id: &'static str,
        label: String,
        scene: &'static Scene,
        message: impl Message + Clone,
    ) -> Self {
        Self { id, label, scene, message: AnyMessage::new(message), has_first_focus: false }
    }

    /// Gives it the focus when the panel opens.
    #[must_use]
    pub fn first_focus(self, has_first_focus: bool) -> Self {
        Self { has_first_focus, ..self }
    }
}

/// A bar for seeking in a replay. All places on it go from 0 at its left to 1 at its right.
#[derive(Clone)]
pub struct Timeline {
    pub(crate) position: f32,
    pub(crate) marks: Vec<f32>,
    seek: Arc<dyn Fn(f32) -> AnyMessage + Send + Sync>,
}

impl Timeline {
    /// Clicking or dragging it sends the message that `seek` makes of the place.
    pub fn new<M: Message + Clone>(
        position: f32,
        marks: Vec<f32>,
        seek: impl Fn(f32) -> M + Send + Sync + 'static,
    ) -> Self {
        Self { position, marks, seek: Arc::new(move |along| AnyMessage::new(seek(along))) }
    }
}

macro_rules! impl_from_for_widget {
    ($($kind:ident),*) => {
        $(impl From<$kind> for Widget {
            fn from(widget: $kind) -> Self {
                Self::$kind(widget)
            }
        })*
    };
}

impl_from_for_widget!(Label, Button, TextField, Picture, Timeline, Illustration, QrCode);
