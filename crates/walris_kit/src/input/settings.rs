//! What players can adjust about their controls, apart from the keys of `keys.txt`.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_core::Side;

use super::{PadButton, SavedKeys, Timing};
use crate::Bounded;

/// The controls' part of `settings.ron`.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InputSettings {
    /// One player steers whichever side has the focus.
    pub focus_mode: bool,
    /// Pads shake.
    pub rumble: bool,
    left: PlayerSettings,
    right: PlayerSettings,
    /// Rebound keys, by game.
    pub keys: BTreeMap<String, SavedKeys>,
}

impl Default for InputSettings {
    fn default() -> Self {
        Self { focus_mode: false, rumble: true, left: default(), right: default(), keys: default() }
    }
}

impl InputSettings {
    /// One player's own.
    pub fn player(&self, side: Side) -> &PlayerSettings {
        if side == Side::Left { &self.left } else { &self.right }
    }

    /// One player's own, to change.
    pub fn player_mut(&mut self, side: Side) -> &mut PlayerSettings {
        if side == Side::Left { &mut self.left } else { &mut self.right }
    }
}

/// What each player sets for themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    /// From a press to its first repeat.
    pub repeat_delay_ms: Bounded<50, 500>,
    /// Between repeats.
    pub repeat_interval_ms: Bounded<10, 200>,
    /// Rebound buttons, by game and then by verb.
    pub(super) buttons: BTreeMap<String, BTreeMap<String, PadButton>>,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self {
            repeat_delay_ms: Bounded::new(170),
            repeat_interval_ms: Bounded::new(35),
            buttons: default(),
        }
    }
}

impl PlayerSettings {
    /// How this player's keys repeat.
    pub(crate) fn timing(&self) -> Timing {
        let [delay, interval] = [self.repeat_delay_ms.get(), self.repeat_interval_ms.get()]
            .map(|ms| Duration::from_millis(ms.into()));
        Timing { delay, interval }
    }
}
