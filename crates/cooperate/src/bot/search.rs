//! The places that a piece can reach at the bot's pace, against gravity.

use std::collections::VecDeque;

use walris_session::TICK;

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

    /// The piece after this step and the pause that follows, if the step is possible.
    fn apply(self, game: &Game, mut falling: Falling, pace: u32) -> Option<Falling> {
        let board = game.board();
        let piece = falling.piece;
        match self {
            Self::Turn(turn) => falling.turn(turn, board),
            Self::Left => falling.shift(-1, board),
            Self::Right => falling.shift(1, board),
            Self::Sink => falling.descend(piece.pivot.y - board.landing(piece).pivot.y),
        }?;
        Some(after_pause(game, falling, pace))
    }

    pub(super) fn as_move(self) -> Option<Move> {
        match self {
            Self::Turn(turn) => Some(Move::Turn(turn)),
            Self::Left => Some(Move::Left),
            Self::Right => Some(Move::Right),
            Self::Sink => None,
        }
    }
}

/// A place where a piece can lock, and how to start towards it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// The first step of the shortest way to `end`, or `None` if the piece is already above it.
    pub(super) first: Option<Step>,
    /// The piece where it locks.
    pub(super) end: Piece,
}

/// The places that a piece can reach, the nearest first.
pub(super) fn routes(game: &Game, start: Falling, pace: u32) -> Vec<Route> {
    let board = game.board();
    let mut routes = Vec::new();
    let mut open = VecDeque::from([(start, None)]);
    // Each place is visited twice at most: from anywhere above it, and once landed on it. That
    // keeps the search to about 100 states.
    let mut seen = [[[[false; 2]; Facing::ALL.len()]; WIDTH as usize]; HEIGHT as usize];
    while let Some((falling, first)) = open.pop_front() {
        let end = board.landing(falling.piece);
        let place = &mut seen[end.pivot.y as usize][end.pivot.x as usize][end.facing as usize];
        if *place == [false; 2] {
            routes.push(Route { first, end });
        }
        let has_landed = falling.piece == end;
        let is_seen = &mut place[usize::from(has_landed)];
        if *is_seen {
            continue;
        }
        *is_seen = true;
        for step in Step::ALL {
            let Some(mut next) = step.apply(game, falling, pace) else { continue };
            let first = first.or(Some(step));
            if next.rest(pace, board) {
                routes.push(Route { first, end: next.piece });
            } else {
                open.push_back((next, first));
            }
        }
    }
    routes
}

/// A step that restarts a resting piece's lock delay, and that one more step can take back.
pub(super) fn reversible_step(game: &Game, falling: Falling, pace: u32) -> Option<Step> {
    // One restart of the lock delay is needed for the step, and one for the step back.
    if falling.restarts_left() < 2 {
        return None;
    }
    let is_back = |back: Falling| game.board().landing(back.piece) == falling.piece;
    let can_return = |away: Falling| {
        let ways_back =
            |from| Step::ALL.into_iter().filter_map(move |step| step.apply(game, from, pace));
        // The piece may have fallen by the time that it turns back.
        let landed = Step::Sink.apply(game, away, pace).unwrap_or(away);
        [away, landed].into_iter().all(|from| ways_back(from).any(is_back))
    };
    let is_harmless = |step: &Step| step.apply(game, falling, pace).is_some_and(can_return);
    Step::ALL.into_iter().find(is_harmless)
}

/// A piece as gravity leaves it by the time of the bot's next input.
pub(super) fn after_pause(game: &Game, mut falling: Falling, pace: u32) -> Falling {
    falling.fall(TICK * pace, game.level(), game.board());
    falling
}
