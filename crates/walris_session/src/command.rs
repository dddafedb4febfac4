//! What the shell can ask of a session, and what a session reports back.

use std::sync::Arc;

use crate::Recording;

/// A command that every game understands, where `R` is the game's type of replay.
///
/// A command that does not apply, such as a seek with no replay on screen, does nothing.
#[derive(Clone, Debug)]
pub enum SessionCommand<R: Recording> {
    /// Starts, pauses or resumes whatever is on screen. A replay at its end starts again.
    TogglePause,
    /// Pauses, and never resumes.
    Interrupt,
    /// Opens the help, which also pauses, or closes it.
    ToggleHelp,
    /// Throws away a game that is not running, and readies one with a fresh seed.
    Restart,
    /// Ends a game that has begun. Its score stands.
    EndGame,
    /// Makes a saved game the live one, paused where it was left. The cursor should be at the
    /// game's end already, since whatever is left has to be played at once.
    Continue(R::Cursor),
    /// Suspends the live game and shows a replay from its start.
    Watch(Arc<R>),
    /// Moves the replay on screen to where this cursor of it is.
    Seek(R::Cursor),
    /// Plays one tick of the replay, and holds it there.
    Step,
    /// Makes the replay the live game, paused, unless it is over. It then enters no top ten.
    TakeOver,
    /// Marks a running game as one that is played at less than full speed. It then enters no top ten.
    MarkSlowed,
    /// Returns from a replay or a demo to the live game.
    Leave,
}

/// What a command or a tick did to a session as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The live game began or resumed.
    Started,
    /// The live game was paused.
    Stopped,
    /// The live game ended.
    Ended,
    /// The live game was thrown away, and another took its place.
    Replaced,
    /// Another game, or another moment of one, came on screen. The live game was not lost.
    Switched,
}
