//! Drawing on one layer of a board's picture.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Cell;

use super::{Art, Drawn, Layout, depth, tinted};
use crate::{Drawing, Theme, text_width};

/// Lines closer than this, in pixels, would only be a haze.
const LEAST_GRID: f32 = 8.0;

/// Adds to a layer, at points of its [`Layout`].
pub struct Canvas<'a> {
    /// The parent of all that is added.
    pub layer: EntityCommands<'a>,
    /// The board that the layer belongs to.
    pub board: Entity,
    /// Makes sprites and type.
    pub art: &'a Art,
    /// The colours.
    pub theme: &'a Theme,
    /// Where things are on the board.
    pub layout: &'a Layout,
}

impl Canvas<'_> {
    /// Anything, centred on a point.
    pub fn add(&mut self, bundle: impl Bundle, at: Vec2, depth: f32) {
        self.layer.with_child((bundle, self.layout.at(at, depth)));
    }

    /// A plain rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color, depth: f32) {
        self.add(Sprite::from_color(color, rect.size()), rect.center(), depth);
    }

    /// A rectangle with round corners. `radius` is at zoom 1.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color, depth: f32) {
        self.add(
            self.art.rounded(rect.size(), radius * self.layout.zoom, color),
            rect.center(),
            depth,
        );
    }

    /// An image that fills a cell of the area.
    pub fn tile(&mut self, image: &Handle<Image>, cell: Cell, color: Color, depth: f32) {
        let rect = self.layout.span(cell, cell);
        self.add(tinted(image, rect.size(), color), rect.center(), depth);
    }

    /// A drawing that fills a rectangle.
    pub fn drawing(&mut self, drawing: Drawing, rect: Rect, depth: f32) {
        self.add(Drawn::new(drawing, rect.size(), self.layout), rect.center(), depth);
    }

    /// A dot in a cell that wants filling.
    pub fn dot(&mut self, cell: Cell, color: Color) {
        let dot = self.layout.span(cell, cell).inflate(-0.35 * self.layout.tile);
        self.rounded(dot, self.layout.tile, color, depth::HINT);
    }

    /// One line of type. `size` is at zoom 1.
    pub fn text(
        &mut self,
        text: impl Into<String>,
        size: f32,
        color: Color,
        anchor: Anchor,
        at: Vec2,
    ) {
        self.layer.with_child((
            self.art.text(text, size * self.layout.zoom, color, anchor),
            self.layout.text_at(at),
        ));
    }

    /// One centred line of type, made smaller if it would be wider than `width` pixels.
    pub fn text_within(&mut self, text: String, size: f32, width: f32, color: Color, at: Vec2) {
        let zoom = self.layout.zoom;
        let fitting = (width / text_width(&text, 1.0)).floor() / zoom;
        self.text(text, size.min(fitting), color, Anchor::CENTER, at);
    }

    /// One line of type on the area's ground, where it hides no tile.
    pub fn text_behind_tiles(
        &mut self,
        text: String,
        size: f32,
        color: Color,
        anchor: Anchor,
        at: Vec2,
    ) {
        let mut transform = self.layout.text_at(at);
        transform.translation.z = depth::GHOST + 0.02;
        self.layer
            .with_child((self.art.text(text, size * self.layout.zoom, color, anchor), transform));
    }

    /// The ground under a block of whole cells, and the lines between them.
    pub fn ground(&mut self, area: Rect) {
        let zoom = self.layout.zoom;
        if self.theme.is_flat() {
            let rim = area.inflate((4.0 * zoom).round());
            self.rounded(rim, 5.0, self.theme.grid, depth::AREA - 0.001);
        }
        // The sky shows faintly through it.
        self.rounded(
            area.inflate((2.0 * zoom).round()),
            4.0,
            self.theme.area.with_alpha(if self.theme.is_flat() { 1.0 } else { 0.94 }),
            depth::AREA,
        );
        self.grid(area);
    }

    /// The lines between a block of whole cells.
    pub fn grid(&mut self, area: Rect) {
        let Layout { tile, density, .. } = *self.layout;
        if tile * density < LEAST_GRID {
            return;
        }
        for along in [Vec2::X, Vec2::Y] {
            for line in 1..(area.size().dot(along) / tile).round() as i32 {
                let start = area.min + along * line as f32 * tile;
                let end = start + area.size() * (Vec2::ONE - along) - along * self.layout.hair();
                self.rect(
                    Rect::from_corners(start, end),
                    self.theme.grid.lighter(0.05).with_alpha(0.3),
                    depth::GRID,
                );
            }
        }
    }

    /// The colour of captions, and of the names beside key caps.
    pub fn caption_color(&self) -> Color {
        self.theme.muted.mix(&self.theme.text, 0.6)
    }

    /// The size, at zoom 1, of a caption that may be `width` pixels wide.
    pub fn caption_size(&self, text: &str, width: f32) -> f32 {
        let fitting = (width / text_width(text, 1.0)).floor() / self.layout.zoom;
        (14.0 * self.layout.text_scale).min(fitting)
    }

    /// A caption that is centred on a point, and no wider than `width` pixels.
    pub fn caption(&mut self, text: String, width: f32, at: Vec2) {
        let size = self.caption_size(&text, width);
        self.text(text, size, self.caption_color(), Anchor::CENTER, at);
    }

    /// A figure of this size under its caption, which is centred on a point and no wider than `width` pixels.
    pub fn figure(
        &mut self,
        caption: String,
        value: impl ToString,
        size: f32,
        width: f32,
        color: Color,
        at: Vec2,
    ) {
        self.caption(caption, width, at);
        let below = at + Vec2::Y * (11.0 + 0.55 * size) * self.layout.zoom;
        self.text(value.to_string(), size, color, Anchor::CENTER, below);
    }

    /// A bar that is filled from the left to `part`, from 0 to 1.
    pub fn gauge(&mut self, rect: Rect, part: f32, color: Color) {
        self.rounded(rect, 3.0, self.theme.grid, depth::HUD + 0.01);
        if part > 0.0 {
            let end = rect.min.x + (rect.width() * part.min(1.0)).max(rect.height());
            self.rounded(Rect { max: rect.max.with_x(end), ..rect }, 3.0, color, depth::HUD + 0.02);
        }
    }

    /// A box with a rim that is so thick, at zoom 1.
    pub fn frame(&mut self, rect: Rect, rim: Color, thickness: f32) {
        self.rounded(rect.inflate(thickness * self.layout.zoom), 8.5 + thickness, rim, depth::AREA);
        self.rounded(rect, 8.5, self.theme.area, depth::GRID);
    }

    /// A small picture of a piece, centred on a point. `tile` is the sprite of each of its cells.
    pub fn miniature(&mut self, cells: impl Iterator<Item = Cell>, tile: &Sprite, at: Vec2) {
        let pitch = tile.custom_size.unwrap_or_default();
        let points: Vec<_> = cells.map(|cell| IVec2::new(cell.x, cell.y).as_vec2()).collect();
        let middle = points.iter().fold(Rect::EMPTY, |all, &point| all.union_point(point)).center();
        for point in points {
            self.add(tile.clone(), at + (point - middle) * pitch, depth::HUD);
        }
    }

    /// Dark text on a coloured ground, which reads over anything.
    pub fn badge(&mut self, text: String, color: Color, at: Vec2) {
        self.badge_within(text, f32::INFINITY, color, at);
    }

    /// A [badge](Self::badge) whose text shrinks to keep it within a width.
    pub fn badge_within(&mut self, text: String, width: f32, color: Color, at: Vec2) {
        let zoom = self.layout.zoom;
        let type_size = (16.0 * self.layout.text_scale).min(22.0);
        let size =
            Vec2::new(((20.0 + text_width(&text, type_size)) * zoom).min(width), 26.0 * zoom);
        self.rounded(Rect::from_center_size(at, size), 13.0, color, depth::HUD);
        self.text_within(text, type_size, size.x - 8.0 * zoom, self.theme.background, at);
    }
}
