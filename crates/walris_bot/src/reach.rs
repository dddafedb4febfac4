//! Everywhere that a shape can get to in time, found for all its rows at once.
//!
//! The core moves one shape by one press in one tick. A search needs every landing of many shapes
//! within a tick, so this module models steering and collision again on bit sets, and `tests`
//! holds the model to real games. It leaves out the other shape, and a rotation that the launch
//! edge would push forward.

#[cfg(test)]
mod tests;

use std::iter;
use std::sync::Arc;

use walris_core::{Side, Steer};

use crate::board::Board;
use crate::piece::{MAX_ORIENTATIONS, Piece, Pose};
use crate::timing::Timing;

/// Poses in one column: for each orientation, a bit for each row that the piece's top can be in.
pub(crate) type Poses = [u64; MAX_ORIENTATIONS];

/// The presses that move a shape within its column.
pub(crate) const MOVES: [Steer; 4] = [Steer::Up, Steer::Down, Steer::Rotate, Steer::Flip];

/// A shape in flight, or one about to be.
#[derive(Clone, Debug)]
pub(crate) struct Flyer {
    pub piece: Arc<Piece>,
    pub pose: Pose,
    pub timing: Timing,
}

/// The new poses that one more press reaches in a column. A route is traced back through these.
pub(crate) struct Layer {
    pub x: i32,
    /// The poses in column `x` that are free of tiles.
    pub fits: Poses,
    /// The poses in which the press is made.
    pub from: Poses,
    /// The poses that the press reaches for the first time.
    pub added: Poses,
}

impl Flyer {
    pub fn with_timing(&self, timing: Timing) -> Self {
        Self { timing, ..self.clone() }
    }

    /// How many steps the shape is from column `x`, or 0 if it has passed that column.
    pub fn steps_to(&self, x: i32) -> u32 {
        self.piece.steps(self.pose.x, x).max(0) as u32
    }

    /// Lists every pose in which the shape can collide, nearest first.
    pub fn list_landings(&self, board: &Board, landings: &mut Vec<Pose>) {
        landings.clear();
        self.explore(board, |_| {}, |pose| landings.push(pose));
    }

    /// Whether the shape can be steered into the last gaps of a column.
    pub fn can_finish_wall(&self, board: &Board) -> bool {
        let mut can_finish = false;
        self.explore(board, |_| {}, |pose| can_finish |= board.is_wall_made_by(&self.piece, pose));
        can_finish
    }

    /// Lists the landings, and then one pose beyond the far edge if the shape can be steered out.
    pub fn list_landings_and_miss(&self, board: &Board, landings: &mut Vec<Pose>) {
        landings.clear();
        let passed = self.explore(board, |_| {}, |pose| landings.push(pose));
        let presses = |pose: &Pose| {
            i32::from(pose.orientation != self.pose.orientation) + (pose.y - self.pose.y).abs()
        };
        landings.extend(self.misses(board, passed).min_by_key(presses));
    }

    /// The poses beyond the far edge to which these poses fly on, once they are past every tile.
    pub fn misses(&self, board: &Board, passed: Poses) -> impl Iterator<Item = Pose> {
        let x = match self.piece.side {
            Side::Left => board.width() + self.piece.radius,
            Side::Right => -1 - self.piece.radius,
        };
        let orientations = passed.into_iter().enumerate();
        orientations.flat_map(move |(orientation, bits)| {
            rows(bits).map(move |y| Pose { orientation, x, y })
        })
    }

