//! The cells of a shape, apart from where it is.

use std::{fmt, iter};

use walris_text::tr;

/// A place in the area or in a pattern. `x` grows to the right and `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

/// Why some cells are not a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// There are none, or too many.
    Count(usize),
    /// A cell is listed twice.
    Repeated(Cell),
    /// A cell is not joined to the first one.
    Loose(Cell),
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Count(count) => {
                tr!("shapes-tile-count", count = count.to_string(), most = Pattern::MAX_CELLS)
            }
            Self::Repeated(cell) => tr!("shapes-tile-repeated", x = cell.x, y = cell.y),
            Self::Loose(cell) => tr!("shapes-tile-loose", x = cell.x, y = cell.y),
        };
        f.write_str(&message)
    }
}

impl std::error::Error for PatternError {}

/// One to 64 cells that touch by edge or corner, in a tight box.
///
/// ```
/// use walris_core::{Cell, Pattern};
///
/// let hook = Pattern::new(&[(0, 0), (1, 0), (2, 0), (2, 1)].map(|(x, y)| Cell::new(x, y)))?;
/// assert_eq!(hook.to_string(), "###\n..#\n");
/// assert_eq!(hook.flipped().to_string(), "###\n#..\n");
/// assert_eq!(hook.rotated().to_string(), ".#\n.#\n##\n");
/// # Ok::<(), walris_core::PatternError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Pattern {
    /// Bit `y` of word `x` is the cell `(x, y)`, as in the area.
    columns: [u64; Self::MAX_CELLS],
    width: u8,
    height: u8,
}

impl Pattern {
    /// The most cells in a pattern. As they touch, this also bounds its width and height.
    const MAX_CELLS: usize = 64;

    /// The pattern of these cells, whose coordinates are relative and may be negative.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 64 distinct cells that touch by edge or corner.
    pub fn new(cells: &[Cell]) -> Result<Self, PatternError> {
        if !(1..=Self::MAX_CELLS).contains(&cells.len()) {
            return Err(PatternError::Count(cells.len()));
        }
        if let Some(index) = (1..cells.len()).find(|&i| cells[..i].contains(&cells[i])) {
            return Err(PatternError::Repeated(cells[index]));
        }
        if let Some(cell) = first_loose(cells) {
            return Err(PatternError::Loose(cell));
        }
        let corner = cells.iter().fold(cells[0], |a, b| Cell::new(a.x.min(b.x), a.y.min(b.y)));
        Ok(Self::from_tight(cells.iter().map(|c| Cell::new(c.x - corner.x, c.y - corner.y))))
    }

    /// The pattern of cells whose least `x` and least `y` are both 0.
    fn from_tight(cells: impl Iterator<Item = Cell>) -> Self {
        let mut pattern = Self { columns: [0; Self::MAX_CELLS], width: 0, height: 0 };
        for Cell { x, y } in cells {
            pattern.columns[x as usize] |= 1 << y;
            pattern.width = pattern.width.max(x as u8 + 1);
            pattern.height = pattern.height.max(y as u8 + 1);
        }
        pattern
    }

    /// The columns of its box.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// The rows of its box.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    pub(crate) fn cell_count(&self) -> u32 {
        self.columns().iter().map(|column| column.count_ones()).sum()
    }

    /// Its cells from the box's top-left corner, sorted by `x` then `y`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.columns()).flat_map(|(x, &word)| rows(word).map(move |y| Cell::new(x, y)))
    }

    /// The pattern after a quarter turn clockwise.
    #[must_use]
    pub fn rotated(&self) -> Self {
        Self::from_tight(self.cells().map(|cell| Cell::new(self.height() - 1 - cell.y, cell.x)))
    }

    /// The pattern with left and right exchanged.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut flipped = *self;
        flipped.columns[..self.width.into()].reverse();
        flipped
    }

    pub(crate) fn columns(&self) -> &[u64] {
        &self.columns[..self.width.into()]
    }
}

/// The rows whose bits are set in a column's word, from the top.
pub(crate) fn rows(mut word: u64) -> impl Iterator<Item = i32> {
    iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let row = word.trailing_zeros() as i32;
        // Clear the lowest bit that is set.
        word &= word - 1;
        Some(row)
    })
}

/// The first cell that no chain of touching cells joins to `cells[0]`.
fn first_loose(cells: &[Cell]) -> Option<Cell> {
    let mut frontier = vec![cells[0]];
    let mut unreached = cells[1..].to_vec();
    while let Some(cell) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| cell.touches(*other)));
    }
    unreached.first().copied()
}

/// One line a row, with `#` for a cell.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height {
            for word in self.columns() {
                f.write_str(if word >> y & 1 == 1 { "#" } else { "." })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({:?})", self.to_string())
    }
}
