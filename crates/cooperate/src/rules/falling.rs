//! A piece in play, with its gravity and its lock delay.

use std::time::Duration;

use super::{Board, Piece, Turn, row_time};

/// How many ticks a piece rests on something before it locks.
pub const LOCK_DELAY: u32 = 50;
/// How many times moves and turns can restart one piece's lock delay.
const LOCK_RESTARTS: u32 = 15;

/// A piece in play. The bot plans with copies of it, so its plans follow the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Falling {
    pub(crate) piece: Piece,
    /// The time that has gone towards falling the next row.
    progress: Duration,
    /// The ticks of the lock delay that have passed.
    rested: u32,
    /// How many times the lock delay has been restarted.
    restarts: u32,
    /// The lowest row that the piece has fallen to.
    lowest: i32,
    is_hard_dropped: bool,
}

impl Falling {
    pub(super) fn new(piece: Piece) -> Self {
        Self {
            piece,
            progress: Duration::ZERO,
            rested: 0,
            restarts: 0,
            lowest: piece.bottom(),
            is_hard_dropped: false,
        }
    }

    /// A new piece, if there is room for it. Its first step down is due, so that it does not spend
    /// a second out of sight.
    pub(crate) fn appear(piece: Piece, level: u32, board: &Board) -> Option<Self> {
        if !board.fits(piece) {
            return None;
        }
        Some(Self { progress: row_time(level), ..Self::new(piece) })
    }

    /// Moves the piece sideways and returns it, or `None` if it does not fit there.
    pub(crate) fn shift(&mut self, dx: i32, board: &Board) -> Option<Piece> {
        self.steer_to_first([self.piece.shifted(dx, 0)], board)
    }

    /// Turns the piece and returns it, or `None` if no kick fits.
    pub(crate) fn turn(&mut self, turn: Turn, board: &Board) -> Option<Piece> {
        self.steer_to_first(self.piece.turns(turn), board)
    }

    /// Lets gravity act for a time, and returns the piece if it fell.
    pub(crate) fn fall(&mut self, time: Duration, level: u32, board: &Board) -> Option<Piece> {
        let progress = self.progress + time;
        let row_time = row_time(level);
        let due = (progress.as_micros() / row_time.as_micros()) as i32;
        let room = board.room_below(self.piece, due + 1);
        // A piece that has landed saves up no time for the next ledge.
        self.progress = if room > due { progress - row_time * due as u32 } else { Duration::ZERO };
        self.descend(due.min(room))
    }

    /// Lowers the piece by rows that are known to be free, and returns it unless `rows` is 0.
    pub(crate) fn descend(&mut self, rows: i32) -> Option<Piece> {
        if rows == 0 {
            return None;
        }
        self.piece = self.piece.shifted(0, -rows);
        // Only new ground renews the delay, or kicking up and falling back would do so for ever.
        if self.piece.bottom() < self.lowest {
            self.lowest = self.piece.bottom();
            self.rested = 0;
        }
        Some(self.piece)
    }

    pub(super) fn hard_drop(&mut self, board: &Board) -> Piece {
        self.piece = board.landing(self.piece);
        self.is_hard_dropped = true;
        self.piece
    }

    /// Counts ticks against the lock delay if the piece is resting, and says whether it locks.
    pub(crate) fn rest(&mut self, ticks: u32, board: &Board) -> bool {
        if self.is_resting(board) {
            self.rested += ticks;
        }
        self.is_hard_dropped || self.rested > LOCK_DELAY
    }

    pub(crate) fn is_resting(&self, board: &Board) -> bool {
        board.room_below(self.piece, 1) == 0
    }

    pub(super) fn is_hard_dropped(&self) -> bool {
        self.is_hard_dropped
    }

    pub(crate) fn rested(&self) -> u32 {
        self.rested
    }

    pub(crate) fn restarts_left(&self) -> u32 {
        LOCK_RESTARTS - self.restarts
    }

    /// Moves the piece to the first of these places that fits, which may restart the lock delay.
    fn steer_to_first(
        &mut self,
        places: impl IntoIterator<Item = Piece>,
        board: &Board,
    ) -> Option<Piece> {
        self.piece = places.into_iter().find(|&piece| board.fits(piece))?;
        if self.rested > 0 && self.restarts < LOCK_RESTARTS {
            self.rested = 0;
            self.restarts += 1;
        }
        Some(self.piece)
    }
}
