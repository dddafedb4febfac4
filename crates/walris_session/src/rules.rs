//! What a game must offer to be played, recorded and replayed.

use std::fmt::{Debug, Display};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use walris_core::{PerSide, Side};

/// The time that one tick stands for.
pub const TICK: Duration = Duration::from_millis(10);

/// One side's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The pieces that it placed.
    pub pieces: u64,
    /// Whatever else the game counts, such as spells.
    pub feats: u64,
}

/// A game in progress. Its options, seed and inputs decide all of it.
///
/// It knows nothing of pausing: a paused game is one that is not ticked. [`Display`] draws its
/// settled cells, one line a row, and a replay is checked against that drawing.
pub trait Rules: Clone + Debug + Display + PartialEq + Send + Sync + 'static {
    /// The game's id in files and on the command line. It must never change, and must be
    /// letters alone, since `_` and `-` separate the parts of a file's name.
    const ID: &'static str;
    /// The version of the rules. It rises only if the same inputs would give another game.
    const VERSION: u32;
    /// Every input. Files store an input as its place in this list, so new ones go at the end.
    const INPUTS: &'static [Self::Input];

    /// Whether a bot can take a side, so that there are top tens for its games.
    const HAS_BOT: bool = false;

    /// The id of each mode that has a top ten of its own, the main one first.
    const MODES: &'static [&'static str] = &[Self::ID];

    /// What is chosen before a game begins.
    type Options: Copy + Debug + Default + Eq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that a player does. No two games in one app may share this type, which tells their
    /// bindings and systems apart.
    type Input: Copy + Debug + Eq + Send + Sync;
    /// Something that happened, told fully enough to keep a picture of the game up to date.
    type Event: Clone + Debug + Send + Sync;

    /// A game that has not played a tick.
    fn new(options: Self::Options, seed: u64) -> Self;

    /// Plays one tick with these inputs, in order, and adds what happened to `events`. Does nothing
    /// once the game is over.
    fn tick(&mut self, inputs: &[Self::Input], events: &mut Vec<Self::Event>);

    /// Whether the rules have ended it.
    fn is_over(&self) -> bool;

    /// The score.
    fn score(&self) -> i64;

    /// How many lines have been cleared. The viewer marks each on its timeline.
    fn lines(&self) -> u64;

    /// Which of the [`MODES`](Self::MODES) these options are.
    fn mode(_options: Self::Options) -> &'static str {
        Self::ID
    }

    /// The sides that play under these options.
    fn sides(_options: Self::Options) -> &'static [Side] {
        &Side::BOTH
    }

    /// Gives the sides their credit for an event.
    fn credit(_event: &Self::Event, _tallies: &mut PerSide<Tally>) {}
}
