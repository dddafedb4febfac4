//! Reads `theme.ron`. Its types are apart from [`Theme`], so that its format is no promise.

use bevy::prelude::*;
use serde::Deserialize;

use super::Theme;

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Hex(Color);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(|color| Self(color.into()))
    }
}

#[derive(Deserialize)]
struct Palette {
    background: Hex,
    area: Hex,
    grid: Hex,
    panel: Hex,
    surface: Hex,
    text: Hex,
    muted: Hex,
    accent: Hex,
    danger: Hex,
    left: Hex,
    right: Hex,
    ramp: [Hex; 5],
    hues: [Hex; 7],
}

#[derive(Deserialize)]
struct Palettes {
    standard: Palette,
    colour_blind: Palette,
}

impl Theme {
    pub(super) fn built_in(colour_blind: bool) -> Self {
        let palettes: Palettes =
            ron::from_str(walris_assets::THEME).expect("the built-in theme is valid");
        let palette = if colour_blind { palettes.colour_blind } else { palettes.standard };
        Self {
            background: palette.background.0,
            area: palette.area.0,
            grid: palette.grid.0,
            panel: palette.panel.0,
            surface: palette.surface.0,
            text: palette.text.0,
            muted: palette.muted.0,
            accent: palette.accent.0,
            danger: palette.danger.0,
            left: palette.left.0,
            right: palette.right.0,
            ramp: palette.ramp.map(|hex| hex.0),
            hues: palette.hues.map(|hex| hex.0),
        }
    }
}
