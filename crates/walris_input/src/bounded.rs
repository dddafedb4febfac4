//! A setting that cannot leave its range, whether from a button or from a file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_text::tr;

/// A whole number from `LEAST` to `MOST`.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(opaque, Clone, Debug)]
#[serde(try_from = "u16", into = "u16")]
pub struct Bounded<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Bounded<LEAST, MOST> {
    /// The nearest value in the range.
    pub fn new(value: u16) -> Self {
        Self(value.clamp(LEAST, MOST))
    }

    /// The number.
    pub fn get(self) -> u16 {
        self.0
    }

    /// Adds `step`, as far as the range allows.
    pub fn nudge(&mut self, step: i16) {
        *self = Self::new(self.0.saturating_add_signed(step));
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<u16> for Bounded<LEAST, MOST> {
    type Error = String;

    fn try_from(value: u16) -> Result<Self, String> {
        if (LEAST..=MOST).contains(&value) {
            Ok(Self(value))
        } else {
            Err(tr!("setting-out-of-range", found = value, least = LEAST, most = MOST))
        }
    }
}

impl<const LEAST: u16, const MOST: u16> From<Bounded<LEAST, MOST>> for u16 {
    fn from(bounded: Bounded<LEAST, MOST>) -> Self {
        bounded.0
    }
}
