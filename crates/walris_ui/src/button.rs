//! A widget that sends a message when it is chosen.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::Key;
use walris_input::PadButton;
use walris_render::Tint;
use walris_text::tr;

use crate::clip::clip;

/// A message of any type, ready to be sent as often as its widget is chosen.
#[derive(Clone)]
pub(crate) struct AnyMessage(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl AnyMessage {
    pub fn new(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |commands| {
            commands.write_message(message.clone());
        }))
    }

    pub fn send(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ButtonStyle {
    Plain,
    /// For a screen's obvious next step.
    Large,
    /// No wider than its label needs, as the `+` of a stepper is.
    Compact,
    /// Looks like a key of a keyboard.
    KeyCap,
    MapStop(MapStop),
}

/// How a button looks as one of a row of stops on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapStop {
    /// Its place on its trail, from 0.
    pub place: usize,
    /// Whether the trail ends here.
    pub is_last: bool,
    /// Which of its three stars have been earned.
    pub stars: [bool; 3],
}

/// A widget that sends a message when it is chosen.
#[derive(Clone)]
pub struct Button {
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) hint: String,
    /// Whether the hint names a key, and so means nothing on a touch screen.
    pub(crate) hints_at_key: bool,
    pub(crate) style: ButtonStyle,
    pub(crate) tint: Tint,
    pub(crate) is_lit: bool,
    /// If it is a switch: whether it is on.
    pub(crate) is_on: Option<bool>,
    /// What a screen reader says in place of the label.
    pub(crate) spoken: Option<String>,
    pub(crate) has_first_focus: bool,
    pub(crate) shortcut: Option<(Key, PadButton)>,
    /// `None` while the button cannot be chosen.
    pub(crate) message: Option<AnyMessage>,
}

impl Button {
    /// A button that sends `message`. `id` names it within its panel, in any language.
    pub fn new(id: &str, label: impl Into<String>, message: impl Message + Clone) -> Self {
        Self { style: ButtonStyle::Plain, ..Self::key_cap(label) }.sends(id, message)
    }

    /// A button for an option, which is lit while the option is on and says "on" or "off".
    pub fn switch(
        id: &str,
        label: impl Into<String>,
        is_on: bool,
        message: impl Message + Clone,
    ) -> Self {
        let state = if is_on { tr!("switch-on") } else { tr!("switch-off") };
        Self { is_on: Some(is_on), ..Self::new(id, label, message).lit(is_on).hint(state) }
    }

    /// A picture of a key. It cannot be chosen until it [`sends`](Self::sends) something.
    pub fn key_cap(label: impl Into<String>) -> Self {
        Self {
            id: String::new(),
            label: clip(label.into()),
            hint: String::new(),
            hints_at_key: false,
            style: ButtonStyle::KeyCap,
            tint: Tint::Text,
            is_lit: false,
            is_on: None,
            spoken: None,
            has_first_focus: false,
            shortcut: None,
            message: None,
        }
    }

    /// Sets its id, and the message that it sends.
    #[must_use]
    pub fn sends(self, id: &str, message: impl Message + Clone) -> Self {
        Self { id: id.to_owned(), message: Some(AnyMessage::new(message)), ..self }
    }

    /// Greys it out unless `is_enabled`. It keeps its place, so that its neighbours do not move.
    #[must_use]
    pub fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Self { message: None, ..self } }
    }

    /// Keeps it as narrow as its label allows.
    #[must_use]
    pub fn compact(self) -> Self {
        Self { style: ButtonStyle::Compact, ..self }
    }

    /// Makes it larger, as a screen's obvious next step.
    #[must_use]
    pub fn large(self) -> Self {
        Self { style: ButtonStyle::Large, ..self }
    }

    /// Makes it a stop on a map. While it is not [`enabled`](Self::enabled), it shows a lock.
    #[must_use]
    pub fn on_map(self, stop: MapStop) -> Self {
        Self { style: ButtonStyle::MapStop(stop), ..self }
    }

    /// Makes it send a second message after its first.
    #[must_use]
    pub fn then(mut self, message: impl Message + Clone) -> Self {
        if let Some(first) = self.message.take() {
            self.message = Some(AnyMessage(Arc::new(move |commands| {
                first.send(commands);
                commands.write_message(message.clone());
            })));
        }
        self
    }

    /// Gives a screen reader a name for it, where its label makes sense only to the eye.
    #[must_use]
    pub fn spoken(self, name: String) -> Self {
        Self { spoken: Some(name), ..self }
    }

    /// Colours its label.
    #[must_use]
    pub fn tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Shows a smaller text after the label.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// Shows the key or the pad's button that does the same.
    #[must_use]
    pub fn key_hint(self, cap: impl Into<String>) -> Self {
        Self { hints_at_key: true, ..self.hint(cap) }
    }

    /// Shows that Escape does the same.
    #[must_use]
    pub fn hint_escape(self) -> Self {
        self.key_hint(tr!("key-escape"))
    }

    /// Lets one press of a key or of a pad's button choose it, wherever the focus is.
    #[must_use]
    pub fn shortcut(self, key: Key, button: PadButton) -> Self {
        Self { shortcut: Some((key, button)), ..self }
    }

    /// Marks it out as the option in force, the open page, or a key that is held.
    #[must_use]
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Gives it the focus when the panel opens. Otherwise the first button has the focus.
    #[must_use]
    pub fn first_focus(self, has_first_focus: bool) -> Self {
        Self { has_first_focus, ..self }
    }
}
