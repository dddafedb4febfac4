//! What players can adjust about their controls, apart from the keys of `keys.txt`.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_core::Side;

use crate::{Bounded, PadButton, Timing};

/// One game's rebound keys: from ids such as `left hard drop` to the words of `keys.txt`.
pub type SavedKeys = BTreeMap<String, String>;

/// The controls' part of `settings.ron`.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(default, deny_unknown_fields)]
pub struct InputSettings {
    /// One player steers whichever side has the focus.
    pub focus_mode: bool,
    /// Whether pads shake.
    pub rumble: bool,
    left: PlayerSettings,
    right: PlayerSettings,
    /// Rebound keys, by the game's id.
    pub keys: BTreeMap<String, SavedKeys>,
}

impl Default for InputSettings {
    fn default() -> Self {
        Self { focus_mode: false, rumble: true, left: default(), right: default(), keys: default() }
    }
}

impl InputSettings {
    /// The settings of one side's player.
    pub fn player(&self, side: Side) -> &PlayerSettings {
        if side == Side::Left { &self.left } else { &self.right }
    }

    /// The settings of one side's player, to change.
    pub fn player_mut(&mut self, side: Side) -> &mut PlayerSettings {
        if side == Side::Left { &mut self.left } else { &mut self.right }
    }
}

/// What each player sets for themselves.
#[derive(Reflect, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    /// The time from a press to its first repeat.
    pub repeat_delay_ms: Bounded<50, 500>,
    /// The time between repeats.
    pub repeat_interval_ms: Bounded<10, 200>,
    /// Rebound buttons, by the game's id and then by the action's.
    pub(crate) buttons: BTreeMap<String, BTreeMap<String, PadButton>>,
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
        let delay = Duration::from_millis(self.repeat_delay_ms.get().into());
        let interval = Duration::from_millis(self.repeat_interval_ms.get().into());
        Timing { delay, interval }
    }
}
