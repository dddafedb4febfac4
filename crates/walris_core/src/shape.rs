//! A shape in flight.

use crate::{Area, Cell, Pattern, Side, Speed};

/// A pattern in flight from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Shape {
    side: Side,
    pattern: Pattern,
    corner: Cell,
    pub(crate) speed: Speed,
    /// How far the shape is toward its next step, in millionths of a step.
    pub(crate) progress: u32,
    pub(crate) collided: bool,
}

impl Shape {
    /// The [`progress`](Self::progress) that makes one step.
    pub const STEP: u32 = 1_000_000;

    /// A new shape: the pattern against its side's edge, half way down.
    pub(crate) fn at_launch(side: Side, pattern: Pattern, speed: Speed, area: &Area) -> Self {
        let x = match side {
            Side::Left => 0,
            Side::Right => area.width() - pattern.width(),
        };
        let corner = Cell::new(x, (area.height() - pattern.height()) / 2);
        Self { side, pattern, corner, speed, progress: 0, collided: false }
    }

    /// The side that launched it.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Its cells as they are now turned, relative to [`corner`](Self::corner).
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The top-left cell of its box.
    pub fn corner(&self) -> Cell {
        self.corner
    }

    /// The speed that its tiles would record now.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// How near its next step is. Each tick adds its speed × the tick's length in microseconds.
    pub fn progress(&self) -> u32 {
        self.progress
    }

    /// A picture of it with other cells and in another place, such as a hint. Nothing is checked.
    // The bot's hints need it, but it can make a shape that no game could hold.
    #[doc(hidden)]
    #[must_use]
    pub fn placed(&self, pattern: Pattern, corner: Cell) -> Self {
        Self { pattern, corner, ..*self }
    }

    /// Its cells in the area's coordinates, sorted by `x` then `y`. Some may be beyond the far edge.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.pattern.cells().map(|cell| Cell::new(self.corner.x + cell.x, self.corner.y + cell.y))
    }

    /// The points lost if it crosses the area without hitting anything.
    pub(crate) fn miss_cost(&self) -> u32 {
        u32::from(self.speed.get()) * self.pattern.cell_count()
    }

    pub(crate) fn shift(&mut self, dx: i32, dy: i32) {
        self.corner = Cell::new(self.corner.x + dx, self.corner.y + dy);
    }

    pub(crate) fn shifted(mut self, dx: i32, dy: i32) -> Self {
        self.shift(dx, dy);
        self
    }

    /// The shape with a rotated or flipped pattern about the same anchor, shifted as little as
    /// brings it inside the rows and out from behind the launch edge. `None` if it is too tall.
    pub(crate) fn turned(&self, pattern: Pattern, area: &Area) -> Option<Self> {
        let lowest_top = area.height() - pattern.height();
        if lowest_top < 0 {
            return None;
        }
        let old = anchor_in(&self.pattern);
        let new = anchor_in(&pattern);
        let x = self.corner.x + old.x - new.x;
        let x = match self.side {
            Side::Left => x.max(0),
            Side::Right => x.min(area.width() - pattern.width()),
        };
        let y = (self.corner.y + old.y - new.y).clamp(0, lowest_top);
        Some(Self { pattern, corner: Cell::new(x, y), ..*self })
    }

    pub(crate) fn is_inside_rows(&self, area: &Area) -> bool {
        self.corner.y >= 0 && self.corner.y + self.pattern.height() <= area.height()
    }

    /// The columns from its leading cell to the far edge: 0 in the last column, less beyond it.
    pub(crate) fn room_ahead(&self, area: &Area) -> i32 {
        match self.side {
            Side::Left => area.width() - self.corner.x - self.pattern.width(),
            Side::Right => self.corner.x,
        }
    }

    pub(crate) fn has_crossed(&self, area: &Area) -> bool {
        self.room_ahead(area) + self.pattern.width() <= 0
    }

    /// Each column's `x` with its word of rows. The shape must be inside the rows.
    pub(crate) fn columns(&self) -> impl Iterator<Item = (i32, u64)> {
        (self.corner.x..).zip(self.pattern.columns().iter().map(|word| word << self.corner.y))
    }

    /// The shape's word of rows in column `x`.
    pub(crate) fn column(&self, x: i32) -> u64 {
        let word = self.pattern.columns().get((x - self.corner.x) as usize);
        word.map_or(0, |word| word << self.corner.y)
    }

    /// Whether the shape, moved by `dx` columns, would lie on an occupied cell. `occupied` gives
    /// the word of occupied rows for a column's `x`.
    pub(crate) fn meets(&self, dx: i32, occupied: impl Fn(i32) -> u64) -> bool {
        self.columns().any(|(x, word)| word & occupied(x + dx) != 0)
    }

    pub(crate) fn lies_on_tile(&self, area: &Area) -> bool {
        self.meets(0, |x| area.column(x))
    }

    pub(crate) fn lies_on(&self, other: &Self) -> bool {
        self.meets(0, |x| other.column(x))
    }
}

/// The cell of a pattern's box that the pattern turns about: the middle, rounded up and left.
fn anchor_in(pattern: &Pattern) -> Cell {
    Cell::new((pattern.width() - 1) / 2, (pattern.height() - 1) / 2)
}
