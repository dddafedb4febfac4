//! What it would take to bring a topped-out player back.

use walris_core::Side;

use super::Game;
use crate::rules::{HEIGHT, Piece};

/// The prospects of a topped-out player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rescue {
    /// The partner can make room.
    Possible {
        /// The rows whose half the topped-out player has filled, from the floor up.
        rows: Vec<i32>,
        /// How many of those rows must clear: 1 or 2.
        needed: usize,
    },
    /// The topped-out player's half has too few full rows for any clear to make room.
    Impossible,
}

impl Game {
    /// The prospects of a player who has topped out of a game that goes on.
    pub fn rescue(&self, side: Side) -> Option<Rescue> {
        if self.is_over || !self.is_topped_out(side) {
            return None;
        }
        let rows: Vec<_> = (0..HEIGHT).filter(|&y| self.board.is_filled(side, y)).collect();
        let piece = Piece::new(side, self.next(side)[0]);
        let mut board = self.board.clone();
        for (removed, &y) in rows.iter().enumerate() {
            // Each row that was removed has lowered this one.
            board.remove(y - removed as i32);
            if board.fits(piece) {
                return Some(Rescue::Possible { rows, needed: removed + 1 });
            }
        }
        Some(Rescue::Impossible)
    }
}
