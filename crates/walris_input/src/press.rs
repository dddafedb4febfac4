//! One press of a key or a button, or one click.

use bevy::prelude::*;
use walris_core::{Key, Side};

use crate::{Gesture, PadButton};

/// The physical thing that is held down. Unlike a character, it is the same at press and release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A key, by position.
    Key(KeyCode),
    /// A button of this pad.
    Button(Entity, PadButton),
    /// The stick of this pad, pushed as if it were this button of the d-pad.
    Stick(Entity, PadButton),
    /// A finger that steers a game. It is held only after a swipe.
    Finger {
        /// Tells it from the other fingers that are down.
        id: u64,
        /// Whose it is.
        side: Side,
        /// What it did.
        gesture: Gesture,
    },
    /// The pointer, which is never held.
    Click(Click),
    /// The system's input method, which composes text from several keys. It is never held.
    InputMethod,
}

/// The pointer's button, or a finger, went down and came up again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    /// The window that it happened in.
    pub window: Entity,
    /// Where it went down, in window pixels.
    pub from: Vec2,
    /// Where it came up, in window pixels.
    pub to: Vec2,
    /// Whether it was a finger, and not the mouse.
    pub is_touch: bool,
}

impl Source {
    /// Whether it is on a touch screen.
    pub fn is_touch(self) -> bool {
        matches!(self, Self::Finger { .. } | Self::Click(Click { is_touch: true, .. }))
    }

    /// The pad and the button, if it is on a pad.
    pub fn button(self) -> Option<(Entity, PadButton)> {
        match self {
            Self::Key(_) | Self::Finger { .. } | Self::Click(_) | Self::InputMethod => None,
            Self::Button(pad, button) | Self::Stick(pad, button) => Some((pad, button)),
        }
    }
}

/// A key or a button went down.
#[derive(Clone, Debug, PartialEq)]
pub struct InputPress {
    /// What went down.
    pub source: Source,
    /// For a key: the key that the system's keymap makes of it, such as Escape for Caps Lock.
    pub code: Option<KeyCode>,
    /// For a key: the bindable keys that it may stand for, the likeliest first.
    pub keys: Vec<Key>,
    /// For a key: the text that it types.
    pub text: String,
}

/// What a press means to a panel.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    /// Move the focus by this many columns and rows.
    Move(i8, i8),
    /// Press the button that has the focus.
    Confirm,
    /// Leave the panel.
    Back,
}

impl InputPress {
    /// A press that is no key and types nothing.
    pub(crate) fn of(source: Source) -> Self {
        Self { source, code: None, keys: Vec::new(), text: String::new() }
    }

    /// The pad and the button, if the press came from a pad.
    pub fn button(&self) -> Option<(Entity, PadButton)> {
        self.source.button()
    }

    /// Whether the system's keymap makes it this key.
    pub fn is_key(&self, code: KeyCode) -> bool {
        self.code == Some(code)
    }

    /// What it means to a panel. These meanings cannot be rebound, so a panel is always within reach.
    pub fn nav(&self) -> Option<Nav> {
        match self.source {
            Source::Finger { .. } | Source::Click(_) | Source::InputMethod => None,
            Source::Key(_) => match self.code? {
                KeyCode::ArrowUp => Some(Nav::Move(0, -1)),
                KeyCode::ArrowDown => Some(Nav::Move(0, 1)),
                KeyCode::ArrowLeft => Some(Nav::Move(-1, 0)),
                KeyCode::ArrowRight | KeyCode::Tab => Some(Nav::Move(1, 0)),
                KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Some(Nav::Confirm),
                KeyCode::Escape => Some(Nav::Back),
                _ => None,
            },
            Source::Button(_, button) | Source::Stick(_, button) => match button {
                PadButton::Up => Some(Nav::Move(0, -1)),
                PadButton::Down => Some(Nav::Move(0, 1)),
                PadButton::Left => Some(Nav::Move(-1, 0)),
                PadButton::Right => Some(Nav::Move(1, 0)),
                PadButton::A => Some(Nav::Confirm),
                PadButton::B => Some(Nav::Back),
                _ => None,
            },
        }
    }
}
