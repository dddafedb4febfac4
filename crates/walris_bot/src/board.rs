//! The bot's copy of an area, on which it tries landings.

use std::ops::Range;

use walris_core::{Area, Speed};

use crate::piece::{Piece, Pose};
use crate::weights::{Pile, Weights};

/// An area, with its occupied columns cached. Walls are removed by the core's own routine.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    area: Area,
    /// The first column with a tile.
    start: i32,
    /// The columns from `start` to the last one with a tile, with a bit for each row.
    columns: Vec<u64>,
}

impl Board {
    pub fn new(area: Area) -> Self {
        let has_tiles = |&x: &i32| area.column(x) != 0;
        let start = (0..area.width()).find(has_tiles).unwrap_or(0);
        let end = (0..area.width()).rfind(has_tiles).map_or(0, |last| last + 1);
        Self { start, columns: (start..end).map(|x| area.column(x)).collect(), area }
    }

    pub fn width(&self) -> i32 {
        self.area.width()
    }

    pub fn height(&self) -> i32 {
        self.area.height()
    }

    /// The columns from the first tile to the last.
    pub fn span(&self) -> Range<i32> {
        self.start..self.start + self.columns.len() as i32
    }

    /// The tiles in a column, with a bit for each row.
    pub fn column(&self, x: i32) -> u64 {
        self.columns.get((x - self.start) as usize).copied().unwrap_or(0)
    }

    /// Whether `area` has this board's size, and tiles in the same cells.
    pub fn has_same_tiles(&self, area: &Area) -> bool {
        (self.width(), self.height()) == (area.width(), area.height())
            && (0..area.width()).all(|x| self.area.column(x) == area.column(x))
    }

    /// Whether a piece in this pose covers no tile.
    pub fn is_clear_for(&self, piece: &Piece, pose: Pose) -> bool {
        piece.cells(pose).all(|cell| self.column(cell.x) >> cell.y & 1 == 0)
    }

    /// This board with a piece's tiles added, and any wall left standing.
    pub fn with(&self, piece: &Piece, pose: Pose) -> Self {
        Self::new(self.area_with(piece, pose))
    }

    /// The board after a piece has landed and walls have collapsed, and the number of those walls.
    pub fn after(&self, piece: &Piece, pose: Pose) -> (Self, u32) {
        let mut area = self.area_with(piece, pose);
        let mut walls = 0;
        while area.remove_wall().is_some() {
            walls += 1;
        }
        (Self::new(area), walls)
    }

    fn area_with(&self, piece: &Piece, pose: Pose) -> Area {
        let mut area = self.area.clone();
        for cell in piece.cells(pose) {
            area.place(cell, Speed::MIN);
        }
        area
    }

    /// What the pile would cost after a piece has landed, and how many walls would go.
    ///
    /// Most landings make no wall, and are weighed in `scratch` with no copy of the area.
    pub fn weigh(
        &self,
        piece: &Piece,
        pose: Pose,
        weights: &Weights,
        scratch: &mut Vec<u64>,
    ) -> (i64, u32) {
        let (first, last) = piece.columns(pose);
        let start = first.min(self.start).max(0);
        let end = (last + 1).max(self.span().end).min(self.width());
        scratch.clear();
        scratch.extend((start..end).map(|x| self.column(x)));
        for cell in piece.cells(pose) {
            if let Some(bits) = scratch.get_mut((cell.x - start) as usize) {
                *bits |= 1 << cell.y;
            }
        }
        let pile = Pile { start, columns: scratch, ..self.pile() };
        if !pile.columns.contains(&pile.full) {
            return (weights.cost(&pile), 0);
        }
        let (board, walls) = self.after(piece, pose);
        (weights.cost(&board.pile()), walls)
    }

    pub fn pile(&self) -> Pile<'_> {
        let full = u64::MAX >> (u64::BITS as i32 - self.height());
        Pile { start: self.start, columns: &self.columns, width: self.width(), full }
    }

    /// What weighing one position here takes from the budget: 1 in an area of the default size.
    pub fn price(&self) -> u32 {
        let span = self.columns.len() as u32;
        let width = self.width() as u32;
        1 + span.saturating_sub(10) / 16 + width / 256 + u32::from(self.height() > 12)
    }
}
