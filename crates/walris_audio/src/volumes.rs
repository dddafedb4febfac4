//! How loud the players want the sound.

use bevy::prelude::*;

/// How loud Walris is. Change this resource at any time. The options panel changes it too.
///
/// `bevy_walris` exports this type, so its documented items keep working in every later release.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource, Default)]
#[non_exhaustive]
pub struct Volumes {
    /// The effects' volume, in percent. More than 100 counts as 100.
    pub sound: u16,
    /// The music's volume, in percent. More than 100 counts as 100.
    pub music: u16,
    /// Silences both, and keeps their volumes.
    pub muted: bool,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { sound: 80, music: 60, muted: false }
    }
}
