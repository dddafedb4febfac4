//! The settled cells.

use std::fmt;

use walris_core::Cell;

use super::{Block, Colour, HEIGHT, WIDTH};

/// A move of one cell of the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// Where the cell was.
    pub from: Cell,
    /// Where the cell is now.
    pub to: Cell,
}

/// The cells that have settled, with their colours.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Pile([[Option<Colour>; WIDTH as usize]; HEIGHT as usize]);

impl Pile {
    /// The colour of the settled cell at this place, if there is one.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        *self.0.get(cell.y as usize)?.get(cell.x as usize)?
    }

    /// Every cell with its colour, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Colour)> {
        (0..HEIGHT).flat_map(row).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The rows from the floor to the pile's highest cell. At [`HEIGHT`] it touches the top line.
    pub fn height(&self) -> i32 {
        (0..HEIGHT).find(|&y| self.has_row(y)).map_or(0, |y| HEIGHT - y)
    }

    /// Whether the block is inside the area and clear of the pile.
    pub(super) fn has_room(&self, block: &Block) -> bool {
        block.cells().iter().all(|&cell| {
            (0..WIDTH).contains(&cell.x)
                && (0..HEIGHT).contains(&cell.y)
                && self.get(cell).is_none()
        })
    }

    pub(super) fn bottom_row(&self) -> Option<i32> {
        (0..HEIGHT).rfind(|&y| self.has_row(y))
    }

    pub(super) fn full_rows(&self) -> Vec<i32> {
        (0..HEIGHT).filter(|&y| self.0[y as usize].iter().all(Option::is_some)).collect()
    }

    pub(super) fn put(&mut self, cell: Cell, colour: Colour) {
        *self.slot(cell) = Some(colour);
    }

    /// Takes out the cells of these rows, and leaves the rest where it is.
    pub(super) fn take_rows(&mut self, rows: &[i32]) -> Vec<(Cell, Colour)> {
        let mut taken = Vec::new();
        for cell in rows.iter().flat_map(|&y| row(y)) {
            if let Some(colour) = self.slot(cell).take() {
                taken.push((cell, colour));
            }
        }
        taken
    }

    pub(super) fn shift(&mut self, shifts: &[Shift]) {
        for &Shift { from, to } in shifts {
            *self.slot(to) = self.slot(from).take();
        }
    }

    /// The moves that close up these emptied rows, lowest first.
    pub(super) fn drop_into(&self, rows: &[i32]) -> Vec<Shift> {
        let cells = (0..HEIGHT).rev().flat_map(row).filter(|&cell| self.get(cell).is_some());
        moves(cells.map(|from| {
            let drop = rows.iter().filter(|&&y| y > from.y).count() as i32;
            (from, Cell::new(from.x, from.y + drop))
        }))
    }

    /// The moves that leave no hole under a cell.
    pub(super) fn vertical_compress(&self) -> Vec<Shift> {
        let column = |x| (0..HEIGHT).rev().map(move |y| Cell::new(x, y));
        moves((0..WIDTH).flat_map(|x| self.pack(column(x))))
    }

    /// The moves that leave no hole to the left of a cell.
    pub(super) fn horizontal_compress(&self) -> Vec<Shift> {
        moves((0..HEIGHT).flat_map(|y| self.pack(row(y))))
    }

    /// Pairs each settled cell of a row or a column with its place when packed at the lane's start.
    fn pack(&self, lane: impl Iterator<Item = Cell> + Clone) -> impl Iterator<Item = (Cell, Cell)> {
        lane.clone().filter(|&cell| self.get(cell).is_some()).zip(lane)
    }

    fn has_row(&self, y: i32) -> bool {
        self.0[y as usize].iter().any(Option::is_some)
    }

    fn slot(&mut self, cell: Cell) -> &mut Option<Colour> {
        &mut self.0[cell.y as usize][cell.x as usize]
    }
}

fn row(y: i32) -> impl Iterator<Item = Cell> + Clone {
    (0..WIDTH).map(move |x| Cell::new(x, y))
}

/// A shift for each pair of places, leaving out the cells that stay where they are.
fn moves(pairs: impl Iterator<Item = (Cell, Cell)>) -> Vec<Shift> {
    pairs.filter(|(from, to)| from != to).map(|(from, to)| Shift { from, to }).collect()
}

/// The area with a symbol for each place, one line a row.
pub(super) fn draw(symbol: impl Fn(Cell) -> char) -> String {
    (0..HEIGHT).flat_map(|y| row(y).map(&symbol).chain(['\n'])).collect()
}

/// One line a row: `.` is empty, and `1` to `6` are colours.
impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&draw(|cell| self.get(cell).map_or('.', Colour::symbol)))
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
