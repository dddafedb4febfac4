//! What the players can do.

use walris_core::Side;

use super::Spell;

/// What a player can do. Repeating a held key is up to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Moves the block one column to the left.
    Left,
    /// Moves the block one column to the right.
    Right,
    /// Turns the block clockwise, if the options allow it.
    Rotate,
    /// Starts or stops falling fast. The state lasts from block to block, and through a Freeze.
    FastFall(bool),
    /// Casts a spell. Casting Freeze again ends it.
    Cast(Spell),
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 14] = [
        Self::Left,
        Self::Right,
        Self::Rotate,
        Self::FastFall(true),
        Self::FastFall(false),
        Self::Cast(Spell::Freeze),
        Self::Cast(Spell::NewBlock),
        Self::Cast(Spell::MoveUp),
        Self::Cast(Spell::ShortenBlock),
        Self::Cast(Spell::LengthenBlock),
        Self::Cast(Spell::CutLine),
        Self::Cast(Spell::CutUpperHalf),
        Self::Cast(Spell::VerticalCompress),
        Self::Cast(Spell::HorizontalCompress),
    ];
}

/// An action, and who takes it. An input from a side that does not play is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// The player.
    pub side: Side,
    /// What the player does.
    pub action: Action,
}

impl Input {
    /// Each action for both sides in turn, so that a new action renumbers no input in a file.
    pub(super) const ALL: [Self; 2 * Action::ALL.len()] = {
        let mut all = [Self::new(Side::Left, Action::Left); _];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(Side::BOTH[index % 2], Action::ALL[index / 2]);
            index += 1;
        }
        all
    };

    /// The input in which a side takes an action.
    pub const fn new(side: Side, action: Action) -> Self {
        Self { side, action }
    }
}
