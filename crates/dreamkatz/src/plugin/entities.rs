//! The pile and the blocks, as entities.

use bevy::prelude::*;
use walris_blocks::{BlockGame, Tiles};
use walris_core::{Cell, Side};
use walris_render::Tint;
use walris_render::sprites::Margins;

use crate::rules::{Change, Colour, Event, Game, HEIGHT, WIDTH};

pub(super) fn tint(colour: Colour) -> Tint {
    Tint::Hue(colour.index() as u8)
}

impl BlockGame for Game {
    const CELLS: UVec2 = UVec2::new(WIDTH as u32, HEIGHT as u32);
    const MARGINS: Margins =
        Margins { above: 16.0, beside: 250.0, below: 8.0, least_stage: Vec2::ZERO };

    fn tiles(&self) -> impl Iterator<Item = (Cell, Tint)> {
        self.pile().cells().map(|(cell, colour)| (cell, tint(colour)))
    }

    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Tint)> {
        self.block(side).map(|block| (block.cells().to_vec(), tint(block.colour())))
    }

    fn mirror(event: &Event, tiles: &mut Tiles) {
        match event {
            Event::Block { change: Change::Landed, block, .. } => {
                for &cell in block.cells() {
                    tiles.add(cell, tint(block.colour()));
                }
            }
            Event::Cleared { cells, .. } | Event::Cut(cells) => {
                for &(cell, _) in cells {
                    tiles.remove(cell);
                }
            }
            Event::Shifted(shifts) => tiles.shift(|cell| {
                shifts.iter().find(|shift| shift.from == cell).map_or(cell, |shift| shift.to)
            }),
            _ => {}
        }
    }

    fn new_piece(event: &Event) -> Option<Side> {
        match event {
            Event::Block { side, change: Change::Appeared, .. } => Some(*side),
            _ => None,
        }
    }
}
