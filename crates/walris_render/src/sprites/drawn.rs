//! Sprites of [`Drawing`]s, painted for about the pixels that they cover.

use bevy::prelude::*;

use super::{Layout, images};
use crate::{Drawing, Theme};

/// A larger drawing is painted this large and stretched. Every graphics adapter can hold it.
const MOST_PIXELS: f32 = 2048.0;

/// Gives its entity the sprite of a drawing, and a new one whenever this changes.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(opaque, Component, Clone, Debug)]
#[require(Sprite)]
pub struct Drawn {
    pub(super) drawing: Drawing,
    size: Vec2,
    pixels: UVec2,
    /// The part of the unmirrored drawing that shows, where the whole runs from 0 to 1 each way.
    crop: Rect,
}

/// How many pixels to paint along a side. Larger sides go up in steps, so that dragging a window's
/// corner does not paint the scenery again in every frame.
fn pixels_for(side: f32) -> f32 {
    let step = if side > 400.0 {
        256.0
    } else if side > 100.0 {
        64.0
    } else {
        1.0
    };
    ((side / step).ceil() * step).clamp(1.0, MOST_PIXELS)
}

impl Drawn {
    /// A drawing of this size, in the pixels of a layout.
    pub fn new(drawing: Drawing, size: Vec2, layout: &Layout) -> Self {
        let pixels = (size * layout.density).map(pixels_for);
        Self { drawing, size, pixels: pixels.as_uvec2(), crop: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }

    /// A drawing in a board's field, where it covers a square of so many cells a side.
    pub fn in_field(drawing: Drawing, cells: f32, layout: &Layout) -> Self {
        let size = Vec2::splat(cells);
        Self { size, ..Self::new(drawing, size * layout.tile, layout) }
    }

    /// Shows only so much of its width, from the front, so that it stays inside its board's view.
    pub(super) fn showing(self, width: f32) -> Self {
        self.cropped(Rect::new((1.0 - width / self.size.x).max(0.0), 0.0, 1.0, 1.0))
    }

    /// Shows only this part, where the whole runs from 0 to 1 each way.
    pub(super) fn cropped(self, crop: Rect) -> Self {
        Self { crop, ..self }
    }
}

/// Images are kept while their size is in use, so a mood or a layer that comes back is not painted again.
pub(super) fn paint(
    theme: Res<Theme>,
    mut assets: ResMut<Assets<Image>>,
    new_layouts: Query<(), Changed<Layout>>,
    mut sprites: Query<(&Drawn, &mut Sprite), Changed<Drawn>>,
    mut painted: Local<Vec<(Drawing, UVec2, Handle<Image>)>>,
) {
    if theme.is_changed() {
        painted.clear();
    }
    // A new layout draws everything again in this frame, so what it does not ask for is of an old size.
    if !new_layouts.is_empty() {
        painted.retain(|(_, pixels, _)| sprites.iter().any(|(drawn, _)| drawn.pixels == *pixels));
    }
    for (&Drawn { drawing, size, pixels, crop }, mut sprite) in &mut sprites {
        let unmirrored = if drawing.is_mirrored { drawing.mirrored() } else { drawing };
        let known =
            painted.iter().find(|(it, its_pixels, _)| *it == unmirrored && *its_pixels == pixels);
        sprite.image = match known {
            Some((.., image)) => image.clone(),
            None => {
                let image = assets.add(images::from_bytes(pixels, drawing.paint(&theme, pixels)));
                painted.push((unmirrored, pixels, image.clone()));
                image
            }
        };
        let whole = pixels.as_vec2();
        sprite.rect = Some(Rect::from_corners(crop.min * whole, crop.max * whole));
        sprite.custom_size = Some(size * crop.size());
        sprite.flip_x = drawing.is_mirrored;
    }
}
