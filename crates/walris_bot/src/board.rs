//! An area that the bot imagines.

use std::ops::Range;

use walris_core::{Area, Speed};

use crate::piece::{Piece, Pose};
use crate::weights::{Pile, Weights};

/// An area, with its pile at hand. Its walls go by the core's own rules.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    area: Area,
    /// The first column with a tile.
    start: i32,
    /// The columns from there to the last one with a tile.
    words: Vec<u64>,
}

impl Board {
    pub fn new(area: Area) -> Self {
        let has_tiles = |&x: &i32| area.column(x) != 0;
        let start = (0..area.width()).find(has_tiles).unwrap_or(0);
        let end = (0..area.width()).rfind(has_tiles).map_or(0, |last| last + 1);
        Self { start, words: (start..end).map(|x| area.column(x)).collect(), area }
    }

    pub fn width(&self) -> i32 {
        self.area.width()
    }

    pub fn height(&self) -> i32 {
        self.area.height()
    }

    /// The columns from the first tile to the last.
    pub fn span(&self) -> Range<i32> {
        self.start..self.start + self.words.len() as i32
    }

    pub fn column(&self, x: i32) -> u64 {
        self.words.get((x - self.start) as usize).copied().unwrap_or(0)
    }

    /// Whether the area is of this size and has tiles in just these cells.
    pub fn shows(&self, area: &Area) -> bool {
        (self.width(), self.height()) == (area.width(), area.height())
            && (0..area.width()).all(|x| self.area.column(x) == area.column(x))
    }

    pub fn is_clear_for(&self, piece: &Piece, pose: Pose) -> bool {
        piece.cells(pose).all(|cell| self.column(cell.x) >> cell.y & 1 == 0)
    }

    /// With a piece's tiles, and any wall still standing.
    pub fn with(&self, piece: &Piece, pose: Pose) -> Self {
        Self::new(self.area_with(piece, pose))
    }

    /// After a piece has landed, and how many walls went.
    pub fn after(&self, piece: &Piece, pose: Pose) -> (Self, u32) {
        let mut area = self.area_with(piece, pose);
        let walls = std::iter::from_fn(|| area.remove_wall()).count();
        (Self::new(area), walls as u32)
    }

    fn area_with(&self, piece: &Piece, pose: Pose) -> Area {
        let mut area = self.area.clone();
        piece.cells(pose).for_each(|cell| area.place(cell, Speed::MIN));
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
            if let Some(word) = scratch.get_mut((cell.x - start) as usize) {
                *word |= 1 << cell.y;
            }
        }
        let pile = Pile { start, words: scratch, ..self.pile() };
        if !pile.words.contains(&pile.full) {
            return (weights.cost(&pile), 0);
        }
        let (board, walls) = self.after(piece, pose);
        (weights.cost(&board.pile()), walls)
    }

    pub fn pile(&self) -> Pile<'_> {
        let full = u64::MAX >> (u64::BITS as i32 - self.height());
        Pile { start: self.start, words: &self.words, width: self.width(), full }
    }

    /// What weighing one position here takes from the budget: 1 in an area of the default size.
    pub fn price(&self) -> u32 {
        let (span, width) = (self.words.len() as u32, self.width() as u32);
        1 + span.saturating_sub(10) / 16 + width / 256 + u32::from(self.height() > 12)
    }
}
