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
        /// How many of them must clear: 1 or 2.
        needed: usize,
    },
    /// Their half has too few full rows for any clear to make room.
    Impossible,
}

impl Game {
    /// The prospects of a player who has topped out of a game that goes on.
    pub fn rescue(&self, side: Side) -> Option<Rescue> {
        if self.is_over || !self.is_topped_out(side) {
            return None;
        }
        let rows: Vec<_> = (0..HEIGHT).filter(|&y| self.board.is_filled(side, y)).collect();
        let (piece, mut board) = (Piece::new(side, self.next(side)[0]), self.board.clone());
        let last_needed = rows.iter().zip(0..).position(|(y, gone)| {
            board.remove(y - gone);
            board.fits(piece)
        });
        Some(match last_needed {
            Some(place) => Rescue::Possible { rows, needed: place + 1 },
            None => Rescue::Impossible,
        })
    }
}
