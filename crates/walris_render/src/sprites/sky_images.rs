//! The night and the aurora. They are soft, so small images stretch well.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::images::paint_image;

pub(super) const NIGHT_PIXELS: UVec2 = UVec2::new(1, 128);
pub(super) const CURTAIN_PIXELS: UVec2 = UVec2::new(384, 64);

/// Grey, from dark at its top to white at the horizon.
pub(super) fn night() -> Image {
    paint_image(NIGHT_PIXELS, |pixel| {
        let light = 0.42 + 0.58 * (pixel.y / NIGHT_PIXELS.y as f32).powf(1.2);
        Srgba::rgb(light, light, light)
    })
}

/// One white curtain of light: a bright, wavy hem with rays that fade upward. `phase` sets its folds.
pub(super) fn curtain(phase: f32) -> Image {
    let mut columns = Vec::new();
    for x in 0..CURTAIN_PIXELS.x {
        let along = x as f32 / CURTAIN_PIXELS.x as f32;
        let wave = |count: f32, shift: f32| (along * count + phase * shift).sin();
        let hem = 0.68 + 0.16 * wave(6.5, 1.0) + 0.06 * wave(15.0, 2.3);
        let rays = 0.7 + 0.16 * wave(47.0, 3.1) + 0.09 * wave(113.0, 1.7) + 0.05 * wave(251.0, 0.9);
        columns.push((hem, rays, (along * PI).sin().max(0.0).powf(0.8)));
    }
    paint_image(CURTAIN_PIXELS, |pixel| {
        let (hem, rays, taper) = columns[pixel.x as usize];
        let down = pixel.y / CURTAIN_PIXELS.y as f32;
        let strength = if down < hem {
            (down / hem).powf(5.0 - 3.5 * rays)
        } else {
            (1.0 - (down - hem) / 0.09).max(0.0).powi(3)
        };
        Srgba::WHITE.with_alpha(strength * rays * taper)
    })
}
