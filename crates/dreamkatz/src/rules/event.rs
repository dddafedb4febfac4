//! The events that a tick reports, for the view and the sound.

use walris_core::{Cell, Side};

use super::{Block, CastError, Colour, Shift, Spell};

/// Something that happened in a tick.
///
/// A view that starts from a game's [`pile`](super::Game::pile) and
/// [`block`](super::Game::block)s, and follows its events in order, stays equal to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something happened to a side's block.
    Block {
        /// The block's player.
        side: Side,
        /// What happened.
        change: Change,
        /// The block afterwards, or as it last was if it is gone.
        block: Block,
    },
    /// Lines left the pile, and each one earned score and mana.
    Cleared {
        /// The lines' rows, from the top.
        rows: Vec<i32>,
        /// The lines' cells. The line that Cut Line takes is not full.
        cells: Vec<(Cell, Colour)>,
    },
    /// Cut Upper Half destroyed these cells of the pile.
    Cut(Vec<(Cell, Colour)>),
    /// Cells of the pile moved. Taken in order, each one moves to an empty place.
    Shifted(Vec<Shift>),
    /// A spell was paid for. What it did follows in other events.
    Cast {
        /// The player who cast the spell.
        side: Side,
        /// The spell.
        spell: Spell,
        /// The cells that the spell froze, destroyed or added, or the places it moved cells to.
        cells: Vec<Cell>,
    },
    /// A spell had no effect and cost nothing.
    Refused {
        /// The player who tried the spell.
        side: Side,
        /// The spell.
        spell: Spell,
        /// The reason.
        why: CastError,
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
    /// The block is new, at the top.
    Appeared,
    /// The block went one column left or right.
    Moved,
    /// The block turned clockwise.
    Rotated,
    /// The block went down one row.
    Fell,
    /// Move Up raised the block one row.
    Lifted,
    /// A spell made the block one cell shorter or longer.
    Resized,
    /// The block is gone, and its cells have joined the pile.
    Landed,
    /// The block is gone, by a spell or because the pile moved onto it.
    Destroyed,
}
