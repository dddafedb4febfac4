//! The bot's copy of an area, on which it tries landings.

use std::iter;
use std::ops::Range;

use walris_core::{Area, Side, Speed};

use crate::aim::{Gain, Position};
use crate::piece::{Piece, Pose};
use crate::weights::Pile;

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

    /// Whether `area` has this board's size, and tiles and fish in the same cells.
    pub fn has_same_tiles(&self, area: &Area) -> bool {
        (self.width(), self.height()) == (area.width(), area.height())
            && (0..area.width()).all(|x| self.area.column(x) == area.column(x))
            && self.span().all(|x| self.area.fish_in(x) == area.fish_in(x))
    }

    /// Whether a piece that lands in this pose fills a column.
    pub fn is_wall_made_by(&self, piece: &Piece, pose: Pose) -> bool {
        let (first, last) = piece.columns(pose);
        (first.max(0)..=last.min(self.width() - 1)).any(|x| {
            piece.cells(pose).filter(|cell| cell.x == x).count() == self.area.gaps(x) as usize
        })
    }

    /// This board with a piece's tiles added, and any wall left standing.
    pub fn with(&self, piece: &Piece, pose: Pose) -> Self {
        Self::new(self.area_with(piece, pose))
    }

    /// The board after a piece has landed and walls have collapsed, and what those walls bring.
    pub fn after(&self, piece: &Piece, pose: Pose) -> (Self, Gain) {
        let mut area = self.area_with(piece, pose);
        let gain = Gain::of(iter::from_fn(|| area.remove_wall()));
        (Self::new(area), gain)
    }

    fn area_with(&self, piece: &Piece, pose: Pose) -> Area {
        let mut area = self.area.clone();
        for cell in piece.cells(pose) {
            // The bot accelerates nearly every shape in full.
            area.build(cell, Speed::MAX, piece.side);
        }
        area
    }

    /// Calls `judge` on the position after a piece has landed. Returns its result, and what the
    /// landing gains.
    ///
    /// Most landings make no wall, and are weighed in `scratch` with no copy of the area.
    pub fn weigh<T>(
        &self,
        piece: &Piece,
        pose: Pose,
        scratch: &mut Vec<u64>,
        judge: impl Fn(Position, Gain) -> T,
    ) -> (T, Gain) {
        let side = piece.side;
        if self.is_miss(piece, pose) {
            return (judge(self.position(side), Gain::default()), Gain::default());
        }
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
            let position = Position { pile, area: &self.area, side };
            return (judge(position, Gain::default()), Gain::default());
        }
        let (board, gain) = self.after(piece, pose);
        (judge(board.position(side), gain), gain)
    }

    /// Whether a pose is wholly beyond the far edge, which is how a miss on purpose is planned.
    pub fn is_miss(&self, piece: &Piece, pose: Pose) -> bool {
        let (first, last) = piece.columns(pose);
        first >= self.width() || last < 0
    }

    /// This board as it stands, just after a side's landing.
    pub fn position(&self, side: Side) -> Position<'_> {
        Position { pile: self.pile(), area: &self.area, side }
    }

    pub fn pile(&self) -> Pile<'_> {
        let full = u64::MAX >> (u64::BITS as i32 - self.height());
        Pile { start: self.start, columns: &self.columns, width: self.width(), full }
    }

    /// What weighing one position on this board takes from the budget. It is 1 in an area of the
    /// default size, and more where a wide pile or a large area takes longer to weigh.
    pub fn price(&self) -> u32 {
        let span = self.columns.len() as u32;
        let width = self.width() as u32;
        1 + span.saturating_sub(10) / 16 + width / 256 + u32::from(self.height() > 12)
    }
}
