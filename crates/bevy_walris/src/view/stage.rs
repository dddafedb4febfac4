//! The area itself: its ground, its grid, and each side's launch edge.

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::art::Art;
use walris_kit::theme::Theme;

use super::{Layout, depth, replace_layer};

/// Lines closer than this, in pixels, would only be a haze.
const LEAST_GRID: f32 = 8.0;

#[derive(Component, Default)]
pub(super) struct Stage;

pub(super) fn build(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    boards: Query<(Entity, &Layout), Changed<Layout>>,
    layers: Query<(Entity, &ChildOf), With<Stage>>,
) {
    for (board, layout) in &boards {
        let Layout { area, zoom, tile, cells, density, .. } = *layout;
        let mut stage = replace_layer(&mut commands, board, &layers);
        let mut add =
            |sprite: Sprite, at: Vec2, depth| _ = stage.with_child((sprite, layout.at(at, depth)));

        let rim = (4.0 * zoom).round();
        add(
            art.rounded(area.size() + 2.0 * rim, 2.0 * rim, theme.area),
            area.center(),
            depth::AREA,
        );
        for side in Side::BOTH {
            let edge = |out: f32| {
                area.center() - Vec2::X * side.forward() as f32 * (area.width() / 2.0 + out)
            };
            let glow = Vec2::new(560.0 * zoom, layout.stage.height() * 2.4);
            add(art.glow(glow, theme.side(side).with_alpha(0.035)), edge(0.0), depth::GLOW);
            add(
                art.rounded(Vec2::new(rim, area.height()), rim / 2.0, theme.side(side)),
                edge(rim),
                depth::GRID,
            );
        }

        if tile * density >= LEAST_GRID {
            let hair = density.round().max(1.0) / density;
            for (along, count) in [(Vec2::X, cells.x), (Vec2::Y, cells.y)] {
                let length = area.size() * (Vec2::ONE - along);
                for line in 1..count as i32 {
                    let at = area.min + length / 2.0 + along * (line as f32 * tile - hair / 2.0);
                    add(Sprite::from_color(theme.grid, length + along * hair), at, depth::GRID);
                }
            }
        }
    }
}
