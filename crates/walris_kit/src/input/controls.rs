//! The controls in force: bindings, seats and settings, read together.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::Side;

use super::{Action, Bindings, InputSettings, PadButton, Rumble, Seats, Stroke, Verb, key_cap};

/// What a stroke means, and what to press for an action.
#[derive(SystemParam)]
pub struct Controls<'w, A: Action> {
    /// The game's verbs and keys.
    pub bindings: Res<'w, Bindings<A>>,
    /// Who plays which side.
    pub seats: Res<'w, Seats>,
    /// Repeat, buttons and focus mode.
    pub settings: Res<'w, InputSettings>,
}

impl<A: Action> Controls<'_, A> {
    /// The side that has the focus, in focus mode.
    pub fn focus(&self) -> Option<Side> {
        self.bindings.focus(&self.seats, &self.settings)
    }

    /// The verb that a stroke is bound to, and on whose keys or pad.
    pub fn verb(&self, stroke: &Stroke) -> Option<(&Verb<A>, Side)> {
        verb_for(stroke, &self.bindings, &self.seats, &self.settings)
    }

    /// The cap of the key for an action.
    pub fn key_cap(&self, action: A) -> String {
        self.bindings.key(action).map(key_cap).unwrap_or_default()
    }

    /// The cap of the button for an action, if somebody who can do it holds a pad.
    pub fn button_cap(&self, action: A) -> Option<String> {
        let (verb, side) = self.bindings.verb_of(action)?;
        let is_anyones =
            !verb.is_own() || self.bindings.steered(&self.seats, &self.settings).is_some();
        let side = self.seats.pad_side(side, is_anyones)?;
        self.bindings.button(verb, side, &self.settings).map(PadButton::cap)
    }

    /// The cap of whatever the player of an action has in hand.
    pub fn cap(&self, action: A) -> String {
        self.button_cap(action).unwrap_or_else(|| self.key_cap(action))
    }

    /// A rumble for the pad that steers a side, or for every pad.
    pub fn rumbles(&self, side: Option<Side>, strength: f32) -> impl Iterator<Item = Rumble> {
        let only = side.map(|side| self.pad_steering(side));
        let shaken =
            Side::BOTH.into_iter().filter(move |&side| only.is_none_or(|only| only == Some(side)));
        shaken.map(move |side| Rumble { side, strength })
    }

    /// A bot's side has none.
    fn pad_steering(&self, side: Side) -> Option<Side> {
        let is_anyones = self.bindings.steered(&self.seats, &self.settings).is_some();
        self.seats
            .pad_side(side, is_anyones)
            .filter(|_| self.bindings.lone_side != Some(side.other()))
    }

    /// The cap of what passes the focus.
    pub fn pass_focus_cap(&self) -> String {
        if self.seats.has_pad() { PadButton::PASS_FOCUS.cap() } else { "Tab".to_owned() }
    }

    /// Whether anything here has changed since the system last ran.
    pub fn is_changed(&self) -> bool {
        self.bindings.is_changed() || self.seats.is_changed() || self.settings.is_changed()
    }
}

pub(super) fn verb_for<'a, A: Action>(
    stroke: &Stroke,
    bindings: &'a Bindings<A>,
    seats: &Seats,
    settings: &InputSettings,
) -> Option<(&'a Verb<A>, Side)> {
    let Some((pad, button)) = stroke.button() else {
        return stroke.keys.iter().find_map(|&key| bindings.verb_on_key(key));
    };
    let side = seats.side_of(pad)?;
    let steered = bindings.steered(seats, settings).unwrap_or(side);
    let is_forward = button == PadButton::toward(steered.other());
    let forward = || bindings.verbs.iter().find(|verb| verb.on_push_forward && is_forward);
    Some((bindings.verb_on_button(button, side, settings).or_else(forward)?, side))
}
