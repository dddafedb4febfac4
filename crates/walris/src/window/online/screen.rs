//! The screens of online play.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    /// The relay has not answered yet, or is gone.
    Connecting,
    /// There is no partner, and no game to lose.
    Inviting,
    /// Both must say that they are ready.
    Lobby,
    /// The game runs, or is counted in.
    Playing,
    /// One of the players has paused.
    Paused,
    /// The game waits for a partner who has dropped.
    Away,
    /// The visitor has no seat.
    Watching,
    /// The game is over, and the board has the panels of a local game.
    Ending,
    /// Online play cannot go on.
    Failed,
}
