//! What top tens, saves and the viewer need to know of any game's replay.

use std::fmt::Debug;
use std::sync::Arc;

use walris_core::{Crew, Side};

use crate::Table;

/// The score, length and top ten of a replay, read without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplaySummary {
    /// The top ten that the game belongs in, or one of the [`Recording::unranked_tables`].
    pub table: Table,
    /// The score.
    pub score: i64,
    /// The ticks that were played.
    pub ticks: u64,
    /// Whether the game has ended.
    pub is_over: bool,
    /// Whether the game branched off a replay, and so enters no top ten.
    pub is_taken_over: bool,
    /// Whether some of it was played at less than full speed, so that it enters no top ten.
    pub is_slowed: bool,
}

impl ReplaySummary {
    /// Whether the game had help that keeps it out of every top ten.
    pub fn is_assisted(self) -> bool {
        self.is_taken_over || self.is_slowed
    }

    /// Whether the game has begun and not ended, and so is worth saving.
    pub fn is_under_way(self) -> bool {
        self.ticks > 0 && !self.is_over
    }
}

/// A replay of any game. A saved game is an unfinished replay.
pub trait Recording: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's id in files and on the command line. It must never change.
    const GAME_ID: &'static str;

    /// What plays the replay.
    type Cursor: Cursor<Replay = Self>;

    /// Every top ten of the game, the main one first.
    fn tables() -> Vec<Table>;

    /// The other tables that a summary can name. Their games are kept as replays, and enter no top ten.
    fn unranked_tables() -> Vec<Table> {
        Vec::new()
    }

    /// The score, length and top ten that this replay claims.
    fn summary(&self) -> ReplaySummary;

    /// Whether its score can enter a top ten.
    fn is_ranked(&self) -> bool {
        let summary = self.summary();
        !summary.is_assisted() && Self::tables().contains(&summary.table)
    }

    /// Who played it.
    fn crew(&self) -> Crew;

    /// The sides that were played.
    fn sides(&self) -> &'static [Side] {
        &Side::BOTH
    }

    /// Plays the whole replay, however long that takes, and says whether it gives the result that it claims.
    fn verify(&self) -> bool {
        let mut cursor = Self::Cursor::new(Arc::new(self.clone()));
        cursor.run_to(u64::MAX);
        cursor.matches_outcome()
    }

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

/// A position in a replay, which moves by as much work as its caller allows.
///
/// A file of a few bytes can claim days of play. A window spreads that work over its frames.
pub trait Cursor: Clone + Debug + Send + Sync + 'static {
    /// The kind of replay that it plays.
    type Replay;

    /// A cursor at the start of the replay.
    fn new(replay: Arc<Self::Replay>) -> Self;

    /// The replay that it plays.
    fn replay(&self) -> &Arc<Self::Replay>;

    /// Takes up to `most_steps` small steps toward the moment after `to_tick` ticks, and says whether
    /// it is there or at the replay's end. A cursor that is past that moment starts again.
    fn advance(&mut self, to_tick: u64, most_steps: u32) -> bool;

    /// The ticks that it has played.
    fn ticks(&self) -> u64;

    /// The walls or lines so far. The viewer marks each on its timeline.
    fn highlights(&self) -> u64;

    /// Whether the game at the cursor is what the replay claims to end with.
    fn matches_outcome(&self) -> bool;

    /// How many copies of it may be kept as [`Keyframes`](crate::Keyframes).
    fn most_copies(&self) -> u64 {
        64
    }

    /// Moves to `to_tick`, however long that takes.
    fn run_to(&mut self, to_tick: u64) {
        while !self.advance(to_tick, u32::MAX) {}
    }
}
