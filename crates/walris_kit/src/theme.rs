//! The one set of colours and type for every board and panel.

use bevy::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use walris_core::Side;

/// The typeface for running text.
pub const REGULAR_FONT: &[u8] = notosans::REGULAR_TTF;
/// The typeface for titles, figures and key caps.
pub const BOLD_FONT: &[u8] = notosans::BOLD_TTF;

/// The colours of `assets/theme.ron`.
#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    /// Behind everything.
    #[serde(deserialize_with = "hex")]
    pub background: Color,
    /// The playing area.
    #[serde(deserialize_with = "hex")]
    pub area: Color,
    /// The lines between its cells.
    #[serde(deserialize_with = "hex")]
    pub grid: Color,
    /// A panel.
    #[serde(deserialize_with = "hex")]
    pub panel: Color,
    /// A button, a key cap or an empty gauge.
    #[serde(deserialize_with = "hex")]
    pub surface: Color,
    /// Type that matters.
    #[serde(deserialize_with = "hex")]
    pub text: Color,
    /// Captions.
    #[serde(deserialize_with = "hex")]
    pub muted: Color,
    /// What has the focus, and good news.
    #[serde(deserialize_with = "hex")]
    pub accent: Color,
    /// Warnings and bad news.
    #[serde(deserialize_with = "hex")]
    pub danger: Color,
    #[serde(deserialize_with = "hex")]
    left: Color,
    #[serde(deserialize_with = "hex")]
    right: Color,
    ramp: [Hex; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
struct Hex(#[serde(deserialize_with = "hex")] Color);

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?).map(Color::from).map_err(D::Error::custom)
}

impl Theme {
    /// Warm for the left player, cool for the right.
    pub fn side(&self, side: Side) -> Color {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    /// The colour at `along` the ramp, from dim at 0 to bright at 1.
    pub fn ramp(&self, along: f32) -> Color {
        let position = along.clamp(0.0, 1.0) * (self.ramp.len() - 1) as f32;
        let below = (position as usize).min(self.ramp.len() - 2);
        self.ramp[below].0.mix(&self.ramp[below + 1].0, position - below as f32)
    }
}

impl Default for Theme {
    fn default() -> Self {
        ron::from_str(walris_assets::THEME).expect("the built-in theme is valid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        (a.luminance().max(b.luminance()) + 0.05) / (a.luminance().min(b.luminance()) + 0.05)
    }

    #[test]
    fn each_speed_is_brighter_than_the_last() {
        let theme = Theme::default();
        let ramp: Vec<_> = (0..10).map(|step| theme.ramp(step as f32 / 9.0).luminance()).collect();
        assert!(ramp.is_sorted_by(|dimmer, brighter| dimmer * 1.15 < *brighter), "{ramp:?}");
    }

    #[test]
    fn all_type_has_the_contrast_that_wcag_asks_for() {
        let theme = Theme::default();
        for ink in [theme.text, theme.muted, theme.accent, theme.danger, theme.left, theme.right] {
            for ground in [theme.background, theme.panel, theme.surface] {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
