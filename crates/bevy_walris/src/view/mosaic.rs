//! Draws a huge area's tiles as one image, with a pixel for each cell.
//!
//! Such an area can hold 65,000 tiles, each too small to show more than its colour. With a sprite
//! for each, the engine would need several frames' time to move them after a wall.

use bevy::prelude::*;
use walris_core::{Area, Side, Speed};
use walris_render::Theme;
use walris_render::sprites::{Layers, Layout, depth, pixel_art, tinted};

use crate::Board;
use crate::entities::Mirror;

/// A tile of at least this many logical pixels has a sprite of its own.
const LEAST_WITH_SPRITES: f32 = 4.0;

pub(super) fn is_used(layout: &Layout) -> bool {
    layout.tile < LEAST_WITH_SPRITES
}

pub(super) fn paint(
    mut assets: ResMut<Assets<Image>>,
    boards: Query<(Entity, &Board, Ref<Mirror>, Ref<Layout>)>,
    mut layers: Layers<()>,
) {
    for (entity, board, mirror, layout) in &boards {
        // The mirror changes whenever a tile comes, moves or goes.
        let is_stale = is_used(&layout) && mirror.is_changed();
        if !is_stale && layers.is_current(entity, &layout, &()) {
            continue;
        }
        let mut canvas = layers.redraw(entity, &layout, ());
        if is_used(&layout) {
            let image = assets.add(image_of(board.game().area(), canvas.theme));
            let sprite = tinted(&image, layout.area.size(), Color::WHITE);
            canvas.add(sprite, layout.area.center(), depth::FIELD + 0.1);
        }
    }
}

fn image_of(area: &Area, theme: &Theme) -> Image {
    // Working a colour out is slow, so it is done once for each builder and speed.
    let [left, right, nobody] = [Some(Side::Left), Some(Side::Right), None].map(|builder| {
        let speeds = (1..=Speed::MAX.get()).filter_map(Speed::new);
        Vec::from_iter(speeds.map(|speed| theme.tile(builder, speed).to_srgba().to_u8_array()))
    });
    let mut pixels = vec![[0; 4]; (area.width() * area.height()) as usize];
    for (cell, speed) in area.tiles() {
        let colors = match area.builder(cell) {
            Some(Side::Left) => &left,
            Some(Side::Right) => &right,
            None => &nobody,
        };
        pixels[(cell.y * area.width() + cell.x) as usize] = colors[usize::from(speed.get() - 1)];
    }
    pixel_art(UVec2::new(area.width() as u32, area.height() as u32), pixels)
}
