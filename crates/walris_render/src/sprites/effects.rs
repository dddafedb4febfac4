//! What shows for a moment in a field. None of it delays play. Distances are in cells.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Cell;
use walris_ecs::part_of;

use super::{Art, Layout, TileImages, centre, depth, tinted};
use crate::DisplayOptions;
use crate::Theme;

/// Drifts, changes size and fades, and is then despawned.
#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Fleeting {
    life: Timer,
    velocity: Vec2,
    growth: f32,
    fade: f32,
}

impl Fleeting {
    /// `growth` multiplies its size in a second. `fade` is the part of its life that it spends fading.
    pub fn new(seconds: f32, velocity: Vec2, growth: f32, fade: f32) -> Self {
        Self { life: Timer::from_seconds(seconds, TimerMode::Once), velocity, growth, fade }
    }
}

/// Gives [`Effects`] for any board.
#[derive(SystemParam)]
pub struct EffectMaker<'w, 's> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    theme: Res<'w, Theme>,
    options: Res<'w, DisplayOptions>,
    boards: Query<'w, 's, (&'static Layout, &'static TileImages)>,
}

impl EffectMaker<'_, '_> {
    /// The effects of a board and its field, or `None` until the board has a layout.
    pub fn on(&mut self, board: Entity, field: Entity) -> Option<Effects<'_>> {
        let (layout, images) = self.boards.get(board).ok()?;
        Some(Effects {
            commands: self.commands.reborrow(),
            field,
            art: &self.art,
            theme: &self.theme,
            layout,
            images,
            is_still: self.options.reduced_motion,
        })
    }
}

/// Spawns effects into one board's field, where they end with its game.
pub struct Effects<'a> {
    commands: Commands<'a, 'a>,
    field: Entity,
    /// Makes sprites.
    pub art: &'a Art,
    /// The colours.
    pub theme: &'a Theme,
    /// Where things are on the board.
    pub layout: &'a Layout,
    /// The board's tile images.
    pub images: &'a TileImages,
    /// Whether reduced motion is on, so that only [`points`](Self::points) show.
    pub is_still: bool,
}

impl Effects<'_> {
    /// Shows any sprite for a moment.
    pub fn add(&mut self, sprite: Sprite, at: Vec2, fleeting: Fleeting) {
        if !self.is_still {
            let transform = Transform::from_translation(at.extend(depth::EFFECT - depth::FIELD));
            self.commands.spawn((part_of(self.field), sprite, transform, fleeting));
        }
    }

    /// Four shards fly from a cell, and all `drift` too.
    pub fn shatter(&mut self, cell: Cell, color: Color, drift: Vec2) {
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            // Scattered by position, which looks random and needs no random numbers.
            let twist = (cell.x as f32 * 2.1 + cell.y as f32 * 3.7 + corner.to_angle() * 5.0).sin();
            let velocity = Vec2::from_angle(0.7 * twist).rotate(corner) * 2.2 + drift;
            let shard = tinted(&self.images.still, Vec2::splat(0.5), color);
            self.add(shard, centre(cell) + corner * 0.25, Fleeting::new(0.35, velocity, 0.02, 0.6));
        }
    }

    /// A full row or column, from `first` to `last`, flares and flies apart.
    pub fn clear_line(&mut self, first: Cell, last: Cell, color: Color) {
        let middle = centre(first).midpoint(centre(last));
        let span = centre(last) - centre(first);
        let glow = self.art.glow((1.5 * (span.abs() + 1.0)).max(Vec2::splat(4.0)), color);
        self.add(glow, middle, Fleeting::new(0.4, Vec2::ZERO, 1.0, 1.0));
        for step in 0..=span.length() as i32 {
            let at = centre(first) + span.normalize_or_zero() * step as f32;
            let tile = tinted(&self.images.still, Vec2::ONE, Color::WHITE);
            self.add(tile, at, Fleeting::new(0.4, (at - middle) * 0.5, 0.05, 0.7));
        }
    }

    /// A few characters on a badge that rises.
    pub fn points(&mut self, text: String, color: Color, at: Vec2) {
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
            part_of(self.field),
            self.art.rounded(size, 17.0 * zoom, color),
            transform,
            fleeting(rise),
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
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some(mut text) = text {
            text.set_alpha(alpha);
        }
    }
}
