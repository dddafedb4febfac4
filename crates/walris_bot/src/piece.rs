//! A pattern in all its turns, and where one is.

use walris_core::{Cell, Pattern, Shape, Side};

/// The most ways that rotating and flipping can turn a pattern.
pub(crate) const MOST_TURNS: usize = 8;

/// Where a piece is, and which way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    /// Its place in [`Piece::turns`].
    pub turn: usize,
    /// The anchor's column, which turning does not change.
    pub x: i32,
    /// The top row.
    pub y: i32,
}

impl Pose {
    /// Whether the two differ only in how far they have flown.
    pub fn is_in_line_with(self, other: Self) -> bool {
        (self.turn, self.y) == (other.turn, other.y)
    }
}

/// One way round of a pattern.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub pattern: Pattern,
    /// Where the anchor is in the box.
    pub anchor: Cell,
    /// Each cell, with `x` counted from the anchor and `y` from the top.
    pub cells: Vec<Cell>,
    pub rotated: usize,
    pub flipped: usize,
}

/// One side's pattern, with every turn that it can take. Turn 0 is the pattern as given.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub side: Side,
    pub turns: Vec<Turn>,
    /// No cell of any turn is more columns than this from the anchor.
    pub radius: i32,
}

impl Piece {
    pub fn new(side: Side, pattern: &Pattern) -> Self {
        let mut patterns = vec![*pattern];
        let mut turns = Vec::new();
        while let Some(&pattern) = patterns.get(turns.len()) {
            let [rotated, flipped] = [pattern.rotated(), pattern.flipped()].map(|turned| {
                patterns.iter().position(|known| *known == turned).unwrap_or_else(|| {
                    patterns.push(turned);
                    patterns.len() - 1
                })
            });
            let anchor = Cell::new((pattern.width() - 1) / 2, (pattern.height() - 1) / 2);
            let cells = pattern.cells().map(|cell| Cell::new(cell.x - anchor.x, cell.y)).collect();
            turns.push(Turn { pattern, anchor, cells, rotated, flipped });
        }
        Self { side, turns, radius: pattern.width().max(pattern.height()) / 2 }
    }

    /// The pose of a shape, if it is this piece.
    pub fn pose_of(&self, shape: &Shape) -> Option<Pose> {
        let turn = self.turns.iter().position(|turn| turn.pattern == *shape.pattern())?;
        Some(Pose { turn, x: shape.corner().x + self.turns[turn].anchor.x, y: shape.corner().y })
    }

    /// Where it is launched in an area of this size.
    pub fn launch(&self, width: i32, height: i32) -> Pose {
        let Turn { pattern, anchor, .. } = &self.turns[0];
        let left = if self.side == Side::Left { 0 } else { width - pattern.width() };
        Pose { turn: 0, x: left + anchor.x, y: (height - pattern.height()) / 2 }
    }

    /// The top-left cell of its box.
    pub fn corner(&self, pose: Pose) -> Cell {
        Cell::new(pose.x - self.turns[pose.turn].anchor.x, pose.y)
    }

    /// The first and the last column of its box.
    pub fn columns(&self, pose: Pose) -> (i32, i32) {
        let left = self.corner(pose).x;
        (left, left + self.turns[pose.turn].pattern.width() - 1)
    }

    pub fn cells(&self, pose: Pose) -> impl Iterator<Item = Cell> {
        let cells = self.turns[pose.turn].cells.iter();
        cells.map(move |cell| Cell::new(pose.x + cell.x, pose.y + cell.y))
    }

    /// How many steps lead from one column to another. Less than 0 if it has been passed.
    pub fn steps(&self, from: i32, to: i32) -> i32 {
        (to - from) * self.side.forward()
    }
}
