//! The rule for walls on a plain grid, to measure the real routine against.

use walris_core::{Area, Cell, Side, Speed};

type Row = Vec<Option<Speed>>;

/// Rows of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(Vec<Row>);

impl Grid {
    pub fn of(area: &Area) -> Self {
        let row = |y| (0..area.width()).map(|x| area.tile(Cell::new(x, y))).collect();
        Self((0..area.height()).map(row).collect())
    }

    /// Moves the tiles one by one. Gives the wall's column, its points and the side that slid.
    pub fn remove_wall(&mut self) -> Option<(i32, u32, Side)> {
        self.remove_wall_by(|row, x, slid| match slid {
            Side::Left => (0..x).rev().for_each(|x| row[x + 1] = row[x].take()),
            Side::Right => (x + 1..row.len()).for_each(|x| row[x - 1] = row[x].take()),
        })
    }

    /// The same, as fast as rows allow: one block copy for each.
    pub fn remove_wall_by_rows(&mut self) -> Option<(i32, u32, Side)> {
        self.remove_wall_by(|row, x, slid| {
            let last = row.len() - 1;
            let (from, to, emptied) = match slid {
                Side::Left => (0..x, 1, 0),
                Side::Right => (x + 1..last + 1, x, last),
            };
            row.copy_within(from, to);
            row[emptied] = None;
        })
    }

    fn remove_wall_by(
        &mut self,
        slide: impl Fn(&mut Row, usize, Side),
    ) -> Option<(i32, u32, Side)> {
        let last = self.0[0].len() - 1;
        let walls = (0..=last).filter(|&x| self.0.iter().all(|row| row[x].is_some()));
        let x = walls.min_by_key(|&x| x.min(last - x))?;

        let has_tile = |x: usize| self.0.iter().any(|row| row[x].is_some());
        let left_is_nearer = || {
            (0..x).position(has_tile).unwrap_or(x)
                <= (x + 1..=last).rev().position(has_tile).unwrap_or(x)
        };
        let is_left = 2 * x < last || (2 * x == last && left_is_nearer());
        let slid = if is_left { Side::Left } else { Side::Right };

        let mut points = 0;
        for row in &mut self.0 {
            points += u32::from(row[x].take()?.get());
            slide(row, x, slid);
        }
        Some((x as i32, points, slid))
    }
}
