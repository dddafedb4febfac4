//! A pad's buttons.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_core::Side;
use walris_text::tr;

/// A pad's button, named as on an Xbox pad. The stick doubles the four directions.
///
/// `settings.ron` holds the names of these variants, so they must never change.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "these are the names on the buttons")]
#[rustfmt::skip]
pub enum PadButton { Up, Down, Left, Right, A, B, X, Y, LB, RB, LT, RT, LS, RS, Select, Start }

impl PadButton {
    /// Passes the focus in focus mode, as Tab does.
    pub const PASS_FOCUS: Self = Self::LB;

    pub(crate) fn from_bevy(button: GamepadButton) -> Option<Self> {
        Some(match button {
            GamepadButton::DPadUp => Self::Up,
            GamepadButton::DPadDown => Self::Down,
            GamepadButton::DPadLeft => Self::Left,
            GamepadButton::DPadRight => Self::Right,
            GamepadButton::South => Self::A,
            GamepadButton::East => Self::B,
            GamepadButton::West => Self::X,
            GamepadButton::North => Self::Y,
            GamepadButton::LeftTrigger => Self::LB,
            GamepadButton::RightTrigger => Self::RB,
            GamepadButton::LeftTrigger2 => Self::LT,
            GamepadButton::RightTrigger2 => Self::RT,
            GamepadButton::LeftThumb => Self::LS,
            GamepadButton::RightThumb => Self::RS,
            GamepadButton::Select => Self::Select,
            GamepadButton::Start => Self::Start,
            _ => return None,
        })
    }

    /// The direction that points at a side of the screen.
    pub(crate) fn toward(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }

    /// What is printed on the button.
    pub fn cap(self) -> String {
        match self {
            Self::Up => tr!("key-up"),
            Self::Down => tr!("key-down"),
            Self::Left => tr!("key-left"),
            Self::Right => tr!("key-right"),
            Self::Select => tr!("pad-select"),
            Self::Start => tr!("pad-start"),
            // Pads print the same letters in every language.
            letters => format!("{letters:?}"),
        }
    }
}
