//! How the players want boards drawn.

use bevy::prelude::*;

/// How Walris is drawn. Change this resource at any time. The options panel changes it too.
///
/// `bevy_walris` exports this type, so its documented items keep working in every later release.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource, Default)]
#[non_exhaustive]
pub struct DisplayOptions {
    /// Uses a palette that does not rely on telling red from green.
    pub colour_blind: bool,
    /// Tiles show their speed as a number.
    pub speed_digits: bool,
    /// Nothing slides, scatters or flashes.
    pub reduced_motion: bool,
    /// The sky is still, no snow falls and ice throws fewer shards, which spares a slow machine.
    pub plain_effects: bool,
    /// Uses a palette of bright colours on black, with no sky. It also suits colour-blind players.
    pub high_contrast: bool,
    /// How much larger than usual text is, in percent. It is capped at what fits, which is at least 50.
    pub larger_text: u16,
}

impl DisplayOptions {
    /// What the size of text is multiplied by.
    #[doc(hidden)]
    pub fn text_scale(&self) -> f32 {
        1.0 + f32::from(self.larger_text.min(50)) / 100.0
    }
}
