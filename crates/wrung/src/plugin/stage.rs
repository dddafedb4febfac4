//! What is around the grid: its ground, the sky, and at the front door the logo.

use bevy::prelude::*;
use walris_render::sprites::{Layers, Layout, Sky, depth};

use super::console::Console;
use super::panels::pitch;

/// How far `Sky::stage` advances with each round. In Walris it advances by one with each wall.
const STAGES_PER_ROUND: u32 = 5;

pub(super) fn build(
    board: Single<(Entity, &Console, Ref<Layout>, &mut Sky)>,
    mut layers: Layers<()>,
) {
    let (board, console, layout, mut sky) = board.into_inner();
    sky.stage =
        console.session().game().map_or(0, |game| game.round().saturating_mul(STAGES_PER_ROUND));
    let Some(mut canvas) = layers.refresh(board, &layout, ()) else { return };
    let ground = layout.area.inflate(6.0 * layout.zoom);
    canvas.rounded(ground, 8.0, canvas.theme.area, depth::AREA);
    if layout.is_front_door() {
        canvas.logo("wrung", pitch());
        canvas.rounded(ground, 8.0, canvas.theme.area.with_alpha(0.5), depth::TEXT + 0.01);
    }
}
