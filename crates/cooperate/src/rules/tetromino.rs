//! The seven tetrominoes, and how the Super Rotation System turns them.

use walris_core::Cell;

/// A shape of four cells, named after the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tetromino {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, and one on the middle.
    T,
    /// Two pairs, the upper one to the right.
    S,
    /// Two pairs, the upper one to the left.
    Z,
    /// Three in a line, and one on the left end.
    J,
    /// Three in a line, and one on the right end.
    L,
}

/// How a piece is turned: the direction in which its original top now points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    /// As the piece appeared.
    Up,
    /// After one clockwise turn.
    Right,
    /// After two turns.
    Down,
    /// After one anticlockwise turn.
    Left,
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The top goes to the right.
    Clockwise,
    /// The top goes to the left.
    Anticlockwise,
}

impl Facing {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(super) fn after(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

impl Tetromino {
    /// The contents of one bag.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The capital letter that stands for the tetromino in a drawing.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The tetromino's cells around its pivot, in an order that turning keeps.
    pub fn cells(self, facing: Facing) -> [Cell; 4] {
        let upright = match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(0, 0), (1, 0), (-1, 1), (0, 1)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        };
        let (cos, sin) = [(1, 0), (0, 1), (-1, 0), (0, -1)][facing as usize];
        upright.map(|(x, y)| Cell::new(x * cos + y * sin, y * cos - x * sin))
    }

    /// The shifts of the pivot that a turn tries, in order.
    pub(super) fn kicks(self, from: Facing, to: Facing) -> impl Iterator<Item = (i32, i32)> {
        let pairs = self.offsets(from).iter().zip(self.offsets(to));
        pairs.map(|(from, to)| (from.0 - to.0, from.1 - to.1))
    }

    /// The Super Rotation System's offsets for a facing. A kick is the difference between those of
    /// two facings. The first offset makes up for the I and the O having no cell at their centre.
    fn offsets(self, facing: Facing) -> &'static [(i32, i32)] {
        match (self, facing) {
            (Self::I, Facing::Up) => &[(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            (Self::I, Facing::Right) => &[(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
            (Self::I, Facing::Down) => &[(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
            (Self::I, Facing::Left) => &[(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
            (Self::O, Facing::Up) => &[(0, 0)],
            (Self::O, Facing::Right) => &[(0, -1)],
            (Self::O, Facing::Down) => &[(-1, -1)],
            (Self::O, Facing::Left) => &[(-1, 0)],
            (_, Facing::Up | Facing::Down) => &[(0, 0); 5],
            (_, Facing::Right) => &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, Facing::Left) => &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        }
    }
}
