//! A tetromino at a place on the board.

use walris_core::{Cell, Side};

use super::{Facing, HALF_WIDTH, Tetromino, Turn, VISIBLE_HEIGHT, columns_of};

/// A player's tetromino at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The player who steers the piece.
    pub side: Side,
    /// The piece's shape.
    pub tetromino: Tetromino,
    /// How the piece is turned.
    pub facing: Facing,
    /// The cell that the piece turns around.
    pub pivot: Cell,
}

impl Piece {
    /// A piece where it appears: in the hidden rows, in the middle of its half.
    pub fn new(side: Side, tetromino: Tetromino) -> Self {
        let pivot = Cell::new(columns_of(side).start + (HALF_WIDTH - 1) / 2, VISIBLE_HEIGHT);
        Self { side, tetromino, facing: Facing::Up, pivot }
    }

    /// The cells that the piece covers, in an order that moving and turning keep.
    pub fn cells(self) -> [Cell; 4] {
        let Cell { x, y } = self.pivot;
        self.tetromino.cells(self.facing).map(|cell| Cell::new(x + cell.x, y + cell.y))
    }

    /// Where a turn may take the piece. The first place that fits is taken, and all but the first
    /// are wall kicks.
    pub fn turns(self, turn: Turn) -> impl Iterator<Item = Self> {
        let facing = self.facing.after(turn);
        let kicks = self.tetromino.kicks(self.facing, facing);
        kicks.map(move |(dx, dy)| Self { facing, ..self }.shifted(dx, dy))
    }

    pub(crate) fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { pivot: Cell::new(self.pivot.x + dx, self.pivot.y + dy), ..self }
    }

    /// The lowest row that the piece covers.
    pub(crate) fn bottom(self) -> i32 {
        self.cells().iter().fold(i32::MAX, |bottom, cell| bottom.min(cell.y))
    }
}
