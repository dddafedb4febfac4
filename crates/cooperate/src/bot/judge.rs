//! How bad a half would be with one more piece in it.

use walris_core::Side;

use crate::rules::{Board, HALF_WIDTH, HEIGHT, Piece, columns_of};

/// A half of a row, one bit a column.
type Bits = u16;
const FULL: Bits = (1 << HALF_WIDTH) - 1;

// The measures are those of Dellacherie's player, and two more that favour the partner's rows.
/// For each row that each cell of the piece is above the floor.
const ALTITUDE: i32 = 11;
/// For each change between full and empty along a row.
const ROW_EDGE: i32 = 32;
/// For each change between full and empty up a column.
const COLUMN_EDGE: i32 = 93;
/// For each empty cell beneath a full one.
const HOLE: i32 = 79;
/// For each row that has a hole.
const HOLED_ROW: i32 = 100;
/// For each empty cell between two full ones, times its depth.
const WELL: i32 = 34;
/// For each cell of the piece in a row that the partner has filled.
const AWAITED_CELL: i32 = -30;
/// For each row that clears. It outweighs one new hole.
const CLEARED_ROW: i32 = -400;

/// Weighs the places of a piece in one half of a board.
pub(super) struct Judge {
    rows: [Bits; HEIGHT as usize],
    /// The rows whose other half the partner has filled.
    is_awaited: [bool; HEIGHT as usize],
}

impl Judge {
    pub(super) fn new(board: &Board, side: Side) -> Self {
        let first = columns_of(side).start;
        let bits = |y| board.gaps(side, y).fold(FULL, |bits, gap| bits ^ 1 << (gap.x - first));
        Self {
            rows: std::array::from_fn(|y| bits(y as i32)),
            is_awaited: std::array::from_fn(|y| board.is_filled(side.other(), y as i32)),
        }
    }

    /// Whether locking a piece clears a row.
    pub(super) fn clears(&self, piece: Piece) -> bool {
        let mut rows = self.with(piece).into_iter().zip(self.is_awaited);
        rows.any(|(bits, is_awaited)| bits == FULL && is_awaited)
    }

    /// The cost of locking a piece. Less is better.
    pub(super) fn cost(&self, piece: Piece) -> i32 {
        let mut cost = 0;
        for cell in piece.cells() {
            cost += ALTITUDE * cell.y;
            if self.is_awaited[cell.y as usize] {
                cost += AWAITED_CELL;
            }
        }
        let mut remaining = Vec::with_capacity(HEIGHT as usize);
        for (bits, is_awaited) in self.with(piece).into_iter().zip(self.is_awaited) {
            if bits == FULL && is_awaited {
                cost += CLEARED_ROW;
            } else {
                remaining.push(bits);
            }
        }
        cost + untidiness(&remaining)
    }

    /// The half's rows with a piece's cells added.
    fn with(&self, piece: Piece) -> [Bits; HEIGHT as usize] {
        let mut rows = self.rows;
        for cell in piece.cells() {
            rows[cell.y as usize] |= 1 << (cell.x - columns_of(piece.side).start);
        }
        rows
    }
}

/// The cost of a stack's shape.
fn untidiness(rows: &[Bits]) -> i32 {
    let count = |bits: Bits| bits.count_ones() as i32;
    let mut cost = 0;
    // The row just above the current one, and the columns with a full cell anywhere above it.
    let mut above = 0;
    let mut covered = 0;
    let mut well_depths = [0; HALF_WIDTH as usize];
    for &bits in rows.iter().rev().skip_while(|&&bits| bits == 0) {
        // The row with a full cell at each end, for the wall and the divider.
        let walled = 1 << (HALF_WIDTH + 1) | bits << 1 | 1;
        cost += ROW_EDGE * (count((walled ^ walled >> 1) & (FULL << 1 | 1)) - 2);
        cost += COLUMN_EDGE * count(bits ^ above);
        let holes = covered & !bits;
        cost += HOLE * count(holes) + HOLED_ROW * i32::from(holes != 0);
        let wells = !bits & walled & walled >> 2 & FULL;
        for (x, depth) in well_depths.iter_mut().enumerate() {
            *depth = if wells >> x & 1 == 1 { *depth + 1 } else { 0 };
            cost += WELL * *depth;
        }
        covered |= bits;
        above = bits;
    }
    cost + COLUMN_EDGE * count(above ^ FULL)
}
