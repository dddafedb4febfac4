//! The presses that take a shape to a landing.

use std::sync::Arc;

use walris_core::Steer;

use crate::board::Board;
use crate::piece::Pose;
use crate::reach::{Flyer, Layer, MOVES, rows, steered};
use crate::timing::Timing;

/// One press, and the pose in which to make it.
#[derive(Clone, Copy, Debug)]
struct Move {
    from: Pose,
    steer: Steer,
}

/// The presses that lead to a landing, with each press as early as it can be.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// The tiles as they should be by the time the shape is among them.
    board: Arc<Board>,
    landing: Pose,
    /// The presses still to make, the next one last.
    moves: Vec<Move>,
}

impl Route {
    /// A route to `landing`, with time to spare if possible. `None` if the shape cannot get there.
    pub fn find(board: &Arc<Board>, flyer: &Flyer, landing: Pose) -> Option<Self> {
        let with_margin = flyer.with_timing(flyer.timing.with_margin());
        let moves = trace(board, &with_margin, landing).or_else(|| trace(board, flyer, landing))?;
        Some(Self { board: Arc::clone(board), landing, moves })
    }

    pub fn landing(&self) -> Pose {
        self.landing
    }

    /// The rest of the route from where the shape is now. A shape that has strayed or is late gets
    /// a new route to the same landing, if there is one.
    pub fn followed(mut self, flyer: &Flyer) -> Option<Self> {
        let after_next = self.moves.iter().rev().nth(1).map_or(self.landing, |next| next.from);
        // Drop the next press if the shape's pose shows that it has been made.
        if let Some(next) = self.moves.last()
            && flyer.pose.is_in_line_with(after_next)
            && flyer.piece.steps(next.from.x, flyer.pose.x) >= 0
        {
            self.moves.pop();
        }
        let next = self.moves.last().map_or(self.landing, |next| next.from);
        let is_on_course =
            flyer.pose.is_in_line_with(next) && flyer.piece.steps(flyer.pose.x, next.x) >= 0;
        if is_on_course && self.is_in_time(flyer, flyer.timing) {
            return Some(self);
        }
        Self::find(&self.board, flyer, self.landing)
    }

    /// The press to make in the shape's present column, if any.
    pub fn due(&self, flyer: &Flyer) -> Option<Steer> {
        let next = self.moves.last()?;
        if next.from.x == flyer.pose.x { Some(next.steer) } else { None }
    }

    /// Whether the shape needs no more presses.
    pub fn is_straight(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether this timing leaves time for every remaining press.
    pub fn is_in_time(&self, flyer: &Flyer, timing: Timing) -> bool {
        timing.allows(self.moves.iter().rev().map(|next| flyer.steps_to(next.from.x)))
    }
}

/// The presses that lead to a landing, last first. Explores forward, then walks back from the
/// landing through the press that first reached each pose.
fn trace(board: &Board, flyer: &Flyer, landing: Pose) -> Option<Vec<Move>> {
    let mut layers = Vec::new();
    let mut is_reached = false;
    let passed =
        flyer.explore(board, |layer| layers.push(layer), |pose| is_reached |= pose == landing);
    if !is_reached && !flyer.misses(board, passed).any(|pose| pose == landing) {
        return None;
    }
    let mut moves = Vec::new();
    let mut pose = landing;
    for layer in layers.iter().rev() {
        if flyer.piece.steps(layer.x, pose.x) >= 0
            && layer.added[pose.orientation] >> pose.y & 1 == 1
        {
            let last = move_to(board, flyer, layer, pose)?;
            moves.push(last);
            pose = last.from;
        }
    }
    Some(moves)
}

/// The first press of a layer that leads to the pose `to`.
fn move_to(board: &Board, flyer: &Flyer, layer: &Layer, to: Pose) -> Option<Move> {
    for steer in MOVES {
        for (orientation, &bits) in layer.from.iter().enumerate() {
            for y in rows(bits) {
                let after =
                    steered(&flyer.piece, board.height(), &layer.fits, orientation, 1 << y, steer);
                if after == (to.orientation, 1 << to.y) {
                    return Some(Move { from: Pose { orientation, x: layer.x, y }, steer });
                }
            }
        }
    }
    None
}
