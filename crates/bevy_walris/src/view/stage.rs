//! The area itself: its ground, its grid and centre line, and each side's launch edge.

use bevy::prelude::*;
use walris_core::Side;

use super::canvas::Layers;
use super::{Layout, depth};

/// Lines closer than this, in pixels, would only be a haze.
const LEAST_GRID: f32 = 8.0;

#[derive(Component)]
pub(super) struct Stage;

pub(super) fn build(boards: Query<(Entity, &Layout), Changed<Layout>>, mut layers: Layers<Stage>) {
    for (board, layout) in &boards {
        let Layout { area, zoom, tile, cells, density, .. } = *layout;
        let mut canvas = layers.redraw(board, layout, Stage);
        let theme = canvas.theme;

        canvas.rounded(area.inflate((4.0 * zoom).round()), 8.0, theme.area, depth::AREA);
        for side in Side::BOTH {
            let edge = layout.edge(side, area.min.y, area.max.y);
            let glow = Vec2::new(560.0 * zoom, layout.stage.height() * 2.4);
            canvas.add(
                canvas.art.glow(glow, theme.side(side).with_alpha(0.03)),
                edge.center().with_x(layout.outside(side, 0.0)),
                depth::GLOW,
            );
            canvas.rounded(edge, 2.0, theme.side(side), depth::GRID);
        }

        let hair = density.round().max(1.0) / density;
        if tile * density >= LEAST_GRID {
            for (along, count) in [(Vec2::X, cells.x), (Vec2::Y, cells.y)] {
                for line in 1..count as i32 {
                    let start = area.min + along * line as f32 * tile;
                    let end = start + area.size() * (Vec2::ONE - along) - along * hair;
                    canvas.rect(Rect::from_corners(start, end), theme.grid, depth::GRID);
                }
            }
        }

        let dashes = (area.height() / (10.0 * zoom)).round().max(1.0);
        for dash in 0..dashes as i32 {
            let at = Vec2::new(
                area.center().x,
                area.min.y + (dash as f32 + 0.5) * area.height() / dashes,
            );
            let size = Vec2::new(2.0 * hair, area.height() / dashes / 2.0);
            canvas.rect(
                Rect::from_center_size(at, size),
                theme.muted.mix(&theme.area, 0.68),
                depth::GRID + 0.01,
            );
        }
    }
}
