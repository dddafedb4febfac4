//! What the player can do, and what can come of it.

/// A side of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// What the player does in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// One step along a platform.
    Walk(Side),
    /// One line up a ladder.
    Up,
    /// One line down a ladder.
    Down,
    /// A third of a hole.
    Dig(Side),
    /// Undoes one dig.
    Fill(Side),
    /// Lets the monsters move.
    Wait,
}

impl Command {
    /// All nine, in the order of the keypad's digits from 1.
    pub const ALL: [Self; 9] = [
        Self::Dig(Side::Left),
        Self::Down,
        Self::Dig(Side::Right),
        Self::Walk(Side::Left),
        Self::Wait,
        Self::Walk(Side::Right),
        Self::Fill(Side::Left),
        Self::Up,
        Self::Fill(Side::Right),
    ];
}

/// Something that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player took a step.
    Walked,
    /// The player moved on a ladder.
    Climbed,
    /// The player dug.
    Dug {
        /// How deep the hole is now. Three is complete.
        digs: u8,
    },
    /// The player undid a dig.
    Filled,
    /// A partly dug hole gave way under someone.
    GaveWay,
    /// The player fell one line.
    Fell,
    /// The player's fall ended.
    Landed,
    /// Someone fell through the bottom platform and came out on the top one.
    CameRound,
    /// The player smashed an egg.
    Smashed,
    /// The player smashed the round's last egg, and earned the bonus.
    Bonus,
    /// A monster began to fall.
    MonsterDropped,
    /// A monster landed alive.
    MonsterSurvived,
    /// A monster landed and died.
    MonsterDied {
        /// The monster's strength.
        strength: u16,
    },
    /// A metamorph changed its strength.
    Morphed,
    /// A ripe egg became a monster.
    Hatched,
    /// A leaper jumped a hole.
    Leapt,
    /// The round's last monster is dead.
    Cleared,
    /// The game is lost.
    Eaten,
}
