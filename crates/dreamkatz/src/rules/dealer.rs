//! Where new blocks come from. What a seed deals must never change: replays depend on it.

use walris_core::Cell;
use walris_session::SeededRng;

use super::{Block, Colour, Options};

const BAR_LENGTHS: [usize; 4] = [2, 3, 4, 5];

/// The blocks other than bars, and how often they come.
struct Shapes {
    /// One block in this many is a shape.
    one_in: usize,
    /// The shapes' upper rows, and their lower rows.
    rows: [&'static [&'static str]; 2],
}

#[rustfmt::skip]
const WITH_ROTATION: Shapes = Shapes {
    one_in: 2,
    rows: [
        &["##", "#.", ".#.", "#..", "..#", ".##", "##.", "#.#"],
        &["##", "##", "###", "###", "###", "##.", ".##", "###"],
    ],
};

/// Shapes that cannot be turned are small and rare, or they bury the pile before it pays any mana.
#[rustfmt::skip]
const WITHOUT_ROTATION: Shapes = Shapes {
    one_in: 4,
    rows: [
        &["##", "#.", ".#", "##", "##"],
        &["##", "##", "##", "#.", ".#"],
    ],
};

/// A random block, at the top of the area.
pub(super) fn deal(rng: &mut SeededRng, options: Options) -> Block {
    let colour = Colour::ALL[rng.below(Colour::ALL.len())];
    let Shapes { one_in, rows } = if options.rotation { WITH_ROTATION } else { WITHOUT_ROTATION };
    if options.shapes && rng.below(one_in) == 0 {
        let index = rng.below(rows[0].len());
        shape(rows.map(|row| row[index]), colour)
    } else {
        bar(BAR_LENGTHS[rng.below(BAR_LENGTHS.len())], colour)
    }
}

/// A flat bar, at the top of the area.
pub(super) fn bar(length: usize, colour: Colour) -> Block {
    Block::new((0..).take(length).map(|x| Cell::new(x, 0)), colour).at_top()
}

/// The shape that two rows draw with `#`, at the top of the area.
fn shape(rows: [&str; 2], colour: Colour) -> Block {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, _) in row.match_indices('#') {
            cells.push(Cell::new(x as i32, y));
        }
    }
    Block::new(cells, colour).at_top()
}
