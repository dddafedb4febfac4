//! Whether the game under way has reached its file.

use std::sync::Arc;

use walris_session::Recording;

/// How far the saving of one game has come. It does no writing itself: its owner reports to it.
///
/// ```text
///       start_writing          write_succeeded
/// Idle ──────────────► Writing ───────────────► Saved ── start_writing ──► Writing
///                         │                       ▲
///            write_failed ▼     start_writing     │ write_succeeded
///                       Failed ───────────────► Retrying ── write_failed ──► Failed
/// ```
///
/// [`forget`](Self::forget) leads from any state back to `Idle`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum SaveState<G> {
    /// There is nothing to save.
    #[default]
    Idle,
    /// This game is being written.
    Writing(Arc<G>),
    /// This game is in the file.
    Saved(Arc<G>),
    /// This game could not be written, and exists only in memory.
    Failed(Arc<G>),
    /// This game is being written, and the write before it failed.
    Retrying(Arc<G>),
}

impl<G: Recording> SaveState<G> {
    /// The game that was last handed to [`start_writing`](Self::start_writing).
    fn game(&self) -> Option<&Arc<G>> {
        match self {
            Self::Idle => None,
            Self::Writing(game) | Self::Saved(game) | Self::Failed(game) | Self::Retrying(game) => {
                Some(game)
            }
        }
    }

    /// The game that could not be written, if there is one.
    pub fn unwritten(&self) -> Option<&Arc<G>> {
        match self {
            Self::Failed(game) | Self::Retrying(game) => Some(game),
            Self::Idle | Self::Writing(_) | Self::Saved(_) => None,
        }
    }

    /// Whether exactly this moment of a game is in the file, or is expected to be.
    pub fn is_up_to_date(&self, game: &G) -> bool {
        matches!(self, Self::Writing(saved) | Self::Saved(saved) if **saved == *game)
    }

    /// A write of this game has begun.
    pub fn start_writing(&mut self, game: Arc<G>) {
        *self = if self.unwritten().is_some() { Self::Retrying(game) } else { Self::Writing(game) };
    }

    /// The write has reached the file.
    pub fn write_succeeded(&mut self) {
        if let Self::Writing(game) | Self::Retrying(game) = self {
            *self = Self::Saved(Arc::clone(game));
        }
    }

    /// The write has failed. Returns whether that is news, which a failed retry is not.
    pub fn write_failed(&mut self) -> bool {
        let is_news = matches!(self, Self::Writing(_));
        if let Self::Writing(game) | Self::Retrying(game) = self {
            *self = Self::Failed(Arc::clone(game));
        }
        is_news
    }

    /// This game has ended or was thrown away, so no earlier moment of it needs saving.
    pub fn forget(&mut self, retired: &G) {
        if self.game().is_some_and(|game| game.is_continued_by(retired)) {
            *self = Self::Idle;
        }
    }
}
