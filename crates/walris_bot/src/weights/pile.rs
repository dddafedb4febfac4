//! Counts the terms of a pile, a column at a time. The search spends most of its time here.

use walris_core::PerSide;

use super::term::Term;
use crate::piece::{Piece, Pose};

/// The columns next to each edge in which a tile leaves a new shape short of room to be steered.
const LAUNCH_ROOM: i64 = 8;

/// The columns of an area from its first tile to its last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pile<'a> {
    /// The first column with a tile.
    pub start: i32,
    /// The columns from `start` on, with a bit for each row.
    pub columns: &'a [u64],
    /// The width of the whole area.
    pub width: i32,
    /// The bits of a full column.
    pub full: u64,
}

impl Pile<'_> {
    /// Whether the area is so narrow that every column is within [`LAUNCH_ROOM`] of an edge.
    ///
    /// In a narrow area one bad landing can end the game, so the bot takes more care there. Wider
    /// areas seldom need that care, and the demo and the daily par depend on how they are played.
    pub fn is_in_narrow_area(&self) -> bool {
        i64::from(self.width) <= 2 * LAUNCH_ROOM
    }

    /// Whether a piece in this pose covers no tile.
    pub fn is_clear_for(&self, piece: &Piece, pose: Pose) -> bool {
        piece.cells(pose).all(|cell| {
            let column = self.columns.get((cell.x - self.start) as usize);
            column.is_none_or(|bits| bits >> cell.y & 1 == 0)
        })
    }

    /// For each column, the rows in which a tile in another column stops each side's shapes
    /// from flying straight to it.
    pub fn shut_rows(&self) -> impl Iterator<Item = PerSide<u64>> {
        let rows_of = |columns: &[u64]| columns.iter().fold(0, |rows, bits| rows | bits);
        (0..self.columns.len()).map(move |index| PerSide {
            left: rows_of(&self.columns[..index]),
            right: rows_of(&self.columns[index + 1..]),
        })
    }

    /// How much of each term the pile has, in the order of [`Term::ALL`].
    pub fn counts(&self) -> [i64; Term::ALL.len()] {
        // Plain x86-64 has no instruction for counting bits, and a table is several times faster.
        if self.full < BIT_COUNTS.len() as u64 {
            self.counts_with(|bits| BIT_COUNTS[bits as usize % BIT_COUNTS.len()].into())
        } else {
            self.counts_with(|bits| bits.count_ones().into())
        }
    }

    fn counts_with(&self, count: impl Fn(u64) -> i64) -> [i64; Term::ALL.len()] {
        let mut counts = [0; _];
        let mut add = |term: Term, amount: i64| counts[term as usize] += amount;
        let full = self.full;
        let height = count(full);
        let bottom = full ^ full >> 1;
        let middle = 0b1111 << ((height - 4).max(0) / 2);

        // Each column's rows that have a tile further right. Most piles fit on the stack.
        let mut on_stack = [0; 32];
        let mut on_heap;
        let to_the_right = if self.columns.len() <= on_stack.len() {
            &mut on_stack[..self.columns.len()]
        } else {
            on_heap = vec![0; self.columns.len()];
            &mut on_heap[..]
        };
        let mut rows = 0;
        for (right, bits) in to_the_right.iter_mut().zip(self.columns).rev() {
            *right = rows;
            rows |= bits;
        }

        // The rows with a tile in any earlier column, and the rows with a closed gap so far.
        let mut left = 0;
        let mut buried = 0;
        // The tiles, slots and long slots of the column just before.
        let mut previous = 0;
        let mut slots = 0;
        let mut long_slots = 0;
        // Totals that are compared or scaled after the last column.
        let mut left_cover = 0;
        let mut right_cover = 0;
        let mut squares = 0;
        let mut distance = 0;
        for ((x, &bits), &right) in (i64::from(self.start)..).zip(self.columns).zip(&*to_the_right)
        {
            let gaps = full & !bits;
            let tiles = count(bits);
            let closed = gaps & left & right;
            if closed != 0 {
                let open = gaps & !closed;
                add(Term::ClosedGaps, count(closed));
                add(Term::Nooks, count(closed & (open << 1 | open >> 1)));
                add(Term::SpoiltColumns, 1);
                buried |= closed;
            }
            right_cover += count(bits & buried);

            // The rows with a tile or the area's edge just above, and just below.
            let above = bits << 1 | 1;
            let below = bits >> 1 | bottom;
            add(Term::RowChanges, count(bits ^ previous));
            // Each run of gaps makes two changes, and an empty column has one run anyway.
            add(Term::ColumnChanges, 2 * (count(gaps & above) - 1));
            let narrow = gaps & above & below;
            add(Term::Slots, count(narrow));
            add(Term::LongSlots, count(narrow & slots));
            add(Term::Shafts, count(narrow & long_slots));
            long_slots = narrow & slots;
            slots = narrow;

            let off_centre = (2 * x + 1 - i64::from(self.width)).abs();
            let room = x.min(i64::from(self.width) - 1 - x);
            let crowding = (LAUNCH_ROOM - room).max(0).pow(2);
            add(Term::Tiles, tiles);
            add(Term::Crowding, crowding * i64::from(bits != 0));
            add(Term::Blocking, crowding * i64::from(bits & middle != 0));
            squares += tiles * tiles;
            distance += tiles * off_centre;
            left |= bits;
            previous = bits;
        }
        if buried != 0 {
            // A row's tiles lie left of its last gap, unless they are in its last run.
            let mut passed = 0;
            let mut is_buried = 0;
            for &bits in self.columns.iter().rev() {
                is_buried |= passed & !bits & buried;
                left_cover += count(bits & is_buried);
                passed |= bits;
            }
        }
        add(Term::Cover, left_cover.min(right_cover));
        add(Term::RowChanges, count(previous) - 2 * count(rows));
        add(Term::EmptyRows, count(full & !rows));
        add(Term::Span, self.columns.len() as i64);
        add(Term::Fullness, squares * 4 / height);
        add(Term::Distance, distance / 2);
        counts
    }
}

/// The number of set bits in each column of up to 12 rows.
static BIT_COUNTS: [u8; 1 << 12] = {
    let mut counts = [0; _];
    let mut bits = 0;
    while bits < counts.len() {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};

#[cfg(test)]
mod tests {
    use walris_core::{Config, text};

    use super::*;
    use crate::board::Board;

    #[test]
    fn each_term_counts_what_it_says() {
        let rows = "\
            ......1111..........
            .......1.11.........
            ......11............
            .......1111.........
            ....................
            .........1..........";
        let area = text::read_board(rows, Config::new(10, 20, 6, 20, 1).unwrap()).unwrap();
        let counts = Board::new(area).pile().counts();
        let expected = [
            (Term::ClosedGaps, 1),
            (Term::Nooks, 1),
            (Term::SpoiltColumns, 1),
            (Term::Cover, 1),
            (Term::RowChanges, 2),
            (Term::ColumnChanges, 2 + 2 + 2 + 4),
            (Term::Slots, 1 + 2 + 2),
            (Term::LongSlots, 1),
            (Term::Shafts, 0),
            (Term::EmptyRows, 1),
            (Term::Span, 5),
            (Term::Tiles, 14),
            (Term::Fullness, (4 + 16 + 4 + 16 + 4) * 4 / 6),
            (Term::Distance, (2 * 7 + 4 * 5 + 2 * 3 + 4 + 2) / 2),
            (Term::Crowding, 4 + 1),
            (Term::Blocking, 4 + 1),
        ];
        assert!(Term::ALL.iter().copied().zip(counts).eq(expected), "{counts:?}");
    }
}
