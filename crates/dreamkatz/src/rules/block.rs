//! A falling block: its cells, and what moving, turning and resizing would make of them.

use walris_core::Cell;

use super::{HEIGHT, WIDTH};

/// A block's colour, which its cells keep in the pile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(u8);

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The colour's index in [`ALL`](Self::ALL), and so in a palette.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The colour's digit in a drawing, from `1`.
    pub(super) fn symbol(self) -> char {
        (b'1' + self.0).into()
    }
}

/// One to seven cells of one colour, at their places in the area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The first `len` entries are the block. The rest repeat the middle cell.
    cells: [Cell; Self::MAX_CELLS],
    len: usize,
    /// The pivot. It stays the same cell through turns, so that four turns lead back to the start.
    middle: Cell,
    colour: Colour,
}

impl Block {
    /// The length of the longest bar. No other block has as many cells.
    pub const MAX_CELLS: usize = 7;

    /// A block of 1 to [`MAX_CELLS`](Self::MAX_CELLS) cells.
    pub(super) fn new(cells: impl IntoIterator<Item = Cell>, colour: Colour) -> Self {
        let mut sorted = Vec::from_iter(cells);
        sorted.sort();
        let distance = |a: Cell, b: Cell| (a.x - b.x).pow(2) + (a.y - b.y).pow(2);
        let remoteness = |&a: &Cell| sorted.iter().map(|&b| distance(a, b)).sum::<i32>();
        let middle = sorted.iter().copied().min_by_key(remoteness).expect("a block has a cell");
        let mut cells = [middle; _];
        cells[..sorted.len()].copy_from_slice(&sorted);
        Self { cells, len: sorted.len(), middle, colour }
    }

    /// The block's cells. Each keeps its place in this list while the block moves and turns.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    /// The cell that the block turns about.
    pub fn middle(&self) -> Cell {
        self.middle
    }

    /// The block's colour.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.cells().iter().any(|cell| other.cells().contains(cell))
    }

    pub(super) fn shifted(&self, right: i32, down: i32) -> Self {
        self.map(|cell| Cell::new(cell.x + right, cell.y + down))
    }

    /// The block at the top of the area, centred and rounding left.
    pub(super) fn at_top(&self) -> Self {
        let (least, most) = self.corners();
        let width = most.x - least.x + 1;
        self.shifted((WIDTH - width) / 2 - least.x, -least.y)
    }

    /// The block after a clockwise turn, shifted into the area. `None` if a turn leaves its shape
    /// as it is: a square would only wobble about its middle cell.
    pub(super) fn rotated(&self) -> Option<Self> {
        let Cell { x, y } = self.middle;
        let turned = self.map(|cell| Cell::new(x - (cell.y - y), y + (cell.x - x)));
        let before = self.at_top();
        let after = turned.at_top();
        if before.cells().iter().all(|cell| after.cells().contains(cell)) {
            return None;
        }
        let (least, most) = turned.corners();
        let inward = |least: i32, most: i32, size: i32| (-least).max(0) - (most + 1 - size).max(0);
        Some(turned.shifted(inward(least.x, most.x, WIDTH), inward(least.y, most.y, HEIGHT)))
    }

    /// A bar's right or top end, and the bar without it. `None` for a shape or a single cell.
    pub(super) fn shortened(&self) -> Option<(Cell, Self)> {
        if self.len == 1 {
            return None;
        }
        let [(end, _), _] = self.ends()?;
        let rest = self.cells().iter().copied().filter(|&cell| cell != end);
        Some((end, Self::new(rest, self.colour)))
    }

    /// Each cell that would lengthen a bar, the right or top one first, and the bar with it.
    pub(super) fn lengthened(&self) -> impl Iterator<Item = (Cell, Self)> {
        let ends = if self.len < Self::MAX_CELLS { self.ends() } else { None };
        ends.into_iter().flatten().map(|(_, beyond)| {
            (beyond, Self::new(self.cells().iter().copied().chain([beyond]), self.colour))
        })
    }

    /// A bar's ends, the right or top one first, each with the cell beyond it.
    fn ends(&self) -> Option<[(Cell, Cell); 2]> {
        let (least, most) = self.corners();
        let end = |end: Cell, right, down| (end, Cell::new(end.x + right, end.y + down));
        if least.y == most.y {
            Some([end(most, 1, 0), end(least, -1, 0)])
        } else if least.x == most.x {
            Some([end(least, 0, -1), end(most, 0, 1)])
        } else {
            None
        }
    }

    /// The top-left and the bottom-right corner of the block's box.
    fn corners(&self) -> (Cell, Cell) {
        let mut least = self.middle;
        let mut most = self.middle;
        for cell in self.cells() {
            least = Cell::new(least.x.min(cell.x), least.y.min(cell.y));
            most = Cell::new(most.x.max(cell.x), most.y.max(cell.y));
        }
        (least, most)
    }

    fn map(&self, place: impl Fn(Cell) -> Cell) -> Self {
        Self { cells: self.cells.map(&place), middle: place(self.middle), ..*self }
    }
}
