//! Each player's NEXT queue and hold.

use bevy::prelude::*;
use walris_blocks::BlockImages;
use walris_core::{Cell, PerSide, Side};
use walris_render::sprites::{Canvas, Layers, Layout};
use walris_text::tr;

use super::aliases::GameRunner;
use super::entities::look;
use crate::rules::{Facing, NEXT_LENGTH, Tetromino};

/// The room for one piece, in tiles of the board.
const SLOT: Vec2 = Vec2::new(2.6, 1.5);
/// From the board to the queue, in tiles.
const GAP: f32 = 0.35;
/// The width that the queue takes beside the board, in tiles.
pub(super) const WIDTH: f32 = SLOT.x + 2.0 * GAP;

/// The coming pieces, the held one, and whether the hold is spent.
#[derive(PartialEq)]
pub(super) struct Queues(PerSide<([Tetromino; NEXT_LENGTH], Option<Tetromino>, bool)>);

pub(super) fn build(
    board: Single<(Entity, &GameRunner, Ref<Layout>, &BlockImages)>,
    mut layers: Layers<Queues>,
) {
    let (board, runner, layout, images) = board.into_inner();
    let game = runner.game();
    let queues =
        PerSide::from_fn(|side| (game.next(side), game.held(side), game.is_hold_spent(side)));
    let Some(mut canvas) = layers.refresh(board, &layout, Queues(queues)) else { return };
    if !layout.has_hud() {
        return;
    }
    let theme = canvas.theme;
    for (side, &(next, held, is_spent)) in queues.iter() {
        let own = theme.side(side);
        // The piece that comes first is the bright one.
        let mut slots = next.map(|piece| Some((piece, own.mix(&theme.area, 0.4))));
        slots[0] = Some((next[0], own));
        panel(&mut canvas, images, side, (tr!("hud-next"), 5.4), &slots);
        let held = held
            .map(|piece| (piece, if is_spent { theme.muted.mix(&theme.area, 0.5) } else { own }));
        panel(&mut canvas, images, side, (tr!("hud-hold"), 14.2), &[held]);
    }
}

/// A box of pieces under a caption. `row` is how many tiles down the board its top is.
fn panel(
    canvas: &mut Canvas,
    images: &BlockImages,
    side: Side,
    (caption, row): (String, f32),
    slots: &[Option<(Tetromino, Color)>],
) {
    let Layout { area, tile, zoom, .. } = *canvas.layout;
    let theme = canvas.theme;
    let x = canvas.layout.outside(side, WIDTH / 2.0 * tile / zoom);
    let at = |down: f32| Vec2::new(x, area.min.y + (row + down) * tile);
    let size = SLOT * Vec2::new(1.0, slots.len() as f32);
    // The caption ignores the larger-text setting, because it has no room to grow.
    canvas.text_within(
        caption,
        14.0,
        SLOT.x * tile,
        canvas.caption_color(),
        at(0.0) - Vec2::Y * 12.0 * zoom,
    );
    canvas.frame(
        Rect::from_center_size(at(size.y / 2.0), size * tile),
        theme.side(side).mix(&theme.area, 0.5),
        1.5,
    );

    for (place, slot) in slots.iter().enumerate() {
        if let Some((piece, color)) = *slot {
            let cells = piece.cells(Facing::Up).into_iter().map(|cell| Cell::new(cell.x, -cell.y));
            let sprite = images.sprite(look(side, piece).mark, 0.56 * tile, color);
            canvas.miniature(cells, &sprite, at((place as f32 + 0.5) * SLOT.y));
        }
    }
}
