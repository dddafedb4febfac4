//! Each player's NEXT queue and hold.

use bevy::prelude::*;
use walris_core::{Cell, PerSide, Side};
use walris_render::sprites::{Canvas, Layers, Layout};
use walris_text::tr;

use super::aliases::GameRunner;
use super::board::visible;
use crate::rules::{Facing, NEXT_LENGTH, Tetromino};

/// The room for one piece, at zoom 1.
const SLOT: Vec2 = Vec2::new(64.0, 42.0);

/// The coming pieces, the held one, and whether the hold is spent.
#[derive(PartialEq)]
pub(super) struct Queues(PerSide<([Tetromino; NEXT_LENGTH], Option<Tetromino>, bool)>);

pub(super) fn build(board: Single<(Entity, &GameRunner, Ref<Layout>)>, mut layers: Layers<Queues>) {
    let (board, runner, layout) = board.into_inner();
    let game = runner.game();
    let queues =
        PerSide::from_fn(|side| (game.next(side), game.held(side), game.is_hold_spent(side)));
    let Some(mut canvas) = layers.refresh(board, &layout, Queues(queues)) else { return };
    let theme = canvas.theme;
    let area = visible(&layout);
    for (side, &(next, held, is_spent)) in queues.iter() {
        let own = theme.side(side);
        // The piece that comes first is the bright one.
        let next = (0..).zip(next).map(|(place, piece)| {
            Some((piece, if place == 0 { own } else { own.mix(&theme.area, 0.45) }))
        });
        panel(
            &mut canvas,
            side,
            tr!("hud-next"),
            area.min.y + 26.0 * layout.zoom,
            &Vec::from_iter(next),
        );
        let held = held.map(|piece| {
            (piece, if is_spent { theme.surface.mix(&theme.muted, 0.4) } else { own })
        });
        panel(&mut canvas, side, tr!("hud-hold"), area.max.y - SLOT.y * layout.zoom, &[held]);
    }
}

fn panel(
    canvas: &mut Canvas,
    side: Side,
    caption: String,
    top: f32,
    slots: &[Option<(Tetromino, Color)>],
) {
    let layout = canvas.layout;
    let theme = canvas.theme;
    let at =
        |down: f32| Vec2::new(layout.outside(side, 20.0 + SLOT.x / 2.0), top + down * layout.zoom);
    let size = SLOT * Vec2::new(1.0, slots.len() as f32);
    canvas.caption(caption, at(-14.0));
    canvas.frame(
        Rect::from_center_size(at(size.y / 2.0), size * layout.zoom),
        theme.side(side).mix(&theme.area, 0.65),
        1.5,
    );
    for (place, slot) in (0u8..).zip(slots) {
        if let Some((piece, color)) = *slot {
            let cells = piece.cells(Facing::Up).into_iter().map(|cell| Cell::new(cell.x, -cell.y));
            canvas.miniature(
                cells,
                12.0 * layout.zoom,
                color,
                at((f32::from(place) + 0.5) * SLOT.y),
            );
        }
    }
}
