//! What each side did, and how the score grew.

/// One side's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The walls whose last tile it placed.
    pub walls: u64,
    /// Its shapes that flew out.
    pub misses: u64,
    /// The tiles that it placed.
    pub tiles: u64,
    /// The sum of those tiles' speeds.
    pub speed_sum: u64,
}

/// The score at even steps of time. When it is full the step doubles, so it never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ScoreHistory {
    scores: [i64; 128],
    len: usize,
    /// The ticks between two samples.
    step: u64,
}

impl Default for ScoreHistory {
    fn default() -> Self {
        Self { scores: [0; _], len: 0, step: 1 }
    }
}

impl ScoreHistory {
    /// Notes that the score was `score` from the last call until just before `tick`.
    pub fn fill(&mut self, tick: u64, score: i64) {
        while self.len as u64 * self.step < tick {
            if self.len == self.scores.len() {
                // Keep every other sample.
                self.len /= 2;
                self.step *= 2;
                for index in 0..self.len {
                    self.scores[index] = self.scores[2 * index];
                }
            }
            self.scores[self.len] = score;
            self.len += 1;
        }
    }

    /// Each sample's tick and score.
    pub fn into_samples(self) -> impl Iterator<Item = (u64, i64)> {
        (0..).map(move |index| index * self.step).zip(self.scores).take(self.len)
    }
}
