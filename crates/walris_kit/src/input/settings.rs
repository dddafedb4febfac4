//! What players can adjust about their controls, apart from the keys.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_core::Side;

use super::{PadButton, Timing};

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
}

impl Default for InputSettings {
    fn default() -> Self {
        Self { focus_mode: false, rumble: true, left: default(), right: default() }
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
    pub repeat_delay_ms: Millis<50, 500>,
    /// Between repeats.
    pub repeat_interval_ms: Millis<10, 200>,
    /// Rebound buttons, by game and then by verb.
    pub(super) buttons: BTreeMap<String, BTreeMap<String, PadButton>>,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self { repeat_delay_ms: Millis(170), repeat_interval_ms: Millis(35), buttons: default() }
    }
}

impl PlayerSettings {
    /// How this player's keys repeat.
    pub fn timing(&self) -> Timing {
        let [delay, interval] = [self.repeat_delay_ms.0, self.repeat_interval_ms.0]
            .map(|ms| Duration::from_millis(ms.into()));
        Timing { delay, interval }
    }
}

/// Milliseconds from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Millis<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Millis<LEAST, MOST> {
    const RANGE: RangeInclusive<u16> = LEAST..=MOST;

    /// Adds `step`, as far as the range allows.
    pub fn nudge(&mut self, step: i16) {
        self.0 = self.0.saturating_add_signed(step).clamp(LEAST, MOST);
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<u16> for Millis<LEAST, MOST> {
    type Error = String;

    fn try_from(ms: u16) -> Result<Self, String> {
        Self::RANGE
            .contains(&ms)
            .then_some(Self(ms))
            .ok_or_else(|| format!("found {ms} ms; expected {LEAST} to {MOST}"))
    }
}

impl<const LEAST: u16, const MOST: u16> From<Millis<LEAST, MOST>> for u16 {
    fn from(ms: Millis<LEAST, MOST>) -> Self {
        ms.0
    }
}
