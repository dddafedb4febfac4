//! The presses that take a shape to a landing.

use std::sync::Arc;

use walris_core::Steer;

use crate::board::Board;
use crate::clock::Clock;
use crate::piece::Pose;
use crate::reach::{Flyer, Layer, MOVES, rows, steered};

/// One press, and the pose in which to make it.
#[derive(Clone, Copy, Debug)]
struct Move {
    from: Pose,
    steer: Steer,
}

/// A way to a landing, with each press as early as it can be.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// The tiles as they should be by the time the shape is among them.
    board: Arc<Board>,
    landing: Pose,
    /// The presses still to make, the next one last.
    moves: Vec<Move>,
}

impl Route {
    /// `None` if the shape cannot land there, or not in time. Prefers a route with time to spare.
    pub fn find(board: &Arc<Board>, flyer: &Flyer, landing: Pose) -> Option<Self> {
        let careful = flyer.with_clock(flyer.clock.careful());
        let moves = trace(board, &careful, landing).or_else(|| trace(board, flyer, landing))?;
        Some(Self { board: Arc::clone(board), landing, moves })
    }

    pub fn landing(&self) -> Pose {
        self.landing
    }

    /// What is left of it now. A shape that has strayed or is late gets another way, if any.
    pub fn followed(mut self, flyer: &Flyer) -> Option<Self> {
        let after_next = self.moves.iter().rev().nth(1).map_or(self.landing, |next| next.from);
        self.moves.pop_if(|next| {
            flyer.pose.is_in_line_with(after_next)
                && flyer.piece.steps(next.from.x, flyer.pose.x) >= 0
        });
        let next = self.moves.last().map_or(self.landing, |next| next.from);
        let is_on_course =
            flyer.pose.is_in_line_with(next) && flyer.piece.steps(flyer.pose.x, next.x) >= 0;
        if is_on_course && self.is_in_time(flyer, flyer.clock) {
            return Some(self);
        }
        Self::find(&self.board, flyer, self.landing)
    }

    /// The press to make in the shape's present column, if any.
    pub fn due(&self, flyer: &Flyer) -> Option<Steer> {
        self.moves.last().filter(|next| next.from.x == flyer.pose.x).map(|next| next.steer)
    }

    pub fn is_straight(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn is_in_time(&self, flyer: &Flyer, clock: Clock) -> bool {
        clock.allows(self.moves.iter().rev().map(|next| flyer.steps_to(next.from.x)))
    }
}

/// Explores forward, then walks back from the landing through the press that first reached each pose.
fn trace(board: &Board, flyer: &Flyer, landing: Pose) -> Option<Vec<Move>> {
    let (mut layers, mut is_reached) = (Vec::new(), false);
    flyer.explore(board, |layer| layers.push(layer), |pose| is_reached |= pose == landing);
    if !is_reached {
        return None;
    }
    let (mut moves, mut pose) = (Vec::new(), landing);
    for layer in layers.iter().rev() {
        if flyer.piece.steps(layer.x, pose.x) >= 0 && layer.added[pose.turn] >> pose.y & 1 == 1 {
            let last = move_to(board, flyer, layer, pose)?;
            moves.push(last);
            pose = last.from;
        }
    }
    Some(moves)
}

fn move_to(board: &Board, flyer: &Flyer, layer: &Layer, to: Pose) -> Option<Move> {
    let poses = || {
        let turns = layer.from.iter().enumerate();
        turns.flat_map(|(turn, &word)| rows(word).map(move |y| Pose { turn, x: layer.x, y }))
    };
    let mut moves =
        MOVES.into_iter().flat_map(|steer| poses().map(move |from| Move { from, steer }));
    moves.find(|&Move { from, steer }| {
        steered(&flyer.piece, board.height(), &layer.fits, from.turn, 1 << from.y, steer)
            == (to.turn, 1 << to.y)
    })
}
