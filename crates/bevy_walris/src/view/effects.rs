//! What shows for a moment: shapes breaking, walls going, points won and lost.

use bevy::prelude::*;
use walris_core::{Cell, Shape, Side};
use walris_render::sprites::{EffectMaker, Effects};

use crate::entities::Mirror;
use crate::messages::{Disintegrated, Missed};
use crate::{Field, Wall};

pub(super) fn spawn(
    mut maker: EffectMaker,
    mut landings: MessageReader<Disintegrated>,
    mut misses: MessageReader<Missed>,
    walls: Query<(&Wall, &ChildOf), Added<Wall>>,
    fields: Query<&Field>,
    mirrors: Query<&Mirror>,
) {
    for Disintegrated { board, shape } in landings.read() {
        if let Ok(mirror) = mirrors.get(*board)
            && let Some(effects) = maker.on(*board, mirror.field)
        {
            landing(effects, shape);
        }
    }
    for &Missed { board, side, cost } in misses.read() {
        if let Ok(mirror) = mirrors.get(board)
            && let Some(effects) = maker.on(board, mirror.field)
        {
            miss(effects, side, cost);
        }
    }
    for (collapsed, child_of) in &walls {
        if let Ok(field) = fields.get(child_of.parent())
            && let Some(effects) = maker.on(field.board, child_of.parent())
        {
            wall(effects, collapsed);
        }
    }
}

/// Each cell's coloured skin comes off, and leaves the tile.
fn landing(mut effects: Effects, shape: &Shape) {
    let color = effects.theme.side(shape.side());
    let columns = effects.layout.cells.x as i32;
    for cell in shape.cells().filter(|cell| (0..columns).contains(&cell.x)) {
        effects.shatter(cell, color, Vec2::NEG_X * shape.side().forward() as f32 * 1.5);
    }
}

fn wall(mut effects: Effects, wall: &Wall) {
    let layout = effects.layout;
    let accent = effects.theme.accent;
    let rows = layout.cells.y;
    effects.clear_line(Cell::new(wall.x, 0), Cell::new(wall.x, rows as i32 - 1), accent);
    // Walls often go together, so neighbours show their points at different heights.
    let stagger = (wall.x % 3 - 1) as f32 * 38.0 * layout.zoom / layout.tile;
    let at = Vec2::new(wall.x as f32 + 0.5, stagger - rows / 2.0);
    effects.points(format!("+{}", wall.points), accent, at);
}

fn miss(mut effects: Effects, side: Side, cost: u32) {
    let layout = effects.layout;
    let inset = 44.0 * layout.zoom / layout.tile;
    let x = if side == Side::Left { layout.cells.x - inset } else { inset };
    effects.points(format!("–{cost}"), effects.theme.danger, Vec2::new(x, -layout.cells.y * 0.2));
}
