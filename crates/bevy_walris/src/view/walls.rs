//! A wall that is going: it flashes, and its points rise from it.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Cell;
use walris_kit::art::Art;
use walris_kit::theme::Theme;

use super::Layout;
use super::pieces::centre;
use crate::{Field, Wall};

/// The part of a wall's removal that its flash takes.
const FLASH: f32 = 0.35;

pub(super) fn dress(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    layouts: Query<&Layout>,
    fields: Query<&Field>,
    walls: Query<(Entity, &Wall, &ChildOf), Added<Wall>>,
) {
    for (entity, wall, field) in &walls {
        let Ok(layout) = fields.get(field.parent()).and_then(|field| layouts.get(field.board))
        else {
            continue;
        };
        let middle = Vec2::new(centre(Cell::new(wall.x, 0)).x, -layout.cells.y / 2.0);
        // Walls often go in pairs, so neighbours show their points at different heights.
        let height = (wall.x % 3 - 1) as f32 * 26.0 * layout.zoom / layout.tile;
        let points = (
            art.text(format!("+{}", wall.points), 26.0 * layout.zoom, theme.accent, Anchor::CENTER),
            bevy::sprite::Text2dShadow {
                offset: Vec2::new(1.5, -1.5) * layout.zoom,
                color: theme.background,
            },
            Transform::from_xyz(0.0, height, 0.1).with_scale(Vec3::new(
                1.0 / layout.tile,
                1.0 / layout.tile,
                1.0,
            )),
        );
        commands.entity(entity).insert((
            Sprite::from_color(theme.text, Vec2::new(1.0, layout.cells.y)),
            Transform::from_translation(middle.extend(0.3)),
            children![points],
        ));
    }
}

pub(super) fn fade(
    time: Res<Time>,
    mut walls: Query<(&Wall, &Children, &mut Sprite)>,
    mut points: Query<(&mut Transform, &mut TextColor, &mut bevy::sprite::Text2dShadow)>,
) {
    for (wall, children, mut sprite) in &mut walls {
        let flash = (1.0 - wall.removal.fraction() / FLASH).max(0.0);
        sprite.color.set_alpha(flash * flash);
        sprite.custom_size = sprite.custom_size.map(|size| size.with_x(flash.sqrt()));
        let mut labels = points.iter_many_mut(children);
        while let Some((mut transform, mut color, mut shadow)) = labels.fetch_next() {
            let alpha = (wall.removal.fraction_remaining() * 3.0).min(1.0);
            transform.translation.y += 1.5 * time.delta_secs();
            color.set_alpha(alpha);
            shadow.color.set_alpha(alpha);
        }
    }
}
