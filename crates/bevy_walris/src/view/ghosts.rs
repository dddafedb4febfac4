//! Where each shape is heading: a ghost where it will stop, or a warning that it will miss.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Cell, Fate, PerSide, Shape};
use walris_render::sprites::{Canvas, Layers, Layout, TileImages, depth};

use walris_text::tr;

use crate::bot::sides_played;
use crate::entities::Mirror;
use crate::messages::{Disintegrated, GameOver, LaunchSpeedRaised, Launched, Missed, Steered};
use crate::{Board, Bot, Field, Remote};

/// On a board: what will become of each shape if nobody presses anything.
#[derive(Component, Reflect, Clone, Copy, Default, PartialEq)]
#[reflect(opaque, Component, Clone)]
pub(super) struct Forecast(pub PerSide<Option<Fate>>);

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

pub(super) fn forecast(
    mut changes: ForecastChanges,
    mut boards: Query<(Entity, &Board, &Mirror, &mut Forecast, Has<Remote>)>,
    new_fields: Query<(), Added<Field>>,
) {
    let changed = changes.boards();
    for (entity, board, mirror, mut forecast, is_online) in &mut boards {
        if changed.contains(&entity) || new_fields.contains(mirror.field) {
            forecast.0 = board.game().forecast();
        } else if is_online {
            // A rollback may change a forecast with no message.
            forecast.set_if_neq(Forecast(board.game().forecast()));
        }
    }
}

pub(super) fn build(
    boards: Query<(Entity, &Board, Option<&Bot>, Ref<Forecast>, Ref<Layout>, &TileImages)>,
    mut layers: Layers<PerSide<bool>>,
) {
    for (entity, board, bot, forecast, layout, images) in &boards {
        let bot_sides = sides_played(board, bot);
        if layers.is_current(entity, &layout, &bot_sides) && !forecast.is_changed() {
            continue;
        }
        let mut canvas = layers.redraw(entity, &layout, bot_sides);
        let game = board.game();
        for (side, fate) in forecast.0.iter() {
            match (fate, game.shape(side)) {
                (Some(Fate::Lands(ghost)), _) => {
                    for cell in ghost.cells().filter(|&cell| game.area().contains(cell)) {
                        canvas.tile(&images.ghost, cell, canvas.theme.side(side), depth::GHOST);
                    }
                }
                // The bot lines its shape up in time, and needs no warning while it does.
                (Some(Fate::Misses(cost)), Some(shape)) if !bot_sides[side] => {
                    miss_warning(&mut canvas, shape, *cost)
                }
                _ => {}
            }
        }
    }
}

/// Reddens the shape's lane and the edge that it will leave by, and names the cost there.
fn miss_warning(canvas: &mut Canvas, shape: &Shape, cost: u32) {
    let layout = canvas.layout;
    let danger = canvas.theme.danger;
    let side = shape.side();
    let top = shape.corner().y;
    let lane = layout.span(
        Cell::new(0, top),
        Cell::new(layout.cells.x as i32 - 1, top + shape.pattern().height() - 1),
    );
    canvas.rect(lane, danger.with_alpha(0.07), depth::HINT);
    canvas.rounded(
        layout.edge(side.other(), lane.min.y, lane.max.y).inflate(2.0 * layout.zoom),
        3.0,
        danger,
        depth::GHOST,
    );
    if layout.has_hud() {
        // Beside the lane, where the shape does not fly over it.
        let is_high = lane.center().y < layout.area.center().y;
        let y =
            if is_high { lane.max.y + 16.0 * layout.zoom } else { lane.min.y - 16.0 * layout.zoom };
        let text = tr!("hud-will-miss", side = side.id(), cost = cost);
        let at = Vec2::new(layout.outside(side, -0.24 * layout.stage.width() / layout.zoom), y);
        canvas.text_behind_tiles(text, 22.0, danger.lighter(0.25), Anchor::CENTER, at);
    }
}
