//! Where the bot would put each person's shape.

use bevy::prelude::*;
use walris_core::{Cell, PerSide};
use walris_render::sprites::{Layers, Layout, depth};

use crate::bot::BotState;

/// The cells that were drawn. A hint for the same place must not be drawn again as the shape flies.
#[derive(PartialEq)]
pub(super) struct BotHints(PerSide<Vec<Cell>>);

pub(super) fn build(boards: Query<(Entity, &BotState, Ref<Layout>)>, mut layers: Layers<BotHints>) {
    for (board, state, layout) in &boards {
        let hints = PerSide::from_fn(|side| {
            Vec::from_iter(state.hint(side).iter().flat_map(|hint| hint.cells()))
        });
        let Some(mut canvas) = layers.refresh(board, &layout, BotHints(hints.clone())) else {
            continue;
        };
        for (side, cells) in hints.iter() {
            // Small and solid, so that it shows inside a ghost that has reached it.
            for &cell in cells {
                let mark = layout.span(cell, cell).inflate(-0.24 * layout.tile);
                canvas.rounded(
                    mark,
                    2.0,
                    canvas.theme.side(side).with_alpha(0.55),
                    depth::GHOST + 0.01,
                );
            }
        }
    }
}
