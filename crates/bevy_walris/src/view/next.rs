//! Each side's next pattern, marked while its launch has to wait.

use bevy::prelude::*;
use walris_core::{Pattern, PerSide, Side};
use walris_render::sprites::{Layers, Layout, TileImages, tinted};

use walris_text::tr;

use super::hud::{CAPTION, column, width};
use crate::Board;

/// The side of the box, at zoom 1.
const BOX: f32 = 54.0;

/// The patterns that were drawn, whether each was waiting, and the shapes that each side had left.
#[derive(PartialEq)]
pub(super) struct Next(PerSide<(Pattern, bool, Option<u32>)>);

pub(super) fn build(
    boards: Query<(Entity, &Board, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Next>,
) {
    for (entity, board, layout, images) in &boards {
        let game = board.game();
        let next = PerSide::from_fn(|side| {
            (*game.next_pattern(side), game.is_waiting(side), game.shapes_left(side))
        });
        let Some(mut canvas) = layers.refresh(entity, &layout, Next(next)) else { continue };
        if !layout.has_hud() {
            continue;
        }
        let theme = canvas.theme;
        let zoom = layout.zoom;
        for side in Side::BOTH {
            let (pattern, is_waiting, left) = next[side];
            let centre =
                Vec2::new(column(&layout, side, 1.0), layout.above(CAPTION - 12.0 - BOX / 2.0));
            let frame = Rect::from_center_size(centre, Vec2::splat(BOX * zoom));
            let usual_rim = theme.side(side).mix(&theme.area, 0.4);
            let (caption, rim) = match left {
                _ if is_waiting => (tr!("hud-waiting"), theme.text),
                Some(0) => (tr!("hud-shapes-left", count = 0), theme.danger),
                Some(count) => (tr!("hud-shapes-left", count = count), usual_rim),
                None => (tr!("hud-next"), usual_rim),
            };
            canvas.caption(caption, width(&layout, 0.19), centre.with_y(layout.above(CAPTION)));
            canvas.frame(frame, rim, if is_waiting { 3.0 } else { 1.5 });

            if left == Some(0) {
                continue;
            }

            let cells = IVec2::new(pattern.width(), pattern.height()).as_vec2();
            let pitch = ((BOX - 8.0) / cells.max_element()).min(13.0) * zoom;
            let tile = tinted(&images.still, Vec2::splat(pitch), theme.side(side));
            canvas.miniature(pattern.cells(), &tile, centre);
        }
    }
}
