//! The settled cells and the pieces, as entities.

use bevy::prelude::*;
use walris_blocks::{BlockGame, Tiles};
use walris_core::{Cell, Side};
use walris_render::Tint;
use walris_render::sprites::Margins;

use crate::rules::{Event, Game, HEIGHT, WIDTH};

/// The rules count rows up from the floor and the screen counts down. This turns either into the other.
pub(super) fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.x, HEIGHT - 1 - cell.y)
}

impl BlockGame for Game {
    const CELLS: UVec2 = UVec2::new(WIDTH as u32, HEIGHT as u32);
    const MARGINS: Margins =
        Margins { above: 28.0, beside: 250.0, below: 6.0, least_stage: Vec2::ZERO };

    fn tiles(&self) -> impl Iterator<Item = (Cell, Tint)> {
        self.board().blocks().map(|(cell, block)| (flipped(cell), Tint::Side(block.owner)))
    }

    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Tint)> {
        Game::piece(self, side).map(|piece| (piece.cells().map(flipped).to_vec(), Tint::Side(side)))
    }

    fn mirror(event: &Event, tiles: &mut Tiles) {
        match event {
            Event::Locked(piece) => {
                for cell in piece.cells() {
                    tiles.add(flipped(cell), Tint::Side(piece.side));
                }
            }
            Event::Cleared(clear) => {
                for row in &clear.rows {
                    for x in 0..WIDTH {
                        tiles.remove(flipped(Cell::new(x, row.y)));
                    }
                }
                tiles.shift(|cell| {
                    clear.row_after(flipped(cell).y).map_or(cell, |y| flipped(Cell::new(cell.x, y)))
                });
            }
            _ => {}
        }
    }

    fn new_piece(event: &Event) -> Option<Side> {
        if let Event::Appeared(piece) = event { Some(piece.side) } else { None }
    }
}
