//! The nine spells, and why one may fail.

/// Something that mana buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spell {
    /// Stops everything until it is cast again, which is free.
    Freeze,
    /// Replaces the block.
    NewBlock,
    /// Lifts the block one row.
    MoveUp,
    /// Takes a cell off a bar's right or top end.
    ShortenBlock,
    /// Adds a cell to a bar's right or top end, or else to the other one.
    LengthenBlock,
    /// Clears the pile's bottom line, and replaces the block.
    CutLine,
    /// Destroys the pile in the area's upper half, and replaces the block.
    CutUpperHalf,
    /// Drops every cell of the pile as far as it goes.
    VerticalCompress,
    /// Slides every cell of the pile to the left as far as it goes.
    HorizontalCompress,
}

impl Spell {
    /// Every spell, in the order of the spell bar. `spell as usize` is its place here.
    pub const ALL: [Self; 9] = [
        Self::Freeze,
        Self::NewBlock,
        Self::MoveUp,
        Self::ShortenBlock,
        Self::LengthenBlock,
        Self::CutLine,
        Self::CutUpperHalf,
        Self::VerticalCompress,
        Self::HorizontalCompress,
    ];

    /// The mana that casting the spell takes.
    pub const fn cost(self) -> u32 {
        match self {
            Self::MoveUp => 2,
            Self::Freeze => 5,
            Self::NewBlock => 10,
            Self::ShortenBlock | Self::LengthenBlock => 15,
            Self::CutLine | Self::CutUpperHalf => 30,
            Self::VerticalCompress | Self::HorizontalCompress => 40,
        }
    }
}

/// Why a spell cannot be cast. Where several reasons hold, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastError {
    /// Freeze is in effect, and no other spell works.
    Frozen,
    /// The spell costs more mana than the players have.
    TooLittleMana,
    /// The spell has nothing to act on or no room, or its caster is not playing.
    Invalid,
}
