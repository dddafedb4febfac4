//! Images, most of them grey for sprites to tint, drawn from distances to their outlines.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// The radius of [`rounded`]'s corners, in its own pixels.
pub(super) const CORNER: f32 = 12.0;

/// A grey square. `shade` takes a pixel's centre, from the image's, and gives its light and cover.
fn square(pixels: u32, shade: impl Fn(Vec2) -> (f32, f32)) -> Image {
    painted(pixels, |point| {
        let (light, cover) = shade(point);
        Srgba::new(light, light, light, cover)
    })
}

fn painted(pixels: u32, paint: impl Fn(Vec2) -> Srgba) -> Image {
    let size = UVec2::splat(pixels);
    paint_image(size, |pixel| paint(pixel - size.as_vec2() / 2.0))
}

/// `paint` takes a pixel's centre, from the image's top-left corner.
pub(super) fn paint_image(size: UVec2, paint: impl Fn(Vec2) -> Srgba) -> Image {
    let mut bytes = Vec::new();
    for y in 0..size.y {
        for x in 0..size.x {
            bytes.extend(paint(Vec2::new(x as f32 + 0.5, y as f32 + 0.5)).to_u8_array());
        }
    }
    from_bytes(size, bytes)
}

/// `bytes` are each pixel's red, green, blue and alpha, row by row.
pub(super) fn from_bytes(size: UVec2, bytes: Vec<u8>) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// An image that keeps its pixels square when it is stretched. `pixels` are sRGBA, row by row.
pub fn pixel_art(size: UVec2, pixels: Vec<[u8; 4]>) -> Image {
    Image { sampler: ImageSampler::nearest(), ..from_bytes(size, pixels.into_flattened()) }
}

