//! The settled cells of both halves.

use std::ops::Range;

use walris_core::{Cell, PerSide, Side};

use super::{Piece, Tetromino};

/// The columns of one player.
pub const HALF_WIDTH: i32 = 10;
/// The columns of the board.
pub const WIDTH: i32 = 2 * HALF_WIDTH;
/// The rows that are on screen.
pub const VISIBLE_HEIGHT: i32 = 20;
/// All rows, with the two hidden ones where pieces appear.
pub const HEIGHT: i32 = VISIBLE_HEIGHT + 2;

/// The columns of a player's half.
pub const fn columns_of(side: Side) -> Range<i32> {
    match side {
        Side::Left => 0..HALF_WIDTH,
        Side::Right => HALF_WIDTH..WIDTH,
    }
}

/// The player whose half a column is in.
pub const fn owner_of(x: i32) -> Side {
    if x < HALF_WIDTH { Side::Left } else { Side::Right }
}

/// What a settled cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    /// Who put it there.
    pub owner: Side,
    /// The piece that it was part of.
    pub tetromino: Tetromino,
}

/// A row with one full half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WaitingRow {
    /// Its height.
    pub y: i32,
    /// Whose half is full. The row waits for the other player.
    pub filled_by: Side,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    blocks: [Option<Block>; WIDTH as usize],
    /// The tick in which a piece completed each half.
    filled_at: PerSide<Option<u64>>,
}

/// The settled cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    rows: [Row; HEIGHT as usize],
}

impl Board {
    /// What has settled in a cell. Nothing has outside the board.
    pub fn block(&self, cell: Cell) -> Option<Block> {
        self.slot(cell).copied().flatten()
    }

    /// Every settled cell, row by row from the floor.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        let cells = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Cell::new(x, y)));
        cells.filter_map(|cell| Some((cell, self.block(cell)?)))
    }

    /// The cells that a player has yet to fill in a row.
    pub fn gaps(&self, side: Side, y: i32) -> impl Iterator<Item = Cell> {
        columns_of(side).map(move |x| Cell::new(x, y)).filter(|&cell| self.block(cell).is_none())
    }

    /// Whether a player's half of a row is full.
    pub fn is_filled(&self, side: Side, y: i32) -> bool {
        self.gaps(side, y).next().is_none()
    }

    /// The rows with one full half, from the floor up. [`gaps`](Self::gaps) says what each lacks.
    pub fn waiting_rows(&self) -> impl Iterator<Item = WaitingRow> {
        (0..HEIGHT).filter_map(|y| match Side::BOTH.map(|side| self.is_filled(side, y)) {
            [true, false] => Some(WaitingRow { y, filled_by: Side::Left }),
            [false, true] => Some(WaitingRow { y, filled_by: Side::Right }),
            _ => None,
        })
    }

    /// Whether all of a piece is on empty cells of its own half.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| owner_of(cell.x) == piece.side && self.is_empty(cell))
    }

    /// How many rows a piece can fall, counting no further than `most`.
    pub(super) fn room_below(&self, piece: Piece, most: i32) -> i32 {
        piece.cells().into_iter().fold(most, |most, Cell { x, y }| {
            (0..most).find(|rows| !self.is_empty(Cell::new(x, y - rows - 1))).unwrap_or(most)
        })
    }

    pub(super) fn is_full(&self, y: i32) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_filled(side, y))
    }

    /// The ticks between the completions of a row's halves, if pieces completed both.
    pub(super) fn ticks_between_halves(&self, y: i32) -> Option<u64> {
        let PerSide { left, right } = self.rows[y as usize].filled_at;
        Some(left?.abs_diff(right?))
    }

    pub(super) fn put(&mut self, cell: Cell, block: Block) {
        self.rows[cell.y as usize].blocks[cell.x as usize] = Some(block);
    }

    pub(super) fn settle(&mut self, piece: Piece, tick: u64) {
        for cell in piece.cells() {
            self.put(cell, Block { owner: piece.side, tetromino: piece.tetromino });
            if self.is_filled(piece.side, cell.y) {
                self.rows[cell.y as usize].filled_at[piece.side] = Some(tick);
            }
        }
    }

    /// Takes a row out of both halves, and drops all that is above it.
    pub(super) fn remove(&mut self, y: i32) {
        self.rows[y as usize] = Row::default();
        self.rows[y as usize..].rotate_left(1);
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.slot(cell).is_some_and(Option::is_none)
    }

    fn slot(&self, cell: Cell) -> Option<&Option<Block>> {
        self.rows.get(usize::try_from(cell.y).ok()?)?.blocks.get(usize::try_from(cell.x).ok()?)
    }
}
