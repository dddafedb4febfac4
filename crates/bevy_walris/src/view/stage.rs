//! The area itself: its ground, its grid and centre line, and each side's launch edge.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::sprites::{Layers, Layout, depth};

use crate::Board;

pub(super) fn build(
    boards: Query<(Entity, &Layout), (Changed<Layout>, With<Board>)>,
    mut layers: Layers<()>,
) {
    for (board, layout) in &boards {
        let Layout { area, zoom, .. } = *layout;
        let mut canvas = layers.redraw(board, layout, ());
        let theme = canvas.theme;

        canvas.ground(area);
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

        let dashes = (area.height() / (10.0 * zoom)).round().max(1.0);
        for dash in 0..dashes as i32 {
            let at = Vec2::new(
                area.center().x,
                area.min.y + (dash as f32 + 0.5) * area.height() / dashes,
            );
            let size = Vec2::new(2.0 * layout.hair(), area.height() / dashes / 2.0);
            canvas.rect(
                Rect::from_center_size(at, size),
                theme.muted.mix(&theme.area, 0.68),
                depth::GRID + 0.01,
            );
        }
    }
}
