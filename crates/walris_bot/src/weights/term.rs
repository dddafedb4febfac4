//! The features of an area that the bot counts.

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
    /// The square of each column's tile count, times 4 and divided by the height. It is greater
    /// when the tiles are gathered in columns that are nearly walls.
    Fullness,
    /// Each tile's distance from the centre, in pairs of columns.
    Distance,
    /// For each column with a tile, the square of how far it is into the 8 nearest an edge.
    Crowding,
    /// Crowding, but only of columns with a tile in the middle rows, where shapes are launched.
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
