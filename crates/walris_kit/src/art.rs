//! Sprites and type for boards. Every image is drawn by the code in here.

mod digits;
mod images;

use bevy::prelude::*;
use bevy::sprite::{Anchor, update_text2d_layout};
use bevy::text::TextLayoutInfo;
pub use images::{crossed_tile, flying_tile, ghost_tile, numbered_tile, tile};

use crate::add_once;
use crate::theme::{BOLD_FONT, ThemePlugin};

/// Provides [`Art`] and the theme.
pub struct ArtPlugin;

impl Plugin for ArtPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, ThemePlugin);
        app.init_resource::<Art>()
            .add_systems(PostUpdate, sharpen_text.after(update_text2d_layout));
    }
}

/// The images and the font that do not depend on a board's size.
#[derive(Resource)]
pub struct Art {
    rounded: Handle<Image>,
    glow: Handle<Image>,
    font: Handle<Font>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Self {
            rounded: world.add_asset(images::rounded()),
            glow: world.add_asset(images::glow()),
            font: world.add_asset(Font::from_bytes(BOLD_FONT.to_vec())),
        }
    }
}

impl Art {
    /// A rectangle with round corners.
    pub fn rounded(&self, size: Vec2, radius: f32, color: Color) -> Sprite {
        let slicer = TextureSlicer {
            border: BorderRect::all(images::CORNER),
            max_corner_scale: radius / images::CORNER,
            ..default()
        };
        Sprite { image_mode: SpriteImageMode::Sliced(slicer), ..tinted(&self.rounded, size, color) }
    }

    /// A soft oval of light.
    pub fn glow(&self, size: Vec2, color: Color) -> Sprite {
        tinted(&self.glow, size, color)
    }

    /// One line of type.
    pub fn text<S: Into<String>>(
        &self,
        text: S,
        size: f32,
        color: Color,
        anchor: Anchor,
    ) -> impl Bundle + use<S> {
        // Each size gets a glyph atlas of its own, so resizing a window must not make many.
        let font = TextFont::from_font_size(size.round().max(1.0)).with_font(self.font.clone());
        (Text2d::new(text), font, TextColor(color), anchor, Aligned(anchor))
    }
}

/// A sprite of a white image, in a colour.
pub fn tinted(image: &Handle<Image>, size: Vec2, color: Color) -> Sprite {
    Sprite { image: image.clone(), custom_size: Some(size), color, ..default() }
}

/// The anchor that a text was given, before [`sharpen_text`] nudged it.
#[derive(Component)]
struct Aligned(Anchor);

/// Puts each glyph on whole pixels. Between them, where layout leaves most, it would blur.
fn sharpen_text(
    mut texts: Query<(&Aligned, &mut TextLayoutInfo, &mut Anchor), Changed<TextLayoutInfo>>,
) {
    for (aligned, mut layout, mut anchor) in &mut texts {
        for glyph in &mut layout.glyphs {
            let half = glyph.atlas_info.rect.size() / 2.0;
            glyph.position = (glyph.position - half).round() + half;
        }
        let pixels = (layout.size * layout.scale_factor).max(Vec2::ONE);
        let from_corner = (aligned.0.as_vec() - Anchor::TOP_LEFT.as_vec()) * pixels;
        anchor.0 = Anchor::TOP_LEFT.as_vec() + from_corner.round() / pixels;
    }
}
