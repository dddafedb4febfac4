//! Things that move for a moment, and are then despawned.

use bevy::prelude::*;

use crate::DisplayOptions;

/// Drifts, changes size and fades, and is then despawned.
#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Fleeting {
    life: Timer,
    velocity: Vec2,
    growth: f32,
    fade: f32,
    gravity: f32,
    spin: f32,
    alpha: f32,
}

impl Fleeting {
    /// `growth` multiplies its size in a second. `fade` is the part of its life that it spends fading.
    pub fn new(seconds: f32, velocity: Vec2, growth: f32, fade: f32) -> Self {
        let life = Timer::from_seconds(seconds, TimerMode::Once);
        Self { life, velocity, growth, fade, gravity: 0.0, spin: 0.0, alpha: 1.0 }
    }

    /// Makes it fall by `gravity` cells a second more in each second, and turn by `spin` radians a second.
    #[must_use]
    pub fn falling(self, gravity: f32, spin: f32) -> Self {
        Self { gravity, spin, ..self }
    }

    /// Sets the alpha that it fades from.
    pub(super) fn starting_at(self, alpha: f32) -> Self {
        Self { alpha, ..self }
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
    let seconds = time.delta_secs();
    for (entity, mut fleeting, mut transform, (sprite, text)) in &mut effects {
        if fleeting.life.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
        fleeting.velocity.y -= fleeting.gravity * seconds;
        transform.translation += fleeting.velocity.extend(0.0) * seconds;
        transform.rotate_z(fleeting.spin * seconds);
        transform.scale *= Vec2::splat(fleeting.growth.powf(seconds)).extend(1.0);

        let alpha = fleeting.alpha * (fleeting.life.fraction_remaining() / fleeting.fade).min(1.0);
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some(mut text) = text {
            text.set_alpha(alpha);
        }
    }
}

/// Shrinks a whole layer toward a point of its board, and then despawns it.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Shrinking {
    toward: Vec3,
    life: Timer,
}

impl Shrinking {
    pub fn toward(toward: Vec3) -> Self {
        Self { toward, life: Timer::from_seconds(0.3, TimerMode::Once) }
    }
}

pub(super) fn shrink(
    mut commands: Commands,
    time: Res<Time>,
    options: Res<DisplayOptions>,
    mut layers: Query<(Entity, &mut Shrinking, &mut Transform)>,
) {
    for (entity, mut shrinking, mut transform) in &mut layers {
        if shrinking.life.tick(time.delta()).is_finished() || options.reduced_motion {
            commands.entity(entity).try_despawn();
            continue;
        }
        // Only its height shrinks, so that nothing slides across the board.
        let scale = 1.0 - shrinking.life.fraction().powi(2);
        transform.scale.y = scale;
        transform.translation.y = shrinking.toward.y * (1.0 - scale);
    }
}
