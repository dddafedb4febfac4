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

#[cfg(test)]
mod tests {
    use walris_core::{Outcome, Replay, Script, Setup};

    use super::SaveState::{Failed, Idle, Retrying, Saved, Writing};
    use super::*;

    fn game(seed: u64, ticks: u64) -> Arc<Replay> {
        let mut outcome = Outcome::default();
        outcome.ticks = ticks;
        Arc::new(Replay::new(Setup::default(), Script::new(seed, Vec::new()), outcome))
    }

    fn old() -> Arc<Replay> {
        game(1, 10)
    }

    fn new() -> Arc<Replay> {
        game(1, 20)
    }

    fn every_state() -> [SaveState<Replay>; 5] {
        [Idle, Writing(old()), Saved(old()), Failed(old()), Retrying(old())]
    }

    /// Where a transition leads from each of [`every_state`].
    fn after(transition: impl Fn(&mut SaveState<Replay>)) -> [SaveState<Replay>; 5] {
        let mut states = every_state();
        for state in &mut states {
            transition(state);
        }
        states
    }

    #[test]
    fn a_write_that_follows_a_failure_is_a_retry() {
        assert_eq!(
            after(|state| state.start_writing(new())),
            [Writing(new()), Writing(new()), Writing(new()), Retrying(new()), Retrying(new())]
        );
    }

    #[test]
    fn only_a_write_under_way_can_succeed() {
        assert_eq!(
            after(SaveState::write_succeeded),
            [Idle, Saved(old()), Saved(old()), Failed(old()), Saved(old())]
        );
    }

    #[test]
    fn only_a_write_under_way_can_fail_and_only_the_first_failure_is_news() {
        assert_eq!(
            after(|state| _ = state.write_failed()),
            [Idle, Failed(old()), Saved(old()), Failed(old()), Failed(old())]
        );
        let is_news = every_state().map(|mut state| state.write_failed());
        assert_eq!(is_news, [false, true, false, false, false]);
    }

    #[test]
    fn a_game_is_forgotten_only_for_the_same_or_a_later_moment_of_itself() {
        for retired in [old(), new()] {
            assert_eq!(after(|state| state.forget(&retired)), [Idle, Idle, Idle, Idle, Idle]);
        }
        for retired in [game(2, 20), game(1, 5)] {
            assert_eq!(after(|state| state.forget(&retired)), every_state());
        }
    }

    #[test]
    fn a_game_is_unwritten_from_a_failure_until_a_success() {
        let unwritten = every_state().map(|state| state.unwritten().cloned());
        assert_eq!(unwritten, [None, None, None, Some(old()), Some(old())]);
        let is_up_to_date = every_state().map(|state| state.is_up_to_date(&old()));
        assert_eq!(is_up_to_date, [false, true, true, false, false]);
        assert!(!every_state().iter().any(|state| state.is_up_to_date(&new())));
    }
}
