//! Pictures from the SVG files in `assets/art`, in the theme's colours.

use bevy::prelude::*;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg::{Options, Tree};

use crate::{Theme, Tint};

/// Some parts of an SVG file, in one colour.
///
/// The file's classes say what shows, and in which colour:
///
/// | Class | Is |
/// | --- | --- |
/// | `part NAME…` | hidden, unless one of its names is among the drawing's parts |
/// | `main`, `light`, `shade`, `deep` | filled with the drawing's tint, or a lighter or darker one |
/// | `left`, `right`, `accent`, `danger`, `muted`, `area` | filled with that colour of the theme |
/// | a colour with `-line` after it | outlined in that colour |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    svg: &'static str,
    /// The names of the parts that show. The second may be empty.
    pub(crate) parts: [&'static str; 2],
    tint: Tint,
    /// Whether its left and right are swapped.
    pub is_mirrored: bool,
}

impl Drawing {
    /// One part of a file of [`art`](crate::art).
    pub const fn new(svg: &'static str, part: &'static str, tint: Tint) -> Self {
        Self { svg, parts: [part, ""], tint, is_mirrored: false }
    }

    /// A side's walrus in a mood, facing the other side. Their clothes differ as well as their colours.
    pub const fn walrus(side: walris_core::Side, mood: &'static str) -> Self {
        let is_right = matches!(side, walris_core::Side::Right);
        let clothes = if is_right { "hat" } else { "scarf" };
        Self {
            svg: crate::art::WALRUS,
            parts: [mood, clothes],
            tint: Tint::Side(side),
            is_mirrored: is_right,
        }
    }

    /// A star, or the empty place of one.
    pub const fn star(is_earned: bool) -> Self {
        Self::new(crate::art::JOURNEY, if is_earned { "star" } else { "no-star" }, Tint::Text)
    }

    /// The same, with a second part of its file.
    #[must_use]
    pub const fn with(self, part: &'static str) -> Self {
        Self { parts: [self.parts[0], part], ..self }
    }

    /// The same, facing the other way.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: !self.is_mirrored, ..self }
    }

    /// Stretches it over so many pixels, unmirrored. Returns their red, green, blue and alpha, row by row.
    pub fn paint(&self, theme: &Theme, pixels: UVec2) -> Vec<u8> {
        let options = Options { style_sheet: Some(self.style_sheet(theme)), ..default() };
        let tree =
            Tree::from_str(self.svg, &options, &default()).expect("the built-in art is valid");
        let Some(mut pixmap) = Pixmap::new(pixels.x, pixels.y) else { return Vec::new() };
        let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(scale.x, scale.y),
            &mut pixmap.as_mut(),
        );
        pixmap.take_demultiplied()
    }

    fn style_sheet(&self, theme: &Theme) -> String {
        let main = Srgba::from(theme.tint(self.tint));
        let colours = [
            ("main", main),
            ("light", main.mix(&Srgba::WHITE, 0.6)),
            ("shade", main.mix(&theme.area.into(), 0.27)),
            ("deep", main.mix(&theme.area.into(), 0.45)),
            ("left", theme.left.into()),
            ("right", theme.right.into()),
            ("accent", theme.accent.into()),
            ("danger", theme.danger.into()),
            ("muted", theme.muted.into()),
            ("area", theme.area.into()),
        ];
        let mut sheet = ".part { display: none }".to_owned();
        for part in self.parts.iter().filter(|part| !part.is_empty()) {
            sheet += &format!(".{part} {{ display: inline }}");
        }
        for (class, colour) in colours {
            let hex = colour.to_hex();
            sheet += &format!(".{class} {{ fill: {hex} }} .{class}-line {{ stroke: {hex} }}");
        }
        sheet
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::art;

    #[test]
    fn every_part_of_every_file_is_a_picture_of_its_own() {
        let of_stages = [art::HORIZONS, art::JOURNEY];
        let others = [art::WALRUS, art::CAT, art::LOGOS, art::SHORE, art::SIGNS, art::SPELLS];
        for svg in others.into_iter().chain(of_stages) {
            let first_names = svg.split("class=\"part ").skip(1);
            let parts: BTreeSet<_> =
                first_names.filter_map(|rest| rest.split([' ', '"']).next()).collect();
            let paint =
                |part| Drawing::new(svg, part, Tint::Accent).paint(&default(), UVec2::splat(64));
            let pictures: BTreeSet<_> = parts.iter().copied().chain([""]).map(paint).collect();
            assert_eq!(pictures.len(), parts.len() + 1, "{parts:?}");
        }
    }

    #[test]
    fn a_walrus_has_the_colour_that_the_theme_gives_its_side() {
        let mut theme = Theme::default();
        theme.left = Color::srgb_u8(10, 200, 30);
        let pixels =
            Drawing::walrus(walris_core::Side::Left, "idle").paint(&theme, UVec2::splat(64));
        assert!(pixels.chunks(4).filter(|pixel| *pixel == [10, 200, 30, 255]).count() > 300);
    }
}
