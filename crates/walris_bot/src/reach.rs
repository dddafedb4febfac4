//! Everywhere that a shape can get to in time, found for all its rows at once.
//!
//! This is a model of the core's steering, held to it by the tests below. It leaves out a turn
//! that the launch edge would push forward, and the other shape.

#[cfg(test)]
mod tests;

use std::iter;
use std::sync::Arc;

use walris_core::{Side, Steer};

use crate::board::Board;
use crate::clock::Clock;
use crate::piece::{MOST_TURNS, Piece, Pose};

/// Poses in one column: for each turn, a word with a bit for each top row.
pub(crate) type Poses = [u64; MOST_TURNS];

/// The presses that move a shape within its column.
pub(crate) const MOVES: [Steer; 4] = [Steer::Up, Steer::Down, Steer::Rotate, Steer::Flip];

/// A shape in flight, or one about to be.
#[derive(Clone, Debug)]
pub(crate) struct Flyer {
    pub piece: Arc<Piece>,
    pub pose: Pose,
    pub clock: Clock,
}

/// What one more press adds in a column.
pub(crate) struct Layer {
    pub x: i32,
    pub fits: Poses,
    pub from: Poses,
    pub added: Poses,
}

impl Flyer {
    pub fn with_clock(&self, clock: Clock) -> Self {
        Self { clock, ..self.clone() }
    }

    /// How many steps it is from a column that is not behind it.
    pub fn steps_to(&self, x: i32) -> u32 {
        self.piece.steps(self.pose.x, x).max(0) as u32
    }

    /// Lists every pose in which it can collide, nearest first.
    pub fn list_landings(&self, board: &Board, landings: &mut Vec<Pose>) {
        landings.clear();
        self.explore(board, |_| {}, |pose| landings.push(pose));
    }

    /// Flies every way at once, a column at a time.
    pub fn explore(
        &self,
        board: &Board,
        mut pressed: impl FnMut(Layer),
        mut lands: impl FnMut(Pose),
    ) {
        let (piece, forward) = (&*self.piece, self.piece.side.forward());
        let span = board.span();
        let (near, far) = match piece.side {
            Side::Left => (span.start - piece.radius - 1, span.end + piece.radius),
            Side::Right => (span.end + piece.radius, span.start - piece.radius - 1),
        };
        let open: Poses = std::array::from_fn(|turn| tops(piece, turn, board.height()));

        let mut x = self.pose.x;
        let mut fits = fitting(piece, board, x, &open);
        let mut reached = Poses::default();
        reached[self.pose.turn] = 1 << self.pose.y & fits[self.pose.turn];
        let mut presses_gone = 0;
        while reached != Poses::default() && piece.steps(x, far) > 0 {
            let presses = self.clock.presses_by(self.steps_to(x));
            let mut from = reached;
            for _ in presses_gone..presses {
                if reached == fits {
                    break;
                }
                let added = spread(piece, board.height(), &from, &fits, &reached);
                if added == Poses::default() {
                    break;
                }
                pressed(Layer { x, fits, from, added });
                iter::zip(&mut reached, added).for_each(|(word, added)| *word |= added);
                from = added;
            }
            presses_gone = presses;

            // Nothing more can happen on the way to the pile.
            if (reached == open || !self.clock.is_steered()) && piece.steps(x, near) > 1 {
                x = near - forward;
                presses_gone = self.clock.presses_by(self.steps_to(x));
            }
            fits = fitting(piece, board, x + forward, &open);
            for (turn, (word, fits)) in iter::zip(&mut reached, fits).enumerate() {
                rows(*word & !fits).for_each(|y| lands(Pose { turn, x, y }));
                *word &= fits;
            }
            x += forward;
        }
    }
}

/// The top rows that keep a turn within the area's rows.
fn tops(piece: &Piece, turn: usize, height: i32) -> u64 {
    let spare = piece.turns.get(turn).map_or(-1, |turn| height - turn.pattern.height());
    if spare < 0 { 0 } else { u64::MAX >> (63 - spare) }
}

/// The poses in column `x` that are on no tile and not behind the launch edge.
fn fitting(piece: &Piece, board: &Board, x: i32, open: &Poses) -> Poses {
    let mut fits = Poses::default();
    for ((fits, open), turn) in fits.iter_mut().zip(open).zip(&piece.turns) {
        let left = x - turn.anchor.x;
        let is_behind = match piece.side {
            Side::Left => left < 0,
            Side::Right => left + turn.pattern.width() > board.width(),
        };
        if !is_behind {
            let on_tiles = turn.cells.iter().map(|cell| board.column(x + cell.x) >> cell.y);
            *fits = on_tiles.fold(*open, |fits, on_tile| fits & !on_tile);
        }
    }
    fits
}

/// The poses that are one press from `from`, and not yet reached.
fn spread(piece: &Piece, height: i32, from: &Poses, fits: &Poses, reached: &Poses) -> Poses {
    let mut added = Poses::default();
    for (turn, &word) in from.iter().enumerate().filter(|&(_, &word)| word != 0) {
        for steer in MOVES {
            let (turn, word) = steered(piece, height, fits, turn, word, steer);
            added[turn] |= word & !reached[turn];
        }
    }
    added
}

/// The turn and the top rows to which a press takes these, leaving out any that it cannot move.
#[inline(always)]
pub(crate) fn steered(
    piece: &Piece,
    height: i32,
    fits: &Poses,
    turn: usize,
    word: u64,
    steer: Steer,
) -> (usize, u64) {
    let old = &piece.turns[turn];
    let turn = match steer {
        Steer::Up => return (turn, word >> 1 & fits[turn]),
        Steer::Down => return (turn, word << 1 & fits[turn]),
        Steer::Accelerate => return (turn, word),
        Steer::Rotate => old.rotated,
        Steer::Flip => old.flipped,
    };
    let (fits, tops) = (fits[turn], tops(piece, turn, height));

    // About the same anchor, then back inside the rows.
    let down = old.anchor.y - piece.turns[turn].anchor.y;
    let wide = u128::from(word) << (32 + down);
    let (too_high, rest) = (wide as u32 != 0, wide >> 32);
    let too_low = rest & !u128::from(tops) != 0;
    let lowest = tops ^ tops >> 1;
    let word = rest as u64 & tops | u64::from(too_high) | (u64::from(too_low) * lowest);

    // As it is, else one row up, else one row down.
    let stuck = word & !fits;
    (turn, (word | stuck >> 1 | (stuck & !(fits << 1)) << 1) & fits)
}

/// The set bits of a word, from the top row.
pub(crate) fn rows(mut word: u64) -> impl Iterator<Item = i32> {
    iter::from_fn(move || {
        let row = (word != 0).then_some(word.trailing_zeros() as i32);
        word &= word.wrapping_sub(1);
        row
    })
}
