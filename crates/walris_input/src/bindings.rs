//! One game's actions, and the keys and buttons that are bound to them.

use bevy::prelude::*;
use walris_core::{Key, Side};
use walris_text::tr;

use crate::{Action, GameInput, InputPress, InputSettings, PadButton, Seats, Source, key_cap};

/// A ready-made set of keys.
#[derive(Clone, Debug)]
pub struct Preset<I> {
    /// Gives the label of its button.
    pub label: fn() -> String,
    /// A different key for every input.
    pub keys: Vec<(I, Key)>,
}

/// One game's controls. Rebound pad buttons are kept in [`InputSettings`].
#[derive(Resource, Reflect, Clone, Debug)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct Bindings<I: GameInput> {
    /// Names the game in `settings.ron`, so it must never change.
    pub game_id: &'static str,
    /// The rows of the controls.
    pub actions: Vec<Action<I>>,
    /// The keys in force: a different one for every input. An optional action may have none.
    pub keys: Vec<(I, Key)>,
    /// The sets of keys that the controls panel offers.
    pub presets: Vec<Preset<I>>,
    /// Whether the game can be played in focus mode, where one set of keys steers either side.
    pub has_focus_mode: bool,
    /// The only side that people play just now, if there is just one. All controls then steer it.
    pub lone_side: Option<Side>,
}

impl<I: GameInput> Bindings<I> {
    /// The side that has the focus, in focus mode. A player with only one side has no need of it.
    pub(crate) fn focus(&self, seats: &Seats, settings: &InputSettings) -> Option<Side> {
        let is_in_force = self.has_focus_mode && settings.focus_mode && self.lone_side.is_none();
        if is_in_force { Some(seats.focus) } else { None }
    }

    /// The side that every key and pad steers, if they do not each steer their own.
    pub(crate) fn common_side(&self, seats: &Seats, settings: &InputSettings) -> Option<Side> {
        self.lone_side.or(self.focus(seats, settings))
    }

    /// The key that is bound to an input.
    pub fn key(&self, input: I) -> Option<Key> {
        self.keys.iter().find(|(bound, _)| *bound == input).map(|(_, key)| *key)
    }

    /// The pad button that is bound to an action, on one side's pad.
    pub fn button(
        &self,
        action: &Action<I>,
        side: Side,
        settings: &InputSettings,
    ) -> Option<PadButton> {
        let rebound = settings.player(side).buttons.get(self.game_id);
        let button_of = |action: &Action<I>| {
            rebound.and_then(|buttons| buttons.get(action.id)).copied().or(action.button)
        };
        let button = button_of(action);
        let is_taken =
            self.actions.iter().any(|other| !other.is_optional && button_of(other) == button);
        if action.is_optional && is_taken { None } else { button }
    }

    /// The action that produces an input, and for which side. A shared one counts as the left's.
    pub(crate) fn action_of(&self, input: I) -> Option<(&Action<I>, Side)> {
        for action in &self.actions {
            for side in Side::BOTH {
                if action.input(side) == input {
                    return Some((action, side));
                }
            }
        }
        None
    }

    /// The action that a press is bound to, and on whose keys or pad.
    pub(crate) fn action_for(
        &self,
        press: &InputPress,
        seats: &Seats,
        settings: &InputSettings,
    ) -> Option<(&Action<I>, Side)> {
        if let Source::Finger { side, gesture, .. } = press.source {
            return Some((self.actions.iter().find(|it| it.gesture == Some(gesture))?, side));
        }
        let Some((pad, button)) = press.button() else {
            return press.keys.iter().find_map(|&key| self.action_on_key(key));
        };
        let side = seats.side_of(pad)?;
        if let Some(action) = self.action_on_button(button, side, settings) {
            return Some((action, side));
        }
        let steered = self.common_side(seats, settings).unwrap_or(side);
        if button != PadButton::toward(steered.other()) {
            return None;
        }
        Some((self.actions.iter().find(|action| action.on_push_forward)?, side))
    }

    fn action_on_key(&self, key: Key) -> Option<(&Action<I>, Side)> {
        let &(input, _) = self.keys.iter().find(|(_, bound)| *bound == key)?;
        self.action_of(input)
    }

    fn action_on_button(
        &self,
        button: PadButton,
        side: Side,
        settings: &InputSettings,
    ) -> Option<&Action<I>> {
        self.actions.iter().find(|action| self.button(action, side, settings) == Some(button))
    }

    /// Binds a key. If another input has that key, the error is a sentence that names it.
    pub fn rebind_key(&mut self, input: I, key: Key) -> Result<(), String> {
        if let Some((owner, side)) = self.action_on_key(key)
            && owner.input(side) != input
            && !owner.is_optional
        {
            return Err(tr!(
                "binding-taken",
                key = key_cap(key),
                side = owner.owner_id(side),
                action = owner.label()
            ));
        }
        self.keys.retain(|&(bound, old_key)| bound != input && old_key != key);
        self.keys.push((input, key));
        Ok(())
    }

    /// Whether exactly these keys are in force.
    pub fn has_keys(&self, keys: &[(I, Key)]) -> bool {
        keys.len() == self.keys.len() && keys.iter().all(|pair| self.keys.contains(pair))
    }

    /// Binds a button of one side's pad. If it is taken, the error is a sentence that says by what.
    pub fn rebind_button(
        &self,
        action: &Action<I>,
        side: Side,
        button: PadButton,
        settings: &mut InputSettings,
    ) -> Result<(), String> {
        match self.action_on_button(button, side, settings) {
            Some(owner) if owner.id != action.id && !owner.is_optional => {
                return Err(tr!(
                    "binding-taken",
                    key = button.cap(),
                    side = "both",
                    action = owner.label()
                ));
            }
            None if self.has_focus_mode && button == PadButton::PASS_FOCUS => {
                return Err(tr!("binding-taken-by-focus", key = button.cap()));
            }
            _ => {}
        }
        let buttons = settings.player_mut(side).buttons.entry(self.game_id.to_owned()).or_default();
        buttons.insert(action.id.to_owned(), button);
        Ok(())
    }

    /// Gives both pads their default buttons back.
    pub fn reset_buttons(&self, settings: &mut InputSettings) {
        for side in Side::BOTH {
            settings.player_mut(side).buttons.remove(self.game_id);
        }
    }
}
