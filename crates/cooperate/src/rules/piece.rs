//! A tetromino at a place on the board.

use walris_core::{Cell, Side};

use super::{Board, Facing, HALF_WIDTH, Tetromino, Turn, VISIBLE_HEIGHT, columns_of};

/// A player's tetromino at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Who steers it.
    pub side: Side,
    /// Its shape.
    pub tetromino: Tetromino,
    /// How it is turned.
    pub facing: Facing,
    /// The cell that it turns around.
    pub pivot: Cell,
}

impl Piece {
    /// A piece where it appears: in the hidden rows, in the middle of its half.
    pub fn new(side: Side, tetromino: Tetromino) -> Self {
        let pivot = Cell::new(columns_of(side).start + (HALF_WIDTH - 1) / 2, VISIBLE_HEIGHT);
        Self { side, tetromino, facing: Facing::Up, pivot }
    }

    /// The cells that it covers, in an order that moving and turning keep.
    pub fn cells(self) -> [Cell; 4] {
        let Cell { x, y } = self.pivot;
        self.tetromino.cells(self.facing).map(|cell| Cell::new(x + cell.x, y + cell.y))
    }

    /// Where a turn may take it. The first place that fits is taken, and all but the first are
    /// wall kicks.
    pub fn turns(self, turn: Turn) -> impl Iterator<Item = Self> {
        let facing = self.facing.after(turn);
        let kicks = self.tetromino.kicks(self.facing, facing);
        kicks.map(move |(dx, dy)| Self { facing, ..self }.shifted(dx, dy))
    }

    pub(crate) fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { pivot: Cell::new(self.pivot.x + dx, self.pivot.y + dy), ..self }
    }

    /// The lowest row that it covers.
    pub(crate) fn bottom(self) -> i32 {
        self.cells().iter().fold(i32::MAX, |bottom, cell| bottom.min(cell.y))
    }

    /// Where it comes to rest if it falls straight down.
    pub(crate) fn landed(self, board: &Board) -> Self {
        self.shifted(0, -board.room_below(self, i32::MAX))
    }
}
