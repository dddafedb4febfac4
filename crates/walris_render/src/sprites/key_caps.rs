//! Pictures of keys and buttons, with what each does.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Side;

use super::{Canvas, depth};

/// A cap's height, at zoom 1.
const CAP: f32 = 32.0;

/// The width, at zoom 1, of a cap that holds this label.
pub fn cap_width(label: &str) -> f32 {
    (12.0 + 11.0 * label.chars().count() as f32).clamp(CAP, 64.0)
}

impl Canvas<'_> {
    /// A cap, with its name on the given side of it. `width` is at zoom 1.
    pub fn key_cap(
        &mut self,
        label: String,
        width: f32,
        at: Vec2,
        color: Color,
        (name, side): (&str, Side),
    ) {
        let zoom = self.layout.zoom;
        let theme = self.theme;
        let face = |down: f32| {
            Rect::from_center_size(at + Vec2::Y * down * zoom, Vec2::new(width, CAP) * zoom)
        };
        self.rounded(face(2.0), 7.0, color.mix(&theme.surface, 0.6), depth::GRID);
        self.rounded(face(0.0), 7.0, theme.surface, depth::HUD);
        let size = (1.6 * (width - 6.0) / label.chars().count() as f32).min(18.0);
        self.text(label, size, color, Anchor::CENTER, at);

        if name.is_empty() {
            return;
        }
        let beside = at - Vec2::X * side.forward() as f32 * (width / 2.0 + 9.0) * zoom;
        let anchor = if side == Side::Left { Anchor::CENTER_RIGHT } else { Anchor::CENTER_LEFT };
        self.text(name, 14.0, theme.muted, anchor, beside);
    }

    /// Caps in a column beside the stage, from `top` down, each with its name farther out.
    ///
    /// `out` is from the stage to the caps and `pitch` from one to the next, both at zoom 1.
    pub fn key_column(
        &mut self,
        keys: Vec<(String, String)>,
        color: Color,
        (side, out): (Side, f32),
        top: f32,
        pitch: f32,
    ) {
        let width = keys.iter().map(|(label, _)| cap_width(label)).fold(0.0, f32::max);
        let x = self.layout.outside(side, out + width / 2.0);
        for (row, (label, name)) in (0u8..).zip(keys) {
            let y = top + f32::from(row) * pitch * self.layout.zoom;
            self.key_cap(label, width, Vec2::new(x, y), color, (&name, side));
        }
    }

    /// Caps in a row that is centred on a point, each followed by its name.
    pub fn key_row(&mut self, keys: Vec<(String, String)>, color: Color, at: Vec2) {
        let zoom = self.layout.zoom;
        let span = |(label, name): &(String, String)| {
            cap_width(label) + 44.0 + 7.5 * name.chars().count() as f32
        };
        let mut x = at.x - (keys.iter().map(span).sum::<f32>() - 34.0) * zoom / 2.0;
        for key in keys {
            let width = cap_width(&key.0);
            let step = span(&key);
            self.key_cap(
                key.0,
                width,
                at.with_x(x + width * zoom / 2.0),
                color,
                (&key.1, Side::Right),
            );
            x += step * zoom;
        }
    }
}
