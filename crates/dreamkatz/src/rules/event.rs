//! What a tick tells about itself.

use walris_core::{Cell, Side};

use super::{Block, Colour, Refusal, Shift, Spell};

/// Something that happened.
///
/// A picture that starts from a game's [`pile`](super::Game::pile) and
/// [`block`](super::Game::block)s, and follows its events in order, stays equal to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something happened to a side's block.
    Block {
        /// Whose it is.
        side: Side,
        /// What happened.
        change: Change,
        /// The block afterwards, or as it last was if it is gone.
        block: Block,
    },
    /// Lines left the pile, and each one paid.
    Cleared {
        /// Their rows, from the top.
        rows: Vec<i32>,
        /// Their cells. The line that Cut Line takes is not full.
        cells: Vec<(Cell, Colour)>,
    },
    /// Cut Upper Half destroyed these cells of the pile.
    Cut(Vec<(Cell, Colour)>),
    /// Cells of the pile moved. Taken in order, each one moves to an empty place.
    Shifted(Vec<Shift>),
    /// A spell was paid for. What it did follows in other events.
    Cast {
        /// Who cast it.
        side: Side,
        /// The spell.
        spell: Spell,
        /// The cells that it froze, destroyed or added, or where those that it moved arrive.
        cells: Vec<Cell>,
    },
    /// A spell had no effect and cost nothing.
    Refused {
        /// Who tried it.
        side: Side,
        /// The spell.
        spell: Spell,
        /// The reason.
        why: Refusal,
    },
    /// This side ended a Freeze.
    Thawed(Side),
    /// The fall rate rose.
    RateRose,
    /// The pile touches the top line.
    Over,
}

/// What can happen to a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// It is new, at the top.
    Appeared,
    /// It went one column left or right.
    Moved,
    /// It turned clockwise.
    Rotated,
    /// It went down one row.
    Fell,
    /// Move Up raised it one row.
    Lifted,
    /// A spell made it one cell shorter or longer.
    Resized,
    /// It is gone, and its cells have joined the pile.
    Landed,
    /// It is gone, by a spell or because the pile moved onto it.
    Destroyed,
}
