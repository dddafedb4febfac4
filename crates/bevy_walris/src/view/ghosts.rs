//! Where each shape is heading: a ghost where it will stop, or a warning that it will miss.

use bevy::prelude::*;
use walris_core::{Cell, Fate, Shape};
use walris_render::sprites::{Canvas, Layers, Layout, TileImages, depth};

use walris_text::tr;

use super::layout::METERS;
use crate::Board;
use crate::entities::Mirror;
use crate::messages::{Disintegrated, GameOver, LaunchSpeedRaised, Launched, Missed, Steered};

/// The field that the ghosts were drawn for.
#[derive(PartialEq)]
pub(super) struct Ghosts(Entity);

/// Everything that can change a forecast. Mere flight cannot.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct ForecastChanges<'w, 's> {
    launches: MessageReader<'w, 's, Launched>,
    steering: MessageReader<'w, 's, Steered>,
    raises: MessageReader<'w, 's, LaunchSpeedRaised>,
    landings: MessageReader<'w, 's, Disintegrated>,
    misses: MessageReader<'w, 's, Missed>,
    endings: MessageReader<'w, 's, GameOver>,
}

impl ForecastChanges<'_, '_> {
    fn boards(&mut self) -> Vec<Entity> {
        (self.launches.read().map(|m| m.board))
            .chain(self.steering.read().filter(|m| !m.ignored).map(|m| m.board))
            .chain(self.raises.read().map(|m| m.board))
            .chain(self.landings.read().map(|m| m.board))
            .chain(self.misses.read().map(|m| m.board))
            .chain(self.endings.read().map(|m| m.board))
            .collect()
    }
}

pub(super) fn build(
    mut changes: ForecastChanges,
    boards: Query<(Entity, &Board, &Mirror, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Ghosts>,
) {
    let changed = changes.boards();
    for (entity, board, mirror, layout, images) in &boards {
        let ghosts = Ghosts(mirror.field);
        if layers.is_current(entity, &layout, &ghosts) && !changed.contains(&entity) {
            continue;
        }
        let mut canvas = layers.redraw(entity, &layout, ghosts);
        let game = board.game();
        for (side, fate) in game.forecast().iter() {
            match (fate, game.shape(side)) {
                (Some(Fate::Lands(ghost)), _) => {
                    for cell in ghost.cells().filter(|&cell| game.area().contains(cell)) {
                        canvas.tile(&images.ghost, cell, canvas.theme.side(side), depth::GHOST);
                    }
                }
                (Some(Fate::Misses(cost)), Some(shape)) => miss_warning(&mut canvas, shape, *cost),
                _ => {}
            }
        }
    }
}

/// Reddens the shape's lane and the edge that it will leave by, and names the cost on its own side.
fn miss_warning(canvas: &mut Canvas, shape: &Shape, cost: u32) {
    let layout = canvas.layout;
    let danger = canvas.theme.danger;
    let side = shape.side();
    let top = shape.corner().y;
    let lane = layout.span(
        Cell::new(0, top),
        Cell::new(layout.cells.x as i32 - 1, top + shape.pattern().height() - 1),
    );
    canvas.rect(lane, danger.with_alpha(0.045), depth::HINT);
    canvas.rounded(
        layout.edge(side.other(), lane.min.y, lane.max.y).inflate(2.0 * layout.zoom),
        3.0,
        danger,
        depth::GHOST,
    );
    let at =
        Vec2::new(layout.outside(side, -90.0), layout.stage.max.y + (METERS + 18.0) * layout.zoom);

    canvas.badge(tr!("hud-will-miss", side = side.id(), cost = cost), danger, at);
}
