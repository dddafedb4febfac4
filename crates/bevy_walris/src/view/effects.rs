//! What shows for a moment: shapes breaking, walls going, points won and lost.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use walris_core::{Cell, Shape, Side};
use walris_render::sprites::{EffectMaker, Effects, Fleeting, Layout, centre, tinted};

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
    let mut points = EntityHashMap::<(u32, i32)>::default();
    for (collapsed, child_of) in &walls {
        if let Ok(field) = fields.get(child_of.parent())
            && let Some(effects) = maker.on(field.board, child_of.parent())
        {
            wall(effects, collapsed.x);
            // Walls that go together show their points as one.
            points.entry(child_of.parent()).or_insert((0, collapsed.x)).0 += collapsed.points;
        }
    }
    for (field, (points, x)) in points {
        if let Some(mut effects) = fields.get(field).ok().and_then(|it| maker.on(it.board, field)) {
            // In the water, where it hides no cell.
            let Layout { cells, zoom, tile, .. } = *effects.layout;
            let at = Vec2::new(x as f32 + 0.5, -cells.y - 25.0 * zoom / tile);
            effects.points(format!("+{points}"), effects.theme.accent, at);
        }
    }
}

/// Chips fly back from each cell that has stopped.
fn landing(mut effects: Effects, shape: &Shape) {
    let color = effects.theme.side(shape.side()).lighter(0.2);
    let columns = effects.layout.cells.x as i32;
    for cell in shape.cells().filter(|cell| (0..columns).contains(&cell.x)) {
        effects.shatter(cell, color, Vec2::new(-1.5 * shape.side().forward() as f32, 1.5));
    }
}

/// The column flashes, and its ice cracks and sinks behind the tiles that slide into its place.
fn wall(mut effects: Effects, x: i32) {
    /// In cells a second, gained in each second.
    const GRAVITY: f32 = 34.0;
    let rows = effects.layout.cells.y;
    let ice = Color::from(Srgba::from(effects.theme.text).mix(&effects.theme.accent.into(), 0.5));
    let middle = Vec2::new(x as f32 + 0.5, -rows / 2.0);
    effects.beam(x, 1.5, effects.theme.accent, 0.4);

    for y in 0..rows as i32 {
        let at = centre(Cell::new(x, y));
        let cracked = tinted(&effects.images.cracked, Vec2::ONE, ice);
        let flash = Sprite { color: Color::WHITE, ..cracked.clone() };
        effects.flash(flash, at, Fleeting::new(0.1, Vec2::ZERO, 1.0, 0.1));

        // Pieces tumble out to either side, and each is gone just after it reaches the water.
        let sideways = if y % 2 == 0 { 1.0 } else { -1.0 } * (1.2 + (y * 7 % 5) as f32 * 0.7);
        let seconds = (2.0 * (rows + at.y + 0.6) / GRAVITY).sqrt();
        let sinking =
            Fleeting::new(seconds, Vec2::X * sideways, 0.3, 0.2).falling(GRAVITY, sideways);
        effects.add_behind(cracked, at, sinking);
    }

    let surface = middle.with_y(-rows);
    for drop in 0..if effects.is_plain { 6 } else { 18 } {
        let velocity = Vec2::new(5.0 * (drop as f32 * 2.4).sin(), 6.0 + (drop % 5) as f32 * 1.4);
        let spray = effects.art.glow(Vec2::splat(0.4), ice);
        effects.add_behind(
            spray,
            surface,
            Fleeting::new(2.0 * velocity.y / GRAVITY, velocity, 1.0, 0.3).falling(GRAVITY, 0.0),
        );
    }
}

/// The cost shows over the head of the walrus who missed.
fn miss(mut effects: Effects, side: Side, cost: u32) {
    let Layout { cells, zoom, tile, .. } = *effects.layout;
    let beside = effects.layout.beside(side).width().min(90.0 * zoom) / 2.0 / tile;
    let x = if side == Side::Left { -beside } else { cells.x + beside };
    effects.points(format!("–{cost}"), effects.theme.danger, Vec2::new(x, -cells.y * 0.12));
}
