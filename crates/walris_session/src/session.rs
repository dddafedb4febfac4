//! What the shell can read from any game.

use std::sync::Arc;
use std::time::Duration;

use crate::{Recording, ReplaySummary};

/// One game after another: the live game, and the replay or demo that may be shown in its place.
pub trait Session {
    /// The game's replays. A saved game is an unfinished replay.
    type Replay: Recording;

    /// What is on screen.
    fn phase(&self) -> Phase;

    /// Whether the help is showing, and who opened it.
    fn help(&self) -> Help;

    /// The time that one tick of the game on screen stands for.
    fn tick_length(&self) -> Duration;

    /// The score, length and top ten of the game on screen, so far.
    fn summary(&self) -> ReplaySummary;

    /// The score of the game on screen over time, as pairs of seconds and points.
    fn score_history(&self) -> Vec<[f64; 2]>;

    /// The live game so far, on screen or not. This copies all of its inputs.
    fn live_replay(&self) -> Self::Replay;

    /// The replay on screen, if there is one.
    fn watched(&self) -> Option<&Arc<Self::Replay>>;
}

/// What a session has on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A live game that has not begun. Its options can still be chosen.
    Ready,
    /// A live game in which time passes.
    Running,
    /// A live game that has begun and is paused.
    Paused,
    /// A live game that has ended.
    Over,
    /// A replay. The live game waits.
    Replay(Playback),
    /// A demo script. The live game waits.
    Demo(Playback),
}

impl Phase {
    /// Whether time passes on screen.
    pub fn is_moving(self) -> bool {
        matches!(
            self,
            Self::Running | Self::Replay(Playback::Playing) | Self::Demo(Playback::Playing)
        )
    }

    /// Whether the game on screen is the players' own, and not a replay or a demo.
    pub fn is_live(self) -> bool {
        !matches!(self, Self::Replay(_) | Self::Demo(_))
    }
}

/// Whether a replay or a demo is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// It is playing.
    Playing,
    /// The viewer has paused it.
    Held,
    /// It has nothing more to show.
    Ended,
}

/// Whether the help is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// It is not.
    Closed,
    /// The players opened it, and can close it.
    Open,
    /// A demo's script opened it. The players can only leave the demo.
    Scripted,
}
