//! Where new blocks come from. What a seed deals must never change: replays depend on it.

use walris_arcade::Chance;
use walris_core::Cell;

use super::{Block, Colour, Options};

const BAR_LENGTHS: [usize; 4] = [2, 3, 4, 5];

/// The blocks that are not bars, each as its two rows.
#[rustfmt::skip]
const SHAPES: [[&str; 8]; 2] = [
    ["#.", "##", ".#.", "#..", "..#", ".##", "##.", "#.#"],
    ["##", "##", "###", "###", "###", "##.", ".##", "###"],
];

/// A random block, at the top of the area.
pub(super) fn deal(chance: &mut Chance, options: Options) -> Block {
    let colour = Colour::ALL[chance.below(Colour::ALL.len())];
    if options.shapes && chance.below(2) == 1 {
        shape(chance.below(SHAPES[0].len()), colour)
    } else {
        bar(BAR_LENGTHS[chance.below(BAR_LENGTHS.len())], colour)
    }
}

/// A flat bar, at the top of the area.
pub(super) fn bar(length: usize, colour: Colour) -> Block {
    Block::new((0..).take(length).map(|x| Cell::new(x, 0)), colour).at_top()
}

fn shape(index: usize, colour: Colour) -> Block {
    let cells = (0..).zip(SHAPES).flat_map(|(y, rows)| {
        rows[index].match_indices('#').map(move |(x, _)| Cell::new(x as i32, y))
    });
    Block::new(cells, colour).at_top()
}
