//! Pictures of keys and buttons, with what each does.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::{Canvas, depth};
use crate::text_width;

/// A cap's height, at zoom 1.
const CAP: f32 = 26.0;
/// The size of the type on a cap and beside it, at zoom 1.
const TYPE: f32 = 14.0;
/// Between a cap and its name, at zoom 1.
const GAP: f32 = 5.0;

/// A key's cap and what it does. A key with no name belongs to the one that follows it.
pub type Legend = (String, String);

/// The width, at zoom 1, of a cap that holds this label.
pub fn cap_width(label: &str) -> f32 {
    (10.0 + text_width(label, TYPE)).max(CAP)
}

/// The width, at zoom 1, of a row of legends.
pub fn row_width(keys: &[Legend]) -> f32 {
    keys.iter().map(span).sum()
}

/// The width that a legend takes in a row, with the space after it.
fn span((cap, name): &Legend) -> f32 {
    let after_cap = if name.is_empty() { 3.0 } else { GAP + text_width(name, TYPE) + 12.0 };
    cap_width(cap) + after_cap
}

impl Canvas<'_> {
    /// A cap that is centred on a point, at `scale` times its usual size.
    pub fn key_cap(&mut self, label: String, scale: f32, at: Vec2, color: Color) {
        let zoom = self.layout.zoom * scale;
        let size = Vec2::new(cap_width(&label), CAP) * zoom;
        let face = |down: f32| Rect::from_center_size(at + Vec2::Y * down * zoom, size);
        self.rounded(face(2.0), 6.0, color.mix(&self.theme.surface, 0.5), depth::GRID);
        self.rounded(face(0.0), 6.0, self.theme.surface, depth::HUD);
        self.text(label, TYPE * scale, color, Anchor::CENTER, at);
    }

    /// Caps in a column that fills the width of `room` from its top, each with its name to the right.
    pub fn key_column(&mut self, keys: &[Legend], color: Color, room: Rect) {
        let caps = keys.iter().map(|(cap, _)| cap_width(cap)).fold(0.0, f32::max);
        let names = keys.iter().map(|(_, name)| text_width(name, TYPE)).fold(0.0, f32::max);
        let size = Vec2::new(caps + GAP + names, (CAP + 6.0) * keys.len() as f32);
        let scale =
            (room.size() / (size * self.layout.zoom)).min_element().min(self.layout.text_scale);
        let zoom = self.layout.zoom * scale;
        let left = room.center().x - size.x * zoom / 2.0;
        for (row, (cap, name)) in keys.iter().enumerate() {
            let y = room.min.y + (row as f32 + 0.5) * (CAP + 6.0) * zoom;
            self.key_cap(cap.clone(), scale, Vec2::new(left + caps * zoom / 2.0, y), color);
            self.key_name(name, scale, Vec2::new(left + (caps + GAP) * zoom, y));
        }
    }

    /// Caps in a row that is centred on a point and no wider than `width` pixels, each followed by its name.
    pub fn key_row(&mut self, keys: &[Legend], color: Color, at: Vec2, width: f32) {
        let scale = (width / (row_width(keys) * self.layout.zoom)).min(self.layout.text_scale);
        let zoom = self.layout.zoom * scale;
        let mut x = at.x - (row_width(keys) - 12.0) * zoom / 2.0;
        for key @ (cap, name) in keys {
            self.key_cap(cap.clone(), scale, at.with_x(x + cap_width(cap) * zoom / 2.0), color);
            self.key_name(name, scale, at.with_x(x + (cap_width(cap) + GAP) * zoom));
            x += span(key) * zoom;
        }
    }

    fn key_name(&mut self, name: &str, scale: f32, at: Vec2) {
        if !name.is_empty() {
            self.text(name, TYPE * scale, self.caption_color(), Anchor::CENTER_LEFT, at);
        }
    }
}
