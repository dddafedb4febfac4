//! The places that a piece can reach at the bot's pace, against gravity.

use std::collections::VecDeque;

use walris_arcade::TICK;

use crate::rules::{Facing, Falling, Game, HEIGHT, Move, Piece, Turn, WIDTH};

/// One step on the way to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Turn(Turn),
    Left,
    Right,
    /// Falls until it lands, to slide or turn under an overhang from there.
    Sink,
}

impl Step {
    const ALL: [Self; 5] = [
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Anticlockwise),
        Self::Left,
        Self::Right,
        Self::Sink,
    ];

    pub(super) fn as_move(self) -> Option<Move> {
        match self {
            Self::Turn(turn) => Some(Move::Turn(turn)),
            Self::Left => Some(Move::Left),
            Self::Right => Some(Move::Right),
            Self::Sink => None,
        }
    }
}

/// A place where a piece can lock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// How the shortest way there begins. There is no step if the piece is already above it.
    pub(super) first: Option<Step>,
    pub(super) end: Piece,
}

/// The places that a piece can reach, the nearest first.
pub(super) fn routes(game: &Game, start: Falling, pace: u32) -> Vec<Route> {
    let board = game.board();
    let (mut routes, mut open) = (Vec::new(), VecDeque::from([(start, None)]));
    // All heights above one place count as one, which keeps the search to about 100 states.
    let mut seen = [[[[false; 2]; Facing::ALL.len()]; WIDTH as usize]; HEIGHT as usize];
    while let Some((falling, first)) = open.pop_front() {
        let end = falling.piece.landed(board);
        let height = falling.piece.pivot.y - end.pivot.y;
        let place = &mut seen[end.pivot.y as usize][end.pivot.x as usize][end.facing as usize];
        if *place == [false; 2] {
            routes.push(Route { first, end });
        }
        if std::mem::replace(&mut place[usize::from(height == 0)], true) {
            continue;
        }
        for step in Step::ALL {
            let mut next = falling;
            let moved = match step {
                Step::Turn(turn) => next.turn(turn, board),
                Step::Left => next.shift(-1, board),
                Step::Right => next.shift(1, board),
                Step::Sink => next.descend(height),
            };
            if moved.is_none() {
                continue;
            }
            let (mut next, first) = (after_pause(game, next, pace), first.or(Some(step)));
            if next.rest(pace, board) {
                routes.push(Route { first, end: next.piece });
            } else {
                open.push_back((next, first));
            }
        }
    }
    routes
}

/// A piece as gravity leaves it by the time of the bot's next input.
pub(super) fn after_pause(game: &Game, mut falling: Falling, pace: u32) -> Falling {
    falling.fall(TICK * pace, game.level(), game.board());
    falling
}
