//! D-pads that are really two axes, as on many retro pads.
//!
//! The pad library maps each such axis to a single button, so that Down would act as Up. That
//! button's value still tells all: 0 at one end of the axis, 1 at the other, and a half at rest.

use bevy::prelude::*;

use crate::PadButton;

/// How far a value may be from 0, a half or 1, and still count as that.
const TOLERANCE: f32 = 0.02;

/// What a pad's d-pad has shown itself to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DpadKind {
    /// It has reported only 0 and 1, as four plain buttons do.
    #[default]
    Buttons,
    /// It has rested at a half.
    Axes,
    /// It has reported other values, as buttons that sense pressure do. They pass a half by chance.
    PressureButtons,
}

impl DpadKind {
    /// Learns from a value that one of the d-pad's buttons reported.
    pub fn observe(&mut self, value: f32) {
        let is_near = |mark: f32| (value - mark).abs() <= TOLERANCE;
        if is_near(0.5) {
            if *self == Self::Buttons {
                *self = Self::Axes;
            }
        } else if !is_near(0.0) && !is_near(1.0) {
            *self = Self::PressureButtons;
        }
    }
}

/// Both directions of the axis that a d-pad's `button` stands for, and whether `value` holds each down.
pub(crate) fn read_axis(button: GamepadButton, value: f32) -> [(PadButton, bool); 2] {
    let (low, high) = match button {
        GamepadButton::DPadUp | GamepadButton::DPadDown => (PadButton::Up, PadButton::Down),
        _ => (PadButton::Left, PadButton::Right),
    };
    [(low, value < 0.25), (high, value > 0.75)]
}

pub(crate) fn is_dpad(button: GamepadButton) -> bool {
    use GamepadButton::*;
    matches!(button, DPadUp | DPadDown | DPadLeft | DPadRight)
}
