//! A pattern in all its orientations, and the poses that it can take in an area.

use walris_core::{Cell, Pattern, Shape, Side};

/// The most orientations that rotating and flipping can give a pattern.
pub(crate) const MAX_ORIENTATIONS: usize = 8;

/// Where a piece is, and which way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    /// An index into [`Piece::orientations`].
    pub orientation: usize,
    /// The anchor's column, which turning does not change.
    pub x: i32,
    /// The top row.
    pub y: i32,
}

impl Pose {
    /// Whether two poses differ only in how far they have flown.
    pub fn is_in_line_with(self, other: Self) -> bool {
        (self.orientation, self.y) == (other.orientation, other.y)
    }
}

/// A pattern as some rotations and flips leave it.
#[derive(Clone, Debug)]
pub(crate) struct Orientation {
    pub pattern: Pattern,
    /// The cell of the pattern's box that stays put when it rotates or flips.
    pub anchor: Cell,
    /// Each cell, with `x` counted from the anchor and `y` from the top.
    pub cells: Vec<Cell>,
    /// The index of the orientation that rotating gives.
    pub rotated: usize,
    /// The index of the orientation that flipping gives.
    pub flipped: usize,
}

/// One side's pattern, in every orientation that it can take. The first is the pattern as given.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub side: Side,
    pub orientations: Vec<Orientation>,
    /// No cell of any orientation is more columns than this from the anchor.
    pub radius: i32,
}

impl Piece {
    pub fn new(side: Side, pattern: &Pattern) -> Self {
        let mut patterns = vec![*pattern];
        let mut orientations = Vec::new();
        while let Some(&pattern) = patterns.get(orientations.len()) {
            let rotated = find_or_add(&mut patterns, pattern.rotated());
            let flipped = find_or_add(&mut patterns, pattern.flipped());
            let anchor = Cell::new((pattern.width() - 1) / 2, (pattern.height() - 1) / 2);
            let cells = pattern.cells().map(|cell| Cell::new(cell.x - anchor.x, cell.y)).collect();
            orientations.push(Orientation { pattern, anchor, cells, rotated, flipped });
        }
        Self { side, orientations, radius: pattern.width().max(pattern.height()) / 2 }
    }

    /// The pose of a shape, if it is this piece.
    pub fn pose_of(&self, shape: &Shape) -> Option<Pose> {
        let orientation = self
            .orientations
            .iter()
            .position(|orientation| orientation.pattern == *shape.pattern())?;
        Some(Pose {
            orientation,
            x: shape.corner().x + self.orientations[orientation].anchor.x,
            y: shape.corner().y,
        })
    }

    /// Where the piece is launched in an area of this size.
    pub fn launch(&self, width: i32, height: i32) -> Pose {
        let Orientation { pattern, anchor, .. } = &self.orientations[0];
        let left = if self.side == Side::Left { 0 } else { width - pattern.width() };
        Pose { orientation: 0, x: left + anchor.x, y: (height - pattern.height()) / 2 }
    }

    /// The top-left cell of the piece's box.
    pub fn corner(&self, pose: Pose) -> Cell {
        Cell::new(pose.x - self.orientations[pose.orientation].anchor.x, pose.y)
    }

    /// The first and the last column of the piece's box.
    pub fn columns(&self, pose: Pose) -> (i32, i32) {
        let left = self.corner(pose).x;
        (left, left + self.orientations[pose.orientation].pattern.width() - 1)
    }

    pub fn cells(&self, pose: Pose) -> impl Iterator<Item = Cell> {
        let cells = self.orientations[pose.orientation].cells.iter();
        cells.map(move |cell| Cell::new(pose.x + cell.x, pose.y + cell.y))
    }

    /// How many steps lead from one column to another. Negative if `to` is behind `from`.
    pub fn steps(&self, from: i32, to: i32) -> i32 {
        (to - from) * self.side.forward()
    }
}

/// The index of a pattern in the list, to which it is added if it is missing.
fn find_or_add(patterns: &mut Vec<Pattern>, pattern: Pattern) -> usize {
    if let Some(index) = patterns.iter().position(|known| *known == pattern) {
        return index;
    }
    patterns.push(pattern);
    patterns.len() - 1
}
