//! What the players do.

use walris_core::Side;

use super::Turn;

/// Something that a player can do. Repeating a held key is left to the front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// One column to the left.
    Left,
    /// One column to the right.
    Right,
    /// A quarter turn, with a wall kick if it needs one.
    Turn(Turn),
    /// Starts or stops falling faster. It lasts from piece to piece until it is stopped.
    SoftDrop(bool),
    /// Lands the piece, and locks it in the same tick.
    HardDrop,
    /// Swaps the piece for the held one, or for the next if none is held.
    Hold,
}

/// A move by one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// The player who makes the move.
    pub side: Side,
    /// The move.
    pub action: Move,
}

impl Input {
    /// Files store an input as its place in this list.
    pub(super) const ALL: &[Self] = &[
        Self::new(Side::Left, Move::Left),
        Self::new(Side::Left, Move::Right),
        Self::new(Side::Left, Move::Turn(Turn::Clockwise)),
        Self::new(Side::Left, Move::Turn(Turn::Anticlockwise)),
        Self::new(Side::Left, Move::SoftDrop(true)),
        Self::new(Side::Left, Move::SoftDrop(false)),
        Self::new(Side::Left, Move::HardDrop),
        Self::new(Side::Left, Move::Hold),
        Self::new(Side::Right, Move::Left),
        Self::new(Side::Right, Move::Right),
        Self::new(Side::Right, Move::Turn(Turn::Clockwise)),
        Self::new(Side::Right, Move::Turn(Turn::Anticlockwise)),
        Self::new(Side::Right, Move::SoftDrop(true)),
        Self::new(Side::Right, Move::SoftDrop(false)),
        Self::new(Side::Right, Move::HardDrop),
        Self::new(Side::Right, Move::Hold),
    ];

    /// A side's move.
    pub const fn new(side: Side, action: Move) -> Self {
        Self { side, action }
    }
}
