//! What makes one pile of tiles better than another.

mod pile;

use std::ops::{Index, IndexMut};

pub(crate) use pile::Pile;

/// Something that the bot counts in an area. A gap is an empty cell among the tiles' columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Term {
    /// Gaps with a tile on both sides, somewhere along their row.
    ClosedGaps,
    /// Closed gaps with an open one just above or below, from which a shape may slide in.
    Nooks,
    /// Columns with a closed gap.
    SpoiltColumns,
    /// For each row, the tiles that bury its closed gaps, from whichever side has fewer in all.
    Cover,
    /// Changes between filled and empty along each row, from its first tile to its last.
    RowChanges,
    /// Changes between filled and empty along each column, beyond the two of one run of gaps.
    ColumnChanges,
    /// Gaps one row high.
    Slots,
    /// Slots that go on in the next column.
    LongSlots,
    /// Slots that go on in the next two columns.
    Shafts,
    /// Rows with no tile, in which nothing stops a shape.
    EmptyRows,
    /// The columns from the first tile to the last.
    Span,
    /// The tiles.
    Tiles,
    /// The square of each column's tiles, in quarters of the column: how near walls are.
    Fullness,
    /// Each tile's distance from the centre, in pairs of columns.
    Distance,
    /// For each column with a tile, the square of how far it is into the 8 nearest an edge.
    Crowding,
    /// The same, for columns with a tile in the middle rows, where shapes are launched.
    Blocking,
}

impl Term {
    /// Every term.
    pub const ALL: &[Self] = &[
        Self::ClosedGaps,
        Self::Nooks,
        Self::SpoiltColumns,
        Self::Cover,
        Self::RowChanges,
        Self::ColumnChanges,
        Self::Slots,
        Self::LongSlots,
        Self::Shafts,
        Self::EmptyRows,
        Self::Span,
        Self::Tiles,
        Self::Fullness,
        Self::Distance,
        Self::Crowding,
        Self::Blocking,
    ];
}

/// What one of each [`Term`] costs. The bot steers for the area that costs least.
///
/// The defaults come from `examples/tune.rs`. Keep to their scale: the bot also has fixed costs,
/// such as that of getting in a person's way.
///
/// ```
/// use walris_bot::{Term, Weights};
///
/// let mut tidy = Weights::default();
/// tidy[Term::ClosedGaps] *= 2;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weights([i16; Term::ALL.len()]);

impl Weights {
    pub(crate) fn cost(&self, pile: &Pile) -> i64 {
        pile.counts().iter().zip(self.0).map(|(&count, weight)| count * i64::from(weight)).sum()
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self([364, -136, 446, 244, 518, 470, 91, 165, 8, 107, -59, 219, -42, 10, 5, 41])
    }
}

impl Index<Term> for Weights {
    type Output = i16;

    fn index(&self, term: Term) -> &i16 {
        &self.0[term as usize]
    }
}

impl IndexMut<Term> for Weights {
    fn index_mut(&mut self, term: Term) -> &mut i16 {
        &mut self.0[term as usize]
    }
}
