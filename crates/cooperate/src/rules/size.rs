//! The size of the board, and which columns are whose.

use std::ops::Range;

use walris_core::Side;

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
