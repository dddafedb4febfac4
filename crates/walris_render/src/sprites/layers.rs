//! The still parts of a board's picture, each spawned anew only when what it shows has changed.

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_ecs::part_of;

use super::fleeting::Shrinking;
use super::{Art, Canvas, Layout};
use crate::Theme;

/// A system's own layer on each board, such as the score or the key legend.
///
/// `S` holds whatever the layer shows. While that and the board's [`Layout`] stay the same,
/// [`refresh`](Self::refresh) returns `None` and the system has nothing to draw.
#[derive(SystemParam)]
pub struct Layers<'w, 's, S: PartialEq + Send + 'static> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    theme: Res<'w, Theme>,
    children: Query<'w, 's, (), With<ChildOf>>,
    /// For each board: its layer's entity, and what that shows.
    drawn: Local<'s, EntityHashMap<(Entity, S)>>,
}

impl<S: PartialEq + Send + 'static> Layers<'_, '_, S> {
    /// Whether a board's layer already shows this, in the layout that the board has now.
    pub fn is_current(&self, board: Entity, layout: &Ref<Layout>, shown: &S) -> bool {
        let Some((layer, drawn)) = self.drawn.get(&board) else { return false };
        drawn == shown && !layout.is_changed() && self.children.contains(*layer)
    }

    /// An empty layer to draw on, unless the board's layer [is current](Self::is_current).
    pub fn refresh<'a>(
        &'a mut self,
        board: Entity,
        layout: &'a Ref<Layout>,
        shown: S,
    ) -> Option<Canvas<'a>> {
        if self.is_current(board, layout, &shown) {
            return None;
        }
        Some(self.redraw(board, layout, shown))
    }

    /// Lets a board's layer shrink toward a point of the view and go, unless the layout has changed.
    pub fn shrink_away(&mut self, board: Entity, layout: &Ref<Layout>, toward: Vec2) {
        if !layout.is_changed()
            && let Some((layer, _)) = self.drawn.remove(&board)
        {
            let toward = layout.at(toward, 0.0).translation;
            self.commands.entity(layer).try_insert(Shrinking::toward(toward));
        }
    }

    /// Replaces a board's layer with an empty one to draw on.
    pub fn redraw<'a>(&'a mut self, board: Entity, layout: &'a Layout, shown: S) -> Canvas<'a> {
        if let Some((old_layer, _)) = self.drawn.remove(&board) {
            self.commands.entity(old_layer).try_despawn();
        }
        // Boards that have been despawned took their layers with them.
        self.drawn.retain(|&board, _| self.commands.get_entity(board).is_ok());

        let layer =
            self.commands.spawn((Transform::default(), Visibility::default(), part_of(board)));
        self.drawn.insert(board, (layer.id(), shown));
        Canvas { layer, board, art: &self.art, theme: &self.theme, layout }
    }
}
