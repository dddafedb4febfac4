//! The board's ground and divider, and the ghosts.

use bevy::prelude::*;
use walris_core::{Cell, PerSide, Side};
use walris_render::Drawing;
use walris_render::sprites::{Layers, Layout, TileImages, depth};
use walris_session::Rules;
use walris_shell::runner::RunnerGame;

use super::aliases::GameRunner;
use super::entities::flipped;
use crate::rules::{Game, Piece, VISIBLE_HEIGHT, columns_of};

/// The part of a side's half from the row `bottom` up to the row `top`.
pub(super) fn half(layout: &Layout, side: Side, bottom: i32, top: i32) -> Rect {
    let columns = columns_of(side);
    layout.span(flipped(Cell::new(columns.start, bottom)), flipped(Cell::new(columns.end - 1, top)))
}

/// The board without the two rows in which pieces appear.
pub(super) fn visible(layout: &Layout) -> Rect {
    let [left, right] = Side::BOTH.map(|side| half(layout, side, 0, VISIBLE_HEIGHT - 1));
    left.union(right)
}

/// The middle of a walrus's feet, and its width. In play it is under the keys and the queue.
pub(super) fn walrus_place(layout: &Layout, side: Side) -> (Vec2, f32) {
    let beside = layout.beside(side);
    let room_above = if layout.has_hud() { 0.27 } else { 1.0 } * layout.area.height();
    let width = (0.8 * beside.width()).min(room_above);
    let out = (beside.width() / 2.0).min(0.75 * width + 20.0 * layout.zoom);
    (Vec2::new(layout.outside(side, out / layout.zoom), layout.waterline()), width)
}

/// Which sides were topped out when the ground and the walruses were last drawn.
#[derive(PartialEq)]
pub(super) struct Stage(PerSide<bool>);

pub(super) fn stage(board: Single<(Entity, &GameRunner, Ref<Layout>)>, mut layers: Layers<Stage>) {
    let (board, runner, layout) = board.into_inner();
    let is_out = PerSide::from_fn(|side| runner.game().is_topped_out(side));
    let Some(mut canvas) = layers.refresh(board, &layout, Stage(is_out)) else { return };
    let theme = canvas.theme;
    let area = visible(&layout);
    // A solid backing, since a mountain behind the pile would look like part of it.
    canvas.rect(area, theme.area, depth::GLOW + 0.015);
    canvas.ground(area);
    if layout.is_front_door() {
        canvas.logo(Game::ID, Game::pitch());
    }
    for side in Side::BOTH {
        let (feet, width) = walrus_place(&layout, side);
        canvas.mascot_on_floe(Drawing::walrus(side, "idle"), side, feet, width);
        if is_out[side] {
            canvas.rect(
                half(&layout, side, 0, VISIBLE_HEIGHT - 1),
                theme.background.with_alpha(0.6),
                depth::EFFECT - 0.05,
            );
        }
    }
    // In front of the tiles, so that it shows on a full board too.
    let divider =
        Rect::from_center_size(area.center(), Vec2::new(2.0 * layout.hair(), area.height()));
    canvas.rect(divider, theme.muted.mix(&theme.area, 0.35), depth::EFFECT - 0.01);
}

#[derive(PartialEq)]
pub(super) struct Ghosts(PerSide<Option<Piece>>);

pub(super) fn ghosts(
    board: Single<(Entity, &GameRunner, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Ghosts>,
) {
    let (board, runner, layout, images) = board.into_inner();
    let ghosts = PerSide::from_fn(|side| runner.game().ghost(side));
    let Some(mut canvas) = layers.refresh(board, &layout, Ghosts(ghosts)) else { return };
    for (side, ghost) in ghosts.iter() {
        for cell in ghost.iter().flat_map(|ghost| ghost.cells()) {
            canvas.tile(&images.ghost, flipped(cell), canvas.theme.side(side), depth::GHOST);
        }
    }
}
