//! Shapes and tiles. In the field one unit is one cell, so a new layout moves only the field.

use bevy::prelude::*;
use walris_core::{Cell, Side, Speed};
use walris_kit::art::{self, tinted};
use walris_kit::theme::Theme;

use super::{Layout, depth};
use crate::{Field, Shape, ShapeCell, Tile};

/// How fast a piece closes in on its cell. It is 95% there after 3 / rate seconds.
const SHAPE_RATE: f32 = 45.0;
const TILE_RATE: f32 = 22.0;
/// Larger tiles are drawn this large and stretched.
const MOST_PIXELS: f32 = 512.0;

/// A field's tile images, redrawn in place when its tiles change size.
#[derive(Component)]
pub(super) struct TileImages {
    pub still: Handle<Image>,
    pub flying: Handle<Image>,
}

/// A piece on its way to where it already is in the rules. It is never ahead of that.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(super) struct Gliding {
    to: Vec2,
    rate: f32,
}

/// The centre of a cell, in the field.
pub(super) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, -(cell.y as f32) - 0.5)
}

pub(super) fn speed_color(theme: &Theme, speed: Speed) -> Color {
    theme.ramp(f32::from(speed.get() - 1) / f32::from(Speed::MAX.get() - 1))
}

/// Fits each field to its board's layout.
pub(super) fn fit_fields(
    mut commands: Commands,
    mut assets: ResMut<Assets<Image>>,
    layouts: Query<Ref<Layout>>,
    fields: Query<(Entity, &Field, Option<&TileImages>)>,
) {
    for (entity, field, images) in &fields {
        let Some(layout) =
            layouts.get(field.board).ok().filter(|layout| layout.is_changed() || images.is_none())
        else {
            continue;
        };
        let pixels = (layout.tile * layout.density).round().clamp(1.0, MOST_PIXELS) as u32;
        let (still, flying) = (art::tile(pixels), art::flying_tile(pixels));
        if let Some(images) = images {
            // The handles are strong, so their assets exist and can be replaced.
            _ = assets.insert(&images.still, still);
            _ = assets.insert(&images.flying, flying);
        } else {
            commands
                .entity(entity)
                .insert(TileImages { still: assets.add(still), flying: assets.add(flying) });
        }
        let scale = Vec3::new(layout.tile, layout.tile, 1.0);
        commands.entity(entity).insert(layout.at(layout.area.min, depth::FIELD).with_scale(scale));
    }
}

pub(super) fn dress(
    mut commands: Commands,
    theme: Res<Theme>,
    fields: Query<&TileImages>,
    shapes: Query<(Entity, Ref<Shape>, &ChildOf)>,
    cells: Query<(Entity, &ShapeCell, &ChildOf), Without<Sprite>>,
    tiles: Query<(Entity, &Tile, &ChildOf), Without<Sprite>>,
) {
    for (entity, shape, _) in shapes.iter().filter(|(_, shape, _)| shape.is_added()) {
        commands
            .entity(entity)
            .insert(Transform::from_translation(centre(shape.corner()).extend(0.2)));
    }
    for (entity, cell, parent) in &cells {
        let Ok((_, shape, field)) = shapes.get(parent.parent()) else { continue };
        let Ok(images) = fields.get(field.parent()) else { continue };
        let sprite = Sprite {
            flip_x: shape.side() == Side::Right,
            ..tinted(&images.flying, Vec2::ONE, Color::WHITE)
        };
        commands
            .entity(entity)
            .insert((sprite, Transform::from_xyz(cell.x as f32, -cell.y as f32, 0.0)));
    }
    for (entity, tile, field) in &tiles {
        let Ok(images) = fields.get(field.parent()) else { continue };
        let sprite = tinted(&images.still, Vec2::ONE, speed_color(&theme, tile.speed));
        commands
            .entity(entity)
            .insert((sprite, Transform::from_translation(centre(tile.cell).extend(0.1))));
    }
}

pub(super) fn start_moves(
    mut commands: Commands,
    mut shapes: Query<(Entity, &Shape, &Children, &mut Transform), Changed<Shape>>,
    new_cells: Query<(), Added<ShapeCell>>,
    tiles: Query<(Entity, Ref<Tile>), Changed<Tile>>,
) {
    for (entity, shape, cells, mut transform) in &mut shapes {
        let to = centre(shape.corner());
        // New cells about the old corner would show the shape where it never was.
        if cells.iter().any(|cell| new_cells.contains(cell)) {
            transform.translation = to.extend(transform.translation.z);
        }
        commands.entity(entity).insert(Gliding { to, rate: SHAPE_RATE });
    }
    for (entity, tile) in tiles.iter().filter(|(_, tile)| !tile.is_added()) {
        commands.entity(entity).insert(Gliding { to: centre(tile.cell), rate: TILE_RATE });
    }
}

pub(super) fn glide(
    mut commands: Commands,
    time: Res<Time>,
    mut pieces: Query<(Entity, &Gliding, &mut Transform)>,
) {
    for (entity, gliding, mut transform) in &mut pieces {
        let to = gliding.to.extend(transform.translation.z);
        transform.translation.smooth_nudge(&to, gliding.rate, time.delta_secs());
        if transform.translation.abs_diff_eq(to, 0.01) {
            transform.translation = to;
            commands.entity(entity).remove::<Gliding>();
        }
    }
}

/// The side that one player is steering, if the board is played in focus mode.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct FocusedSide(pub Option<Side>);

pub(super) fn tint_shapes(
    theme: Res<Theme>,
    boards: Query<(&Layout, &FocusedSide)>,
    fields: Query<&Field>,
    shapes: Query<(&Shape, &ChildOf)>,
    mut cells: Query<(&ShapeCell, &ChildOf, &mut Sprite)>,
) {
    for (cell, parent, mut sprite) in &mut cells {
        let Ok((shape, field)) = shapes.get(parent.parent()) else { continue };
        let Ok((layout, focus)) =
            fields.get(field.parent()).and_then(|field| boards.get(field.board))
        else {
            continue;
        };
        let own = theme.side(shape.side());
        let color = match focus.0 {
            None => own,
            Some(side) if side == shape.side() => own.mix(&Color::WHITE, 0.55),
            Some(_) => own.mix(&theme.area, 0.5),
        };
        // What has flown out must not cover the other player's keys.
        let is_inside = (0..layout.cells.x as i32).contains(&(shape.corner().x + cell.x));
        sprite.color = color.with_alpha(if is_inside { 1.0 } else { 0.08 });
    }
}
