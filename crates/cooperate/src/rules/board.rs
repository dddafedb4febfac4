//! The settled cells of both halves.

use walris_core::{Cell, PerSide, Side};

use super::{HEIGHT, Piece, Tetromino, WIDTH, columns_of, owner_of};

/// What a settled cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    /// The player whose piece settled there.
    pub owner: Side,
    /// The piece that the cell was part of.
    pub tetromino: Tetromino,
}

/// A row with one full half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WaitingRow {
    /// The row's height.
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
    /// What has settled in a cell. `None` if the cell is empty or outside the board.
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
        let mut room = most;
        for Cell { x, y } in piece.cells() {
            let is_blocked = |rows: &i32| !self.is_empty(Cell::new(x, y - rows - 1));
            if let Some(rows) = (0..room).find(is_blocked) {
                room = rows;
            }
        }
        room
    }

    /// Where a piece comes to rest if it falls straight down.
    pub(crate) fn landing(&self, piece: Piece) -> Piece {
        piece.shifted(0, -self.room_below(piece, i32::MAX))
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
