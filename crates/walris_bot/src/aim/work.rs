//! Estimates how many more tiles a stage's goal needs.

use super::Position;
use crate::weights::Pile;

/// A gap with tiles on both sides counts as this many more tiles, as it must be dug out or slid into.
const CLOSED_GAP: i64 = 2;
/// Stage designs are small. In a wider pile, only this many columns are looked at.
const MOST_COLUMNS: usize = 64;

/// The tiles that would fill every column with a fish, and the columns that bury their gaps.
pub(super) fn to_free_fish(position: Position) -> i64 {
    let Position { pile, area, .. } = position;
    let mut work = 0;
    // The rows in which a fish's column has a gap that is best dug out from each side.
    let mut dug_from_left = 0;
    let mut dug_from_right = 0;
    let mut first_fish = pile.columns.len();
    let mut last_fish = 0;
    let has_fish = |index: usize| area.fish_in(pile.start + index as i32) != 0;
    for (index, &bits) in pile.columns.iter().enumerate() {
        if !has_fish(index) {
            continue;
        }
        first_fish = first_fish.min(index);
        last_fish = index;
        let (left, right) = (&pile.columns[..index], &pile.columns[index + 1..]);
        let closed = pile.full & !bits & rows_of(left) & rows_of(right);
        work += gaps(pile, bits) + CLOSED_GAP * i64::from(closed.count_ones());
        if closed == 0 {
            continue;
        }
        let cover = |columns: &[u64]| -> i64 {
            columns.iter().filter(|&&bits| bits & closed != 0).map(|&bits| gaps(pile, bits)).sum()
        };
        if cover(left) <= cover(right) {
            dug_from_left |= closed;
        } else {
            dug_from_right |= closed;
        }
    }
    for (index, &bits) in pile.columns.iter().enumerate() {
        let buries = (index < last_fish && bits & dug_from_left != 0)
            || (index > first_fish && bits & dug_from_right != 0);
        if buries && !has_fish(index) {
            // A covering column counts half, since a shape can often slide in past it.
            work += gaps(pile, bits) / 2;
        }
    }
    work
}

/// The tiles that would fill the `walls` columns that are nearest to being walls.
pub(super) fn to_make_walls(pile: Pile, walls: u32) -> i64 {
    let height = gaps(pile, 0);
    let columns = &pile.columns[..pile.columns.len().min(MOST_COLUMNS)];
    let mut closed = [0; MOST_COLUMNS];
    let mut rows = 0;
    for (closed, &bits) in closed.iter_mut().zip(columns) {
        *closed = rows & !bits;
        rows |= bits;
    }
    let mut works = [0; MOST_COLUMNS];
    let mut rows = 0;
    for (index, &bits) in columns.iter().enumerate().rev() {
        let buried = i64::from((closed[index] & rows).count_ones());
        // The cost is capped at an empty column's, since the bot could fill a new column instead.
        works[index] = (gaps(pile, bits) + CLOSED_GAP * buried).min(height);
        rows |= bits;
    }
    let works = &mut works[..columns.len()];
    works.sort_unstable();
    let begun = works.len().min(walls as usize);
    works[..begun].iter().sum::<i64>() + (i64::from(walls) - begun as i64) * height
}

fn gaps(pile: Pile, column: u64) -> i64 {
    (pile.full & !column).count_ones().into()
}

/// The rows in which any of these columns has a tile.
fn rows_of(columns: &[u64]) -> u64 {
    columns.iter().fold(0, |rows, bits| rows | bits)
}
