//! The controls in force: bindings, seats and settings, read together.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::Side;
use walris_text::tr;

use crate::{
    Action, Bindings, GameInput, InputPress, InputSettings, PadButton, Rumble, Seats, key_cap,
};

/// Says what a press means, and what to press for an input. A cap is the text on a key or button.
#[derive(SystemParam)]
pub struct Controls<'w, I: GameInput> {
    /// The game's actions and keys.
    pub bindings: Res<'w, Bindings<I>>,
    /// Which pad has which side.
    pub seats: Res<'w, Seats>,
    /// Key repeat, rebound buttons and focus mode.
    pub settings: Res<'w, InputSettings>,
}

impl<I: GameInput> Controls<'_, I> {
    /// The side that has the focus, in focus mode.
    pub fn focus(&self) -> Option<Side> {
        if self.seats.is_touch { None } else { self.bindings.focus(&self.seats, &self.settings) }
    }

    /// The action that a press is bound to, and on whose keys or pad.
    pub fn action_for(&self, press: &InputPress) -> Option<(&Action<I>, Side)> {
        self.bindings.action_for(press, &self.seats, &self.settings)
    }

    /// The cap of the key for an input.
    pub fn key_cap(&self, input: impl Into<I>) -> String {
        self.bindings.key(input.into()).map(key_cap).unwrap_or_default()
    }

    /// The cap of the pad button for an input, if somebody who can give that input holds a pad.
    pub fn button_cap(&self, input: I) -> Option<String> {
        let (action, side) = self.bindings.action_of(input)?;
        let either_pad_will_do = !action.is_per_side() || self.has_common_side();
        let side = self.seats.pad_side(side, either_pad_will_do)?;
        self.bindings.button(action, side, &self.settings).map(PadButton::cap)
    }

    /// The cap for an input: on a touch screen that is in use, else on its player's pad, else on the keyboard.
    pub fn cap(&self, input: impl Into<I>) -> String {
        let input = input.into();
        if self.seats.is_touch
            && let Some((action, _)) = self.bindings.action_of(input)
        {
            return match action.gesture {
                Some(gesture) => gesture.cap(),
                None => tr!("gesture-button", action = action.label()),
            };
        }
        self.button_cap(input).unwrap_or_else(|| self.key_cap(input))
    }

    /// The cap and the label of an input, as a legend lists them.
    pub fn legend(&self, input: impl Into<I>) -> (String, String) {
        let input = input.into();
        let label = self.bindings.action_of(input).map(|(action, _)| action.label());
        (self.cap(input), label.unwrap_or_default())
    }

    /// The cap of the key or button that passes the focus.
    pub fn pass_focus_cap(&self) -> String {
        if self.seats.has_pad() { PadButton::PASS_FOCUS.cap() } else { tr!("key-tab") }
    }

    /// A rumble for the pad that steers a side, or with `None` for every pad.
    pub fn rumbles(&self, side: Option<Side>, strength: f32) -> Vec<Rumble> {
        let Some(side) = side else {
            return Side::BOTH.map(|side| Rumble { side, strength }).to_vec();
        };
        let is_the_bots = self.bindings.lone_side == Some(side.other());
        match self.seats.pad_side(side, self.has_common_side()) {
            Some(side) if !is_the_bots => vec![Rumble { side, strength }],
            _ => Vec::new(),
        }
    }

    /// Whether any of the controls has changed since the system last ran.
    pub fn is_changed(&self) -> bool {
        self.bindings.is_changed() || self.seats.is_changed() || self.settings.is_changed()
    }

    fn has_common_side(&self) -> bool {
        self.bindings.common_side(&self.seats, &self.settings).is_some()
    }
}
