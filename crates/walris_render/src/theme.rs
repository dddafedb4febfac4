//! The one set of colours and type for every board and panel.

use bevy::prelude::*;
use walris_core::{Side, Speed};

use crate::palette::{Palette, PaletteName};
use crate::screen::{FrontDoorMoves, PanelCover, PanelExcess};
use crate::{DisplayOptions, Lettering};

/// A colour of the theme, by its purpose.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// Type that matters.
    Text,
    /// A caption.
    Muted,
    /// Good news.
    Accent,
    /// Bad news.
    Danger,
    /// A player's own colour.
    Side(Side),
    /// One of the colours of blocks.
    Hue(u8),
    /// A step of the ramp of speeds, from 1 to 10.
    Speed(u8),
}

/// The colours of every board and panel. Change this resource at any time to restyle them.
///
/// `bevy_walris` exports this type, so its documented items keep working in every later release.
#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Resource, Default)]
#[non_exhaustive]
pub struct Theme {
    /// Behind everything.
    pub background: Color,
    /// The playing area.
    pub area: Color,
    /// The lines between its cells.
    pub grid: Color,
    /// A panel.
    pub panel: Color,
    /// A button, a key cap or an empty gauge.
    pub surface: Color,
    /// Type that matters.
    pub text: Color,
    /// Captions.
    pub muted: Color,
    /// What has the focus, and good news.
    pub accent: Color,
    /// Warnings and bad news.
    pub danger: Color,
    /// All that is the left player's.
    pub left: Color,
    /// All that is the right player's.
    pub right: Color,
    /// Tiles that neither player built, from the slowest to the fastest. The speeds between are blends.
    pub ramp: [Color; 5],
    hues: [Color; 7],
}

impl Theme {
    /// The colour for a purpose. Hidden because `bevy_walris` exports the theme and not [`Tint`].
    #[doc(hidden)]
    pub fn tint(&self, tint: Tint) -> Color {
        match tint {
            Tint::Text => self.text,
            Tint::Muted => self.muted,
            Tint::Accent => self.accent,
            Tint::Danger => self.danger,
            Tint::Side(side) => self.side(side),
            Tint::Hue(hue) => self.hues[usize::from(hue) % self.hues.len()],
            Tint::Speed(speed) => {
                self.ramp((f32::from(speed) - 1.0) / f32::from(Speed::MAX.get() - 1))
            }
        }
    }

    /// The colour of a tile: its builder's hue, and brighter the faster it landed.
    #[doc(hidden)]
    pub fn tile(&self, builder: Option<Side>, speed: Speed) -> Color {
        let Some(side) = builder else { return self.tint(Tint::Speed(speed.get())) };
        let along = f32::from(speed.get() - 1) / f32::from(Speed::MAX.get() - 1);
        let own = Oklcha::from(self.side(side));
        // The slowest and the fastest are a little weaker, because no screen has them in full strength.
        let chroma = own.chroma * (0.8 + 0.9 * along - 0.75 * along * along);
        let color = Srgba::from(Oklcha::lch(0.56.lerp(0.86, along), chroma, own.hue));
        Srgba::from_vec3(color.to_vec3().clamp(Vec3::ZERO, Vec3::ONE)).into()
    }

    /// Whether panels are the colour of what is behind them, as with high contrast. Such a theme has
    /// rims in place of shades, and no ice behind the tiles.
    #[doc(hidden)]
    pub fn is_flat(&self) -> bool {
        self.panel == self.background
    }

