//! A player's NEXT queue.

use std::collections::VecDeque;

use walris_session::SeededRng;

use super::Tetromino;

/// How many coming pieces a player may see.
pub const NEXT_LENGTH: usize = 5;

/// An endless run of shuffled bags, of which at least [`NEXT_LENGTH`] pieces are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    rng: SeededRng,
    coming: VecDeque<Tetromino>,
}

impl Queue {
    pub(super) fn new(seed: u64) -> Self {
        let mut queue = Self { rng: SeededRng::new(seed), coming: VecDeque::new() };
        queue.refill();
        queue
    }

    pub(super) fn next(&self) -> [Tetromino; NEXT_LENGTH] {
        std::array::from_fn(|place| self.coming[place])
    }

    pub(super) fn advance(&mut self) {
        self.coming.pop_front();
        self.refill();
    }

    pub(super) fn put_first(&mut self, tetrominoes: &[Tetromino]) {
        for &tetromino in tetrominoes.iter().rev() {
            self.coming.push_front(tetromino);
        }
    }

    fn refill(&mut self) {
        if self.coming.len() < NEXT_LENGTH {
            let mut bag = Tetromino::ALL;
            self.rng.shuffle(&mut bag);
            self.coming.extend(bag);
        }
    }
}
