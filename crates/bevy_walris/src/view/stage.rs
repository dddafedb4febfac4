//! The area itself, with its grid, centre line and launch edges, and the walruses and the logo around it.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::sprites::{Layers, Layout, depth};
use walris_render::{DisplayOptions, Drawing, Tint, art};
use walris_text::tr;

use crate::Board;

pub(super) fn build(
    options: Res<DisplayOptions>,
    boards: Query<(Entity, &Layout), (Changed<Layout>, With<Board>)>,
    mut layers: Layers<()>,
) {
    for (board, layout) in &boards {
        let Layout { area, zoom, .. } = *layout;
        let mut canvas = layers.redraw(board, layout, ());
        let theme = canvas.theme;

        let ice = Drawing::new(art::SHORE, "ice", Tint::Muted);
        if theme.is_flat() {
            canvas.ground(area);
        } else if options.plain_effects {
            // A software renderer draws one opaque layer in half the time of two.
            canvas.drawing(ice.with("ground"), area.inflate((2.0 * zoom).round()), depth::AREA);
            canvas.grid(area);
        } else {
            canvas.ground(area);
            canvas.drawing(ice, area, depth::AREA + 0.01);
        }
        canvas.walruses_on_cliffs();
        if layout.is_front_door() {
            canvas.logo("walris", tr!("walris-invitation"));
        }
        for side in Side::BOTH {
            let edge = layout.edge(side, area.min.y, area.max.y);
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
