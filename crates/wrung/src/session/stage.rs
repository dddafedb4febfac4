//! The stages of a session, as a front end sees them.

/// What is on screen, and so what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The prompt asks for a name. Enter alone resumes a game that it offers, and Escape leaves.
    Name,
    /// That name has a game. Enter resumes it, `n` starts a new game and Escape goes back. If it
    /// has both an interrupted game and a save, Enter resumes the first and `o` the second.
    NameTaken,
    /// The game waits for a command.
    Play,
    /// The round is won. Enter starts the next.
    Cleared,
    /// The player has been eaten. Enter shows the log.
    Lost,
    /// The instructions show. Enter or Right turns the page, Left turns back and Escape closes them.
    Instructions,
    /// The save failed. Enter or Escape goes back to the game, `s` tries again and `q` leaves.
    NotSaved,
    /// The game is saved or lost, and the top ten shows. Enter or Escape leaves.
    Log,
    /// The front end should close.
    Done,
}
