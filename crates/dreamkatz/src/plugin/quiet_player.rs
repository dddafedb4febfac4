//! A simple player for the game behind the front door. It only steers bars, and casts no spell.

use walris_core::{Cell, Side};

use crate::rules::{Action, Game, HEIGHT, Input, WIDTH};

/// Moves the bar toward the place where it lies lowest and leaves fewest holes, and then drops it.
pub(super) fn think(game: &Game) -> Option<Input> {
    let block = game.block(Side::Left)?;
    let left = block.cells().iter().map(|cell| cell.x).min()?;
    let length = block.cells().len() as i32;

    let free_rows =
        |x| (0..HEIGHT).take_while(|&y| game.pile().get(Cell::new(x, y)).is_none()).count() as i32;
    let worth = |from: &i32| {
        let depth = (*from..from + length).map(free_rows).min().unwrap_or(0);
        let holes: i32 = (*from..from + length).map(|x| free_rows(x) - depth).sum();
        depth - holes
    };
    let best = (0..=WIDTH - length).max_by_key(worth)?;

    let action = match best.cmp(&left) {
        std::cmp::Ordering::Less => Action::Left,
        std::cmp::Ordering::Greater => Action::Right,
        // Dropping only part of the way keeps the picture calm.
        std::cmp::Ordering::Equal => Action::FastFall(block.middle().y % 4 != 0),
    };
    Some(Input::new(Side::Left, action))
}