    /// Follows every way of steering the shape at once, a column at a time. Calls `pressed` for
    /// each press that reaches new poses, and `lands` for each pose in which the shape collides.
    /// Returns the poses that get past every tile.
    pub fn explore(
        &self,
        board: &Board,
        mut pressed: impl FnMut(Layer),
        mut lands: impl FnMut(Pose),
    ) -> Poses {
        let piece = &*self.piece;
        let forward = piece.side.forward();
        let span = board.span();
        // The piece can touch a tile only while its anchor is between `near` and `far`.
        let (near, far) = match piece.side {
            Side::Left => (span.start - piece.radius - 1, span.end + piece.radius),
            Side::Right => (span.end + piece.radius, span.start - piece.radius - 1),
        };
        let open: Poses =
            std::array::from_fn(|orientation| tops(piece, orientation, board.height()));

        let mut x = self.pose.x;
        let mut fits = fitting(piece, board, x, &open);
        let mut reached = Poses::default();
        reached[self.pose.orientation] = 1 << self.pose.y & fits[self.pose.orientation];
        let mut presses_gone = 0;
        while reached != Poses::default() && piece.steps(x, far) > 0 {
            let presses = self.timing.presses_by(self.steps_to(x));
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
                for (bits, added) in iter::zip(&mut reached, added) {
                    *bits |= added;
                }
                from = added;
            }
            presses_gone = presses;

            // Skip to the pile once no press on the way could reach a new pose.
            if (reached == open || !self.timing.is_steered()) && piece.steps(x, near) > 1 {
                x = near - forward;
                presses_gone = self.timing.presses_by(self.steps_to(x));
            }
            fits = fitting(piece, board, x + forward, &open);
            for (orientation, (bits, fits)) in iter::zip(&mut reached, fits).enumerate() {
                for y in rows(*bits & !fits) {
                    lands(Pose { orientation, x, y });
                }
                *bits &= fits;
            }
            x += forward;
        }
        reached
    }
}

/// The top rows that keep an orientation within the area's rows.
fn tops(piece: &Piece, orientation: usize, height: i32) -> u64 {
    let Some(orientation) = piece.orientations.get(orientation) else { return 0 };
    let spare = height - orientation.pattern.height();
    if spare < 0 { 0 } else { u64::MAX >> (63 - spare) }
}

/// The poses in column `x` that are on no tile and not behind the launch edge.
fn fitting(piece: &Piece, board: &Board, x: i32, open: &Poses) -> Poses {
    let mut fits = Poses::default();
    for ((fits, open), orientation) in fits.iter_mut().zip(open).zip(&piece.orientations) {
        let left = x - orientation.anchor.x;
        let is_behind = match piece.side {
            Side::Left => left < 0,
            Side::Right => left + orientation.pattern.width() > board.width(),
        };
        if !is_behind {
            let mut free = *open;
            for cell in &orientation.cells {
                free &= !(board.column(x + cell.x) >> cell.y);
            }
            *fits = free;
        }
    }
    fits
}

/// The poses that are one press from `from`, and not yet reached.
fn spread(piece: &Piece, height: i32, from: &Poses, fits: &Poses, reached: &Poses) -> Poses {
    let mut added = Poses::default();
    for (orientation, &bits) in from.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
        for steer in MOVES {
            let (orientation, bits) = steered(piece, height, fits, orientation, bits, steer);
            added[orientation] |= bits & !reached[orientation];
        }
    }
    added
}

/// The orientation and the top rows that a press leads to, from one orientation at the top rows
/// in `bits`. Rows in which the press would be refused are left out.
#[inline(always)]
pub(crate) fn steered(
    piece: &Piece,
    height: i32,
    fits: &Poses,
    orientation: usize,
    bits: u64,
    steer: Steer,
) -> (usize, u64) {
    let old = &piece.orientations[orientation];
    let orientation = match steer {
        Steer::Up => return (orientation, bits >> 1 & fits[orientation]),
        Steer::Down => return (orientation, bits << 1 & fits[orientation]),
        Steer::Accelerate => return (orientation, bits),
        Steer::Rotate => old.rotated,
        Steer::Flip => old.flipped,
    };
    let fits = fits[orientation];
    let tops = tops(piece, orientation, height);

    // The piece turns about its anchor, and is then pushed back inside the area's rows. The rows
    // are shifted in a wider integer, so that those which leave the area are not lost.
    let down = old.anchor.y - piece.orientations[orientation].anchor.y;
    let wide = u128::from(bits) << (32 + down);
    let too_high = wide as u32 != 0;
    let rest = wide >> 32;
    let too_low = rest & !u128::from(tops) != 0;
    let lowest = tops ^ tops >> 1;
    let bits = rest as u64 & tops | u64::from(too_high) | (u64::from(too_low) * lowest);

    // A piece that is now on a tile tries one row up, and then one row down.
    let stuck = bits & !fits;
    (orientation, (bits | stuck >> 1 | (stuck & !(fits << 1)) << 1) & fits)
}

/// The rows whose bits are set, from the top.
pub(crate) fn rows(mut bits: u64) -> impl Iterator<Item = i32> {
    iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let row = bits.trailing_zeros() as i32;
        bits &= bits - 1;
        Some(row)
    })
}
