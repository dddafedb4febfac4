//! Reads `theme.ron`. Its types are apart from `Theme`, so that its format is no promise.

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(|color| Self(color.into()))
    }
}

#[derive(Deserialize)]
pub(crate) struct Palette {
    pub background: Hex,
    pub area: Hex,
    pub grid: Hex,
    pub panel: Hex,
    pub surface: Hex,
    pub text: Hex,
    pub muted: Hex,
    pub accent: Hex,
    pub danger: Hex,
    pub left: Hex,
    pub right: Hex,
    pub ramp: [Hex; 5],
    pub hues: [Hex; 7],
}

#[derive(Deserialize)]
struct Palettes {
    standard: Palette,
    colour_blind: Palette,
    high_contrast: Palette,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PaletteName {
    #[default]
    Standard,
    ColourBlind,
    HighContrast,
}

impl Palette {
    pub fn built_in(name: PaletteName) -> Self {
        let palettes: Palettes =
            ron::from_str(walris_assets::THEME).expect("the built-in theme is valid");
        match name {
            PaletteName::Standard => palettes.standard,
            PaletteName::ColourBlind => palettes.colour_blind,
            PaletteName::HighContrast => palettes.high_contrast,
        }
    }
}
