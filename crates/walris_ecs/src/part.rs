//! Entities that make no sense without their parent.

use bevy::prelude::*;

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Part;

/// As `ChildOf`, but the entity goes if its parent turns out to be gone already.
///
/// An app may despawn a board while commands that add to it are still waiting.
pub fn part_of(parent: Entity) -> impl Bundle {
    (Part, ChildOf(parent))
}

/// Despawns the orphans of [`part_of`], before they can be drawn.
pub struct PartPlugin;

impl Plugin for PartPlugin {
    fn build(&self, app: &mut App) {
        app.register_type::<Part>().add_systems(PostUpdate, despawn_orphans);
    }
}

fn despawn_orphans(mut commands: Commands, orphans: Query<Entity, (With<Part>, Without<ChildOf>)>) {
    for orphan in &orphans {
        commands.entity(orphan).try_despawn();
    }
}
