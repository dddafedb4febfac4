//! The sprites and the type that every board is drawn with.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextLayoutInfo;

use super::{images, sky_images};
use crate::BOLD_FONT;

/// The images and the font that do not depend on a board's size.
#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub struct Art {
    rounded: Handle<Image>,
    glow: Handle<Image>,
    fade: Handle<Image>,
    ring: Handle<Image>,
    pub(super) night: Handle<Image>,
    pub(super) curtains: [Handle<Image>; 3],
    font: Handle<Font>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Self {
            rounded: world.add_asset(images::rounded()),
            glow: world.add_asset(images::glow()),
            fade: world.add_asset(images::fade()),
            ring: world.add_asset(images::ring()),
            night: world.add_asset(sky_images::night()),
            curtains: [0.0, 2.1, 4.4].map(|phase| world.add_asset(sky_images::curtain(phase))),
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

    /// A band that fades in from its left end to its right.
    pub fn fade(&self, size: Vec2, color: Color) -> Sprite {
        tinted(&self.fade, size, color)
    }

    /// A thin circle.
    pub fn ring(&self, diameter: f32, color: Color) -> Sprite {
        tinted(&self.ring, Vec2::splat(diameter), color)
    }

    /// One character of a grid, centred: in the engine's fixed-width font, if that has it.
    pub fn glyph(&self, glyph: char, size: f32, color: Color) -> impl Bundle + use<> {
        let font = if glyph.is_ascii() { default() } else { self.font.clone() };
        text_in(font, glyph.into(), size, color, Anchor::CENTER)
    }

    /// One line of type.
    pub fn text<S: Into<String>>(
        &self,
        text: S,
        size: f32,
        color: Color,
        anchor: Anchor,
    ) -> impl Bundle + use<S> {
        text_in(self.font.clone(), text.into(), size, color, anchor)
    }
}

fn text_in(
    font: Handle<Font>,
    text: String,
    size: f32,
    color: Color,
    anchor: Anchor,
) -> impl Bundle {
    // Each size gets a glyph atlas of its own, so resizing a window must not make many.
    let font = TextFont::from_font_size(size.round().max(1.0)).with_font(font);
    (Text2d::new(text), font, TextColor(color), anchor, TextAnchor(anchor))
}

/// A sprite of a white image, in a colour.
pub fn tinted(image: &Handle<Image>, size: Vec2, color: Color) -> Sprite {
    Sprite { image: image.clone(), custom_size: Some(size), color, ..default() }
}

/// The anchor that a text was given, before [`sharpen_text`] nudged it.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct TextAnchor(Anchor);

/// Puts each glyph on whole pixels. Layout leaves most glyphs between pixels, where they blur.
pub(super) fn sharpen_text(
    mut texts: Query<(&TextAnchor, &mut TextLayoutInfo, &mut Anchor), Changed<TextLayoutInfo>>,
) {
    for (wanted, mut layout, mut anchor) in &mut texts {
        if layout.glyphs.is_empty() {
            continue;
        }
        for glyph in &mut layout.glyphs {
            let half = glyph.atlas_info.rect.size() / 2.0;
            glyph.position = (glyph.position - half).round() + half;
        }
        let pixels = (layout.size * layout.scale_factor).max(Vec2::ONE);
        let from_corner = (wanted.0.as_vec() - Anchor::TOP_LEFT.as_vec()) * pixels;
        anchor.0 = Anchor::TOP_LEFT.as_vec() + from_corner.round() / pixels;
    }
}
