//! What top tens, saves and the viewer need to know of any game's replay.

use std::fmt::Debug;

use crate::Table;

/// The score, length and top ten of a replay, read without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplaySummary {
    /// The top ten that the game belongs in.
    pub table: Table,
    /// The score.
    pub score: i64,
    /// The ticks that were played.
    pub ticks: u64,
    /// Whether the game has ended.
    pub is_over: bool,
    /// Whether the game branched off a replay, and so enters no top ten.
    pub is_taken_over: bool,
}

impl ReplaySummary {
    /// Whether the game has begun and not ended, and so is worth saving.
    pub fn is_under_way(self) -> bool {
        self.ticks > 0 && !self.is_over
    }
}

/// A replay of any game. A saved game is an unfinished replay.
pub trait Recording: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's id in files and on the command line. It must never change.
    const GAME_ID: &'static str;

    /// Every top ten of the game, the main one first.
    fn tables() -> Vec<Table>;

    /// The score, length and top ten that this replay claims.
    fn summary(&self) -> ReplaySummary;

    /// Plays the whole replay, and says whether that gives the result which it claims.
    fn verify(&self) -> bool;

    /// Plays the whole replay, and gives the tick of each wall or line, to mark on a timeline.
    fn highlights(&self) -> Vec<u64>;

    /// Whether `later` has this replay's seed and begins with its inputs.
    fn shares_start_with(&self, later: &Self) -> bool;

    /// Whether `later` is the same game, at the same moment or further on.
    fn is_continued_by(&self, later: &Self) -> bool {
        let earlier = self.summary();
        earlier.is_taken_over == later.summary().is_taken_over
            && earlier.ticks <= later.summary().ticks
            && self.shares_start_with(later)
    }
}
