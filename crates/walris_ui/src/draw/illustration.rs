//! A drawing from the art, painted for the pixels that it covers.

use bevy::math::UVec2;
use bevy_egui::egui::{Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, pos2, vec2};
use walris_render::{Drawing, Theme};

use super::brush::Brush;
use crate::Illustration;

/// The textures that have been painted at one scale and in one theme.
#[derive(Clone, Default)]
struct Painted {
    scale: f32,
    theme: Option<Theme>,
    textures: Vec<(Drawing, UVec2, TextureHandle)>,
}

pub(super) fn draw(brush: &Brush, illustration: &Illustration, room: Rect) {
    let Illustration { drawing, size, .. } = *illustration;
    let rect = Rect::from_center_size(room.center(), vec2(size.x, size.y) * brush.scale);
    let pixels =
        (size * brush.scale * brush.painter.pixels_per_point()).round().as_uvec2().max(UVec2::ONE);
    let (left, right) = if drawing.is_mirrored { (1.0, 0.0) } else { (0.0, 1.0) };
    let corners = Rect::from_min_max(pos2(left, 0.0), pos2(right, 1.0));
    brush.painter.image(texture(brush, drawing, pixels).id(), rect, corners, Color32::WHITE);
}

fn texture(brush: &Brush, drawing: Drawing, pixels: UVec2) -> TextureHandle {
    let context = brush.painter.ctx();
    let id = Id::new("walris illustrations");
    let mut painted: Painted = context.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    if painted.scale != brush.scale || painted.theme.as_ref() != Some(brush.theme) {
        painted =
            Painted { scale: brush.scale, theme: Some(brush.theme.clone()), textures: Vec::new() };
    }
    let known =
        painted.textures.iter().find(|(it, its_pixels, _)| *it == drawing && *its_pixels == pixels);
    let texture = match known {
        Some((.., texture)) => texture.clone(),
        None => {
            let size = [pixels.x as usize, pixels.y as usize];
            let image =
                ColorImage::from_rgba_unmultiplied(size, &drawing.paint(brush.theme, pixels));
            let texture =
                context.load_texture("walris illustration", image, TextureOptions::LINEAR);
            painted.textures.push((drawing, pixels, texture.clone()));
            texture
        }
    };
    context.data_mut(|data| data.insert_temp(id, painted));
    texture
}
