//! What a game can be told to do, and the keys and buttons for it.

use bevy::prelude::*;
use walris_core::{Key, Side};

use super::{InputSettings, PadButton, Seats, key_cap};

/// Something that a key can make a game do.
pub trait Action: Copy + Eq + Send + Sync + 'static {}

impl<A: Copy + Eq + Send + Sync + 'static> Action for A {}

/// Whose an action is.
#[derive(Clone, Copy, Debug)]
pub enum Scope<A> {
    /// Each side has its own, with its own key.
    Own(walris_core::PerSide<A>),
    /// There is one for everybody.
    Shared(A),
}

/// One row of a game's controls.
#[derive(Clone, Copy, Debug)]
pub struct Verb<A> {
    /// In lower case. It also names the verb in `settings.ron`, so it must not change.
    pub name: &'static str,
    /// What it does.
    pub scope: Scope<A>,
    /// If it repeats while held: its lane. Of the verbs in one lane only the latest repeats.
    pub repeat_lane: Option<u8>,
    /// Its button, until a player rebinds it.
    pub button: Option<PadButton>,
    /// Pushing the d-pad or the stick toward the other side does it too.
    pub on_push_forward: bool,
}

impl<A: Action> Verb<A> {
    /// What it does for a side's player.
    pub fn action(&self, side: Side) -> A {
        match self.scope {
            Scope::Own(actions) => actions[side],
            Scope::Shared(action) => action,
        }
    }

    /// Whether each side has its own.
    pub fn is_own(&self) -> bool {
        matches!(self.scope, Scope::Own(_))
    }

    /// Its name, with the side if it has one.
    pub(crate) fn full_name(&self, side: Side) -> String {
        if self.is_own() { format!("{side} {}", self.name) } else { self.name.to_owned() }
    }
}

/// A ready-made set of keys.
#[derive(Clone, Debug)]
pub struct Preset<A> {
    /// Its button's label.
    pub name: &'static str,
    /// A different key for every action.
    pub keys: Vec<(A, Key)>,
}

/// One game's controls. Its buttons are rebound in [`InputSettings`].
#[derive(Resource, Clone, Debug)]
pub struct Bindings<A: Action> {
    /// Names the game in `settings.ron`.
    pub game: &'static str,
    /// The rows of the controls.
    pub verbs: Vec<Verb<A>>,
    /// The keys in force: a different one for every action.
    pub keys: Vec<(A, Key)>,
    /// What the controls panel offers.
    pub presets: Vec<Preset<A>>,
    /// Whether the game can be played in focus mode.
    pub has_focus_mode: bool,
    /// The only side that people play just now, if there is just one. All controls then steer it.
    pub lone_side: Option<Side>,
}

impl<A: Action> Bindings<A> {
    /// The side that has the focus, in focus mode. A lone player has no need of it.
    pub(super) fn focus(&self, seats: &Seats, settings: &InputSettings) -> Option<Side> {
        (self.has_focus_mode && settings.focus_mode && self.lone_side.is_none())
            .then_some(seats.focus)
    }

    /// The side that every key and pad steers, if they do not each steer their own.
    pub(super) fn steered(&self, seats: &Seats, settings: &InputSettings) -> Option<Side> {
        self.lone_side.or(self.focus(seats, settings))
    }

    /// An action's key.
    pub fn key(&self, action: A) -> Option<Key> {
        self.keys.iter().find(|(bound, _)| *bound == action).map(|(_, key)| *key)
    }

    /// The verb of an action, and whose it is. A shared one counts as the left side's.
    pub(super) fn verb_of(&self, action: A) -> Option<(&Verb<A>, Side)> {
        let mut all = self.verbs.iter().flat_map(|verb| Side::BOTH.map(|side| (verb, side)));
        all.find(|(verb, side)| verb.action(*side) == action)
    }

    pub(super) fn verb_on_key(&self, key: Key) -> Option<(&Verb<A>, Side)> {
        self.verb_of(self.keys.iter().find(|(_, bound)| *bound == key)?.0)
    }

    /// A verb's button on one side's pad.
    pub fn button(
        &self,
        verb: &Verb<A>,
        side: Side,
        settings: &InputSettings,
    ) -> Option<PadButton> {
        let rebound = settings.player(side).buttons.get(self.game);
        rebound.and_then(|buttons| buttons.get(verb.name)).copied().or(verb.button)
    }

    pub(super) fn verb_on_button(
        &self,
        button: PadButton,
        side: Side,
        settings: &InputSettings,
    ) -> Option<&Verb<A>> {
        self.verbs.iter().find(|verb| self.button(verb, side, settings) == Some(button))
    }

    /// Binds a key.
    ///
    /// # Errors
    ///
    /// If something else has that key: a sentence that names it.
    pub fn rebind_key(&mut self, action: A, key: Key) -> Result<(), String> {
        if let Some((verb, side)) =
            self.verb_on_key(key).filter(|(verb, side)| verb.action(*side) != action)
        {
            return Err(format!("{} is taken by {}.", key_cap(key), verb.full_name(side)));
        }
        self.keys.iter_mut().filter(|(bound, _)| *bound == action).for_each(|(_, old)| *old = key);
        Ok(())
    }

    /// Binds a button of one side's pad.
    ///
    /// # Errors
    ///
    /// If something else has that button: a sentence that names it.
    pub fn rebind_button(
        &self,
        verb: &Verb<A>,
        side: Side,
        button: PadButton,
        settings: &mut InputSettings,
    ) -> Result<(), String> {
        let owner = self.verb_on_button(button, side, settings).map(|owner| owner.name);
        let passes_focus = self.has_focus_mode && button == PadButton::PASS_FOCUS;
        let owner = owner.or(passes_focus.then_some("pass the focus"));
        if let Some(owner) = owner.filter(|&owner| owner != verb.name) {
            return Err(format!("{} is taken by {owner}.", button.cap()));
        }
        let buttons = settings.player_mut(side).buttons.entry(self.game.to_owned()).or_default();
        buttons.insert(verb.name.to_owned(), button);
        Ok(())
    }

    /// Gives both pads their first buttons back.
    pub fn reset_buttons(&self, settings: &mut InputSettings) {
        for side in Side::BOTH {
            settings.player_mut(side).buttons.remove(self.game);
        }
    }
}