/// The distance to the outline of a square with round corners, negative inside it.
fn to_rounded_square(point: Vec2, half_side: f32, radius: f32) -> f32 {
    let beyond = point.abs() - (half_side - radius);
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// How much of a pixel is inside an outline at this distance.
fn cover(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

pub(super) fn rounded() -> Image {
    let half_side = CORNER + 1.0;
    square(2 * half_side as u32, |point| (1.0, cover(to_rounded_square(point, half_side, CORNER))))
}

pub(super) fn glow() -> Image {
    square(128, |point| (1.0, (1.0 - (point / 64.0).length_squared()).max(0.0).powi(3)))
}

pub(super) fn fade() -> Image {
    paint_image(UVec2::new(64, 1), |pixel| Srgba::WHITE.with_alpha((pixel.x / 64.0).powi(2)))
}

pub(super) fn ring() -> Image {
    square(128, |point| (1.0, cover((point.length() - 60.0).abs() - 2.5)))
}

/// A tile lit from above, with a rim. A tiny one is a plain square, which reads better.
fn tile_shade(point: Vec2, pixels: f32) -> (f32, f32) {
    if pixels < 6.0 {
        return (1.0, 1.0);
    }
    let gap = (pixels * 0.035).round().max(0.5);
    let distance = to_rounded_square(point, pixels / 2.0 - gap, pixels * 0.18);
    let down = point.y / pixels + 0.5;
    let on_face = cover(distance + (pixels * 0.07).max(1.0));
    ((1.08 - 0.42 * down).lerp(0.94 - 0.08 * down, on_face), cover(distance))
}

/// A stationary tile, drawn for exactly the pixels that it will cover so that it stays sharp.
pub fn tile(pixels: u32) -> Image {
    square(pixels, |point| tile_shade(point, pixels as f32))
}

/// A block of ice. Its glint leans to the right, so a mirrored one shows that the other side built it.
pub fn ice_tile(pixels: u32) -> Image {
    let side = pixels as f32;
    let glints =
        [[(-0.3, 0.02), (0.02, -0.3)], [(-0.22, 0.2), (0.2, -0.22)]].map(|ends| stroke(ends, side));
    square(pixels, |point| {
        let (light, alpha) = tile_shade(point, side);
        let on_glint = cover(distance_to(&glints[..1], point) - side * 0.055)
            .max(cover(distance_to(&glints[1..], point) - side * 0.022));
        (light.lerp(1.0, if pixels < 10 { 0.0 } else { on_glint }), alpha)
    })
}

/// A tile with cracks right through it.
pub fn cracked_tile(pixels: u32) -> Image {
    let side = pixels as f32;
    let cracks = [
        [(-0.5, -0.2), (-0.08, 0.04)],
        [(-0.08, 0.04), (0.14, -0.5)],
        [(-0.08, 0.04), (0.2, 0.18)],
        [(0.2, 0.18), (0.5, 0.06)],
        [(0.2, 0.18), (0.1, 0.5)],
    ]
    .map(|ends| stroke(ends, side));
    square(pixels, |point| {
        let (light, alpha) = tile_shade(point, side);
        (light, alpha * (1.0 - cover(distance_to(&cracks, point) - side * 0.03)))
    })
}

/// How many different emblems [`marked_tile`] has.
pub const MARKS: u8 = 7;

/// A tile with one of the [`MARKS`] on it, so that more than its piece's outline says what it is.
pub fn marked_tile(pixels: u32, mark: u8) -> Image {
    let side = pixels as f32;
    square(pixels, |point| {
        let (light, alpha) = tile_shade(point, side);
        let Vec2 { x, y } = point / side;
        let distance = match mark {
            0 => (x.abs() - 0.26).max((y.abs() - 0.12).abs() - 0.04),
            1 => (x.abs().max(y.abs()) - 0.19).abs() - 0.045,
            2 => (x.abs().min(y.abs()) - 0.055).max(x.abs().max(y.abs()) - 0.26),
            3 => x.hypot(y) - 0.17,
            4 => ((x.abs() - y.abs()).abs() * 0.7 - 0.05).max(x.abs().max(y.abs()) - 0.22),
            5 => (x.abs() * 0.87 - y * 0.5 - 0.11).max(y - 0.18),
            _ => ((x.abs() + y.abs()) * 0.7 - 0.17).abs() - 0.04,
        };
        (light.lerp(0.5, cover(distance * side)), alpha)
    })
}

/// A line between two points, which are given in sides of a tile from its centre.
fn stroke([from, to]: [(f32, f32); 2], side: f32) -> Segment2d {
    Segment2d::new(Vec2::from(from) * side, Vec2::from(to) * side)
}

fn distance_to(strokes: &[Segment2d], point: Vec2) -> f32 {
    strokes.iter().map(|it| it.closest_point(point).distance(point)).fold(f32::MAX, f32::min)
}

/// A tile in flight: a chevron points to the right, so that more than colour tells whose it is.
pub fn flying_tile(pixels: u32) -> Image {
    let side = pixels as f32;
    let arm = Segment2d::new(Vec2::new(0.1, 0.0) * side, Vec2::new(-0.08, 0.18) * side);
    square(pixels, |point| {
        let (light, alpha) = tile_shade(point, side);
        let folded = Vec2::new(point.x, point.y.abs());
        let on_chevron = cover(arm.closest_point(folded).distance(folded) - side * 0.055);
        ((light + 0.1).min(1.0).lerp(0.45, if pixels < 10 { 0.0 } else { on_chevron }), alpha)
    })
}

/// A tile in its own colour, with a number from 0 to 19 on it in black or white.
pub fn numbered_tile(pixels: u32, color: Color, number: u8) -> Image {
    let side = pixels as f32;
    let strokes = super::digits::strokes(number, side * 0.115);
    let (face, ink) =
        (color.to_srgba(), if color.luminance() > 0.2 { Srgba::BLACK } else { Srgba::WHITE });
    painted(pixels, |point| {
        let (light, alpha) = tile_shade(point, side);
        let distance = distance_to(&strokes, point);
        (face * light).mix(&ink, cover(distance - (side * 0.036).max(0.8))).with_alpha(alpha)
    })
}

/// The outline of a tile, around a faint face.
pub fn ghost_tile(pixels: u32) -> Image {
    square(pixels, |point| (1.0, ghost_cover(point, pixels as f32)))
}

fn ghost_cover(point: Vec2, side: f32) -> f32 {
    let distance = to_rounded_square(point, side * 0.45, side * 0.16);
    (cover(distance) - 0.9 * cover(distance + (side * 0.08).max(1.0))).max(0.0)
}

/// A ghost tile with a cross in it.
pub fn crossed_tile(pixels: u32) -> Image {
    let side = pixels as f32;
    let arm = Segment2d::new(Vec2::ZERO, Vec2::splat(0.2 * side));
    square(pixels, |point| {
        let on_cross = cover(arm.closest_point(point.abs()).distance(point.abs()) - side * 0.07);
        (1.0, on_cross.max(ghost_cover(point, side)))
    })
}
