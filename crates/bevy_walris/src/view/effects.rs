//! What shows for a moment: shapes breaking, walls going, points won and lost. None delays play.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Cell, Side};
use walris_kit::Preferences;
use walris_kit::art::{Art, tinted};
use walris_kit::theme::Theme;

use super::pieces::{TileImages, centre};
use super::{Layout, depth};
use crate::entities::Mirror;
use crate::messages::{Disintegrated, Missed};
use crate::{Field, Wall};

/// Drifts, changes size and fades, and is then despawned. Distances are in cells.
#[derive(Component, Clone)]
pub(super) struct Fleeting {
    life: Timer,
    velocity: Vec2,
    /// What its size is multiplied by in a second.
    growth: f32,
    /// The part of its life that it spends fading.
    fade: f32,
}

impl Fleeting {
    fn new(seconds: f32, velocity: Vec2, growth: f32, fade: f32) -> Self {
        Self { life: Timer::from_seconds(seconds, TimerMode::Once), velocity, growth, fade }
    }
}

/// Spawns effects into one board's field, where they end with its game.
struct Effects<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    art: &'a Art,
    theme: &'a Theme,
    layout: &'a Layout,
    images: &'a TileImages,
    field: Entity,
    is_still: bool,
}

pub(super) fn spawn(
    mut commands: Commands,
    (art, theme, preferences): (Res<Art>, Res<Theme>, Res<Preferences>),
    mut landings: MessageReader<Disintegrated>,
    mut misses: MessageReader<Missed>,
    walls: Query<(&Wall, &ChildOf), Added<Wall>>,
    fields: Query<&Field>,
    boards: Query<(&Mirror, &Layout, &TileImages)>,
) {
    let mut on = |board, effect: &dyn Fn(&mut Effects)| {
        if let Ok((mirror, layout, images)) = boards.get(board) {
            let is_still = preferences.reduced_motion;
            effect(&mut Effects {
                commands: &mut commands,
                art: &art,
                theme: &theme,
                layout,
                images,
                field: mirror.field,
                is_still,
            });
        }
    };
    for Disintegrated { board, shape } in landings.read() {
        on(*board, &|effects| shape.cells().for_each(|cell| effects.shatter(cell, shape.side())));
    }
    for &Missed { board, side, cost } in misses.read() {
        on(board, &|effects| effects.miss(side, cost));
    }
    for (wall, field) in &walls {
        fields
            .get(field.parent())
            .into_iter()
            .for_each(|field| on(field.board, &|effects| effects.wall(wall)));
    }
}

impl Effects<'_, '_, '_> {
    fn add(&mut self, sprite: Sprite, at: Vec2, fleeting: Fleeting) {
        let transform = Transform::from_translation(at.extend(depth::EFFECT - depth::FIELD));
        self.commands.spawn((sprite, transform, fleeting, ChildOf(self.field)));
    }

    /// The cell's coloured skin comes off in four pieces, and leaves the tile.
    fn shatter(&mut self, cell: Cell, side: Side) {
        if self.is_still || !(0..self.layout.cells.x as i32).contains(&cell.x) {
            return;
        }
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            // Scattered by position, which looks like chance and needs none.
            let twist = (cell.x as f32 * 2.1 + cell.y as f32 * 3.7 + corner.to_angle() * 5.0).sin();
            let velocity = Vec2::from_angle(0.7 * twist).rotate(corner) * 2.2
                - Vec2::X * side.forward() as f32 * 1.5;
            let shard = tinted(&self.images.still, Vec2::splat(0.5), self.theme.side(side));
            self.add(shard, centre(cell) + corner * 0.25, Fleeting::new(0.35, velocity, 0.02, 0.6));
        }
    }

    fn wall(&mut self, wall: &Wall) {
        let rows = self.layout.cells.y;
        let middle = Vec2::new(centre(Cell::new(wall.x, 0)).x, -rows / 2.0);
        if !self.is_still {
            let glow = self.art.glow(Vec2::new(4.0, 1.5 * rows), self.theme.accent);
            self.add(glow, middle, Fleeting::new(0.4, Vec2::ZERO, 1.0, 1.0));
            for y in 0..rows as i32 {
                let (at, tile) = (
                    centre(Cell::new(wall.x, y)),
                    tinted(&self.images.still, Vec2::ONE, Color::WHITE),
                );
                self.add(
                    tile,
                    at,
                    Fleeting::new(0.4, Vec2::Y * (at.y - middle.y) * 0.5, 0.05, 0.7),
                );
            }
        }
        // Walls often go together, so neighbours show their points at different heights.
        let stagger = (wall.x % 3 - 1) as f32 * 38.0 * self.layout.zoom / self.layout.tile;
        self.points(format!("+{}", wall.points), self.theme.accent, middle + Vec2::Y * stagger);
    }

    fn miss(&mut self, side: Side, cost: u32) {
        let cells = self.layout.cells;
        let inset = 44.0 * self.layout.zoom / self.layout.tile;
        let x = if side == Side::Left { cells.x - inset } else { inset };
        self.points(format!("–{cost}"), self.theme.danger, Vec2::new(x, -cells.y * 0.2));
    }

    fn points(&mut self, text: String, color: Color, at: Vec2) {
        let Layout { zoom, tile, .. } = *self.layout;
        let rise = if self.is_still { 0.0 } else { 24.0 * zoom / tile };
        let fleeting = |rise| Fleeting::new(1.0, Vec2::Y * rise, 1.0, 0.12);
        let size = Vec2::new(20.0 + 14.0 * text.chars().count() as f32, 34.0) * zoom;
        // Scaled back from cells to pixels, so that the type is sharp.
        let transform = Transform::from_translation(at.extend(depth::HUD - depth::FIELD))
            .with_scale(Vec2::splat(tile.recip()).extend(1.0));
        let label = self.art.text(text, 23.0 * zoom, self.theme.background, Anchor::CENTER);
        let label = (label, Transform::from_xyz(0.0, 0.0, 0.01), fleeting(0.0));
        self.commands.spawn((
            self.art.rounded(size, 17.0 * zoom, color),
            transform,
            fleeting(rise),
            ChildOf(self.field),
            children![label],
        ));
    }
}

pub(super) fn fade(
    mut commands: Commands,
    time: Res<Time>,
    mut effects: Query<(
        Entity,
        &mut Fleeting,
        &mut Transform,
        AnyOf<(&mut Sprite, &mut TextColor)>,
    )>,
) {
    for (entity, mut fleeting, mut transform, (sprite, text)) in &mut effects {
        if fleeting.life.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
        transform.translation += fleeting.velocity.extend(0.0) * time.delta_secs();
        transform.scale *= Vec2::splat(fleeting.growth.powf(time.delta_secs())).extend(1.0);
        let alpha = (fleeting.life.fraction_remaining() / fleeting.fade).min(1.0);
        sprite.into_iter().for_each(|mut sprite| sprite.color.set_alpha(alpha));
        text.into_iter().for_each(|mut text| text.set_alpha(alpha));
    }
}