    /// Warm for the left player, cool for the right.
    pub fn side(&self, side: Side) -> Color {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    fn built_in(name: PaletteName) -> Self {
        let palette = Palette::built_in(name);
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

    /// The colour at `along` the ramp, from dim at 0 to bright at 1.
    fn ramp(&self, along: f32) -> Color {
        let position = along.clamp(0.0, 1.0) * (self.ramp.len() - 1) as f32;
        let below = (position as usize).min(self.ramp.len() - 2);
        self.ramp[below].mix(&self.ramp[below + 1], position - below as f32)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in(PaletteName::Standard)
    }
}

/// Provides the [`Theme`], in the palette that the [`DisplayOptions`] ask for.
pub struct ThemePlugin;

impl Plugin for ThemePlugin {
    fn build(&self, app: &mut App) {
        app.register_type::<(Theme, DisplayOptions, Lettering, PanelCover, PanelExcess, FrontDoorMoves)>()
.init_resource::<Lettering>()
.init_resource::<PanelExcess>()
            .init_resource::<PanelCover>()
            .init_resource::<FrontDoorMoves>()
            .init_resource::<Theme>()
            .init_resource::<DisplayOptions>()
            .add_systems(PostUpdate, follow_options);
    }
}

/// The app's own colours are put aside while another palette is in force.
fn follow_options(
    options: Res<DisplayOptions>,
    mut theme: ResMut<Theme>,
    mut in_force: Local<PaletteName>,
    mut put_aside: Local<Option<Theme>>,
) {
    let wanted = if options.high_contrast {
        PaletteName::HighContrast
    } else if options.colour_blind {
        PaletteName::ColourBlind
    } else {
        PaletteName::Standard
    };
    if wanted == *in_force {
        return;
    }
    *in_force = wanted;
    if let Some(own) = put_aside.take() {
        *theme = own;
    }
    if wanted != PaletteName::Standard {
        *put_aside = Some(std::mem::replace(&mut theme, Theme::built_in(wanted)));
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::color_difference::EuclideanDistance;

    use super::*;

    fn palettes() -> [Theme; 3] {
        [PaletteName::Standard, PaletteName::ColourBlind, PaletteName::HighContrast]
            .map(Theme::built_in)
    }

    fn speeds(theme: &Theme) -> [Color; 10] {
        std::array::from_fn(|step| theme.ramp(step as f32 / 9.0))
    }

    fn contrast(a: Color, b: Color) -> f32 {
        (a.luminance().max(b.luminance()) + 0.05) / (a.luminance().min(b.luminance()) + 0.05)
    }

    /// The colour as full deuteranopia shows it, by the matrix of Machado, Oliveira and Fernandes.
    fn deuteranopia(color: Color) -> Color {
        let rows = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
        let seen = rows.map(|row| Vec3::from(row).dot(color.to_linear().to_vec3()).clamp(0.0, 1.0));
        LinearRgba::from_f32_array_no_alpha(seen).into()
    }

    fn difference(a: Color, b: Color) -> f32 {
        Oklaba::from(deuteranopia(a)).distance(&deuteranopia(b).into())
    }

    #[test]
    fn each_speed_is_brighter_than_the_last_with_or_without_deuteranopia() {
        for speeds in palettes().iter().map(speeds) {
            for seen in [speeds, speeds.map(deuteranopia)] {
                let light = seen.map(|color| color.luminance());
                assert!(
                    light.is_sorted_by(|dimmer, brighter| dimmer * 1.15 < *brighter),
                    "{light:?}"
                );
            }
        }
    }

    #[test]
    fn with_deuteranopia_the_players_differ_and_in_the_other_palettes_so_does_all_else() {
        let [standard, others @ ..] = palettes();
        assert!(difference(standard.left, standard.right) > 0.2);
        for theme in others {
            for player in [theme.left, theme.right] {
                for other in speeds(&theme).into_iter().chain([theme.danger, theme.accent]) {
                    assert!(difference(player, other) > 0.12, "{player:?} and {other:?}");
                }
            }
        }
    }

    #[test]
    fn a_players_tiles_brighten_with_speed_keep_their_hue_and_are_never_faint() {
        for theme in palettes() {
            let tiles = |side| {
                (1..=10)
                    .filter_map(Speed::new)
                    .map(|speed| theme.tile(Some(side), speed))
                    .collect::<Vec<_>>()
            };
            for side in Side::BOTH {
                assert!(tiles(side).is_sorted_by(|a, b| a.luminance() * 1.08 < b.luminance()));
                assert!(contrast(tiles(side)[0], theme.area) >= 3.0);
            }
            for (left, right) in tiles(Side::Left).into_iter().zip(tiles(Side::Right)) {
                assert!(difference(left, right) > 0.12, "{left:?} and {right:?}");
            }
        }
    }

    #[test]
    fn all_type_has_the_contrast_that_wcag_asks_for() {
        // Level AA asks for 4.5, and AAA for 7.
        for (theme, least) in palettes().into_iter().zip([4.5, 4.5, 7.0]) {
            for ink in
                [theme.text, theme.muted, theme.accent, theme.danger, theme.left, theme.right]
            {
                for ground in [theme.background, theme.panel, theme.surface] {
                    assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
                }
            }
        }
    }
}
