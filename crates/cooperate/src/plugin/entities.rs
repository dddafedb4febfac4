//! The settled cells and the pieces, as entities.

use bevy::prelude::*;
use walris_blocks::{BlockGame, Look, Tiles};
use walris_core::{Cell, Side};
use walris_render::Tint;
use walris_render::sprites::{Margins, Mood};

use crate::rules::{Event, Game, HEIGHT, Tetromino, VISIBLE_HEIGHT, WIDTH};

/// The rules count rows up from the floor and the screen counts down. This turns either into the other.
pub(super) fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.x, HEIGHT - 1 - cell.y)
}

/// A cell has its player's colour and its tetromino's emblem.
pub(super) fn look(side: Side, tetromino: Tetromino) -> Look {
    Look { tint: Tint::Side(side), mark: Some(tetromino as u8) }
}

impl BlockGame for Game {
    const CELLS: UVec2 = UVec2::new(WIDTH as u32, HEIGHT as u32);
    const MARGINS: Margins =
        Margins { above: 6.0, beside: 196.0, below: 16.0, least_stage: Vec2::ZERO };

    fn tiles(&self) -> impl Iterator<Item = (Cell, Look)> {
        self.board()
            .blocks()
            .map(|(cell, block)| (flipped(cell), look(block.owner, block.tetromino)))
    }

    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Look)> {
        Game::piece(self, side)
            .map(|piece| (piece.cells().map(flipped).to_vec(), look(side, piece.tetromino)))
    }

    fn mirror(event: &Event, tiles: &mut Tiles) {
        match event {
            Event::Locked(piece) => {
                for cell in piece.cells() {
                    tiles.add(flipped(cell), look(piece.side, piece.tetromino));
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

    fn reaction(event: &Event) -> Option<(Option<Side>, Mood)> {
        match *event {
            Event::HardDropped { to, .. } => Some((Some(to.side), Mood::Shove)),
            Event::Cleared(_) => Some((None, Mood::Cheer)),
            Event::ToppedOut(_) => Some((None, Mood::Wince)),
            _ => None,
        }
    }

    fn is_in_danger(&self, side: Side) -> bool {
        self.board()
            .blocks()
            .any(|(cell, block)| block.owner == side && cell.y >= VISIBLE_HEIGHT - 4)
    }

    fn new_piece(event: &Event) -> Option<Side> {
        if let Event::Appeared(piece) = event { Some(piece.side) } else { None }
    }
}
