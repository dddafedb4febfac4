//! Tiles in a field, where one unit is one cell, so that a new layout moves only the field.

use bevy::prelude::*;
use walris_core::Cell;

use super::{Layout, images};
use crate::DisplayOptions;

/// Larger tiles are drawn this large and stretched.
const MOST_PIXELS: f32 = 160.0;

/// The centre of a cell, in the field.
pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, -(cell.y as f32) - 0.5)
}

/// On a board: white tile images, drawn for the size that its tiles have now.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct TileImages {
    /// The width and height of each image.
    pub pixels: u32,
    /// A plain tile.
    pub still: Handle<Image>,
    /// One of ice, whose glint leans to the right.
    pub ice: Handle<Image>,
    /// One that is breaking up.
    pub cracked: Handle<Image>,
    /// One with a chevron that points to the right.
    pub flying: Handle<Image>,
    /// An outline.
    pub ghost: Handle<Image>,
    /// An outline with a cross in it.
    pub crossed: Handle<Image>,
}

pub(super) fn draw_images(
    mut commands: Commands,
    mut assets: ResMut<Assets<Image>>,
    mut boards: Query<(Entity, &Layout, Option<&mut TileImages>), Changed<Layout>>,
) {
    for (board, layout, old) in &mut boards {
        let pixels = (layout.tile * layout.density).round().clamp(1.0, MOST_PIXELS) as u32;
        if let Some(mut old) = old
            && old.pixels == pixels
        {
            // A new theme comes as a new layout, and the sprites take their colours when this changes.
            old.set_changed();
            continue;
        }
        commands.entity(board).try_insert(TileImages {
            pixels,
            still: assets.add(images::tile(pixels)),
            ice: assets.add(images::ice_tile(pixels)),
            cracked: assets.add(images::cracked_tile(pixels)),
            flying: assets.add(images::flying_tile(pixels)),
            ghost: assets.add(images::ghost_tile(pixels)),
            crossed: assets.add(images::crossed_tile(pixels)),
        });
    }
}

/// Slides a sprite toward the cell that the rules have already moved it to, and never past it.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[component(storage = "SparseSet")]
pub struct Gliding {
    to: Vec2,
    /// It is 95% there after 3 / rate seconds.
    rate: f32,
}

impl Gliding {
    /// The rate of a [tile](Self::tile).
    pub const TILE_RATE: f32 = 22.0;

    /// A quick slide, for something that a player steers.
    pub fn piece(to: Vec2) -> Self {
        Self { to, rate: 45.0 }
    }

    /// A slide that is slow enough for the eye to follow.
    pub fn tile(to: Vec2) -> Self {
        Self { to, rate: Self::TILE_RATE }
    }
}

pub(super) fn glide(
    mut commands: Commands,
    time: Res<Time>,
    options: Res<DisplayOptions>,
    mut pieces: Query<(Entity, &Gliding, &mut Transform)>,
) {
    for (entity, gliding, mut transform) in &mut pieces {
        let to = gliding.to.extend(transform.translation.z);
        transform.translation.smooth_nudge(&to, gliding.rate, time.delta_secs());
        if options.reduced_motion || transform.translation.abs_diff_eq(to, 0.01) {
            transform.translation = to;
            commands.entity(entity).try_remove::<Gliding>();
        }
    }
}
