//! The events that a tick reports, for the view and the sound.

use walris_core::Side;

use super::{ClearedRow, Piece, Points, Tetromino};

/// Something that happened in a tick. Its rows and cells refer to the board as the earlier events
/// left it, and its piece is where the event left that piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece came from the queue or out of the hold.
    Appeared(Piece),
    /// A piece went one column sideways.
    Moved(Piece),
    /// A piece turned.
    Turned(Piece),
    /// A piece went down, by gravity, by soft drop or under cells that a clear dropped.
    Fell(Piece),
    /// A piece was hard-dropped. It locks in the same tick.
    HardDropped {
        /// The piece before the drop.
        from: Piece,
        /// The piece where it landed.
        to: Piece,
    },
    /// A piece left the board for the hold. Another appears at once.
    Held {
        /// The player who held it.
        side: Side,
        /// What the hold now has.
        tetromino: Tetromino,
    },
    /// A piece became four settled cells, which its side owns.
    Locked(Piece),
    /// A player completed their half of a row, which now waits for the other.
    HalfFilled {
        /// The player who completed their half.
        side: Side,
        /// The row.
        y: i32,
    },
    /// Rows were cleared, and the settled cells above them dropped.
    Cleared(Clear),
    /// The level rose to this number.
    LevelledUp(u32),
    /// A run of one or more clears came to its end.
    ComboEnded,
    /// A player's next piece could not appear.
    ToppedOut(Side),
    /// A clear made room for a topped-out player. Their piece appears next.
    Rescued(Side),
    /// The game ended.
    Over,
}

/// The rows that one tick cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clear {
    /// The rows, from the floor up.
    pub rows: Vec<ClearedRow>,
    /// Which clear in a row this is, from 1.
    pub combo: u32,
    /// What the clear scored.
    pub points: Points,
}

impl Clear {
    /// The height that the cells of a row dropped to, or `None` if they were cleared.
    pub fn row_after(&self, y: i32) -> Option<i32> {
        let cleared_below = self.rows.binary_search_by_key(&y, |row| row.y).err()?;
        Some(y - cleared_below as i32)
    }
}
