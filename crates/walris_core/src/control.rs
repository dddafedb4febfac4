//! What the control phase reports.

/// The control phase put another game on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// A restart made a new live game, or a stage was opened or left.
    Restarted,
    /// Demo mode began.
    DemoStarted,
    /// The script restarted its game, and went on.
    DemoRestarted,
    /// The script started itself over.
    DemoLooped,
    /// The game that the demo suspended is back.
    DemoLeft,
    /// A replay came on screen.
    ReplayOpened,
    /// The replay jumped to another tick.
    Sought,
    /// The replay became the live game.
    TakenOver,
    /// A saved game became the live one.
    Resumed,
    /// A stage went back to an earlier landing.
    Undone,
}
