//! What online play needs: going back a few ticks, and starting from a replay's end.

use super::Session;
use super::live_game::{LiveGame, Snapshot};
use super::recorder::Recorder;
use crate::ReplayCursor;

impl Session {
    /// A session whose live game is the cursor's, paused unless it is over.
    #[doc(hidden)]
    pub fn continuing(cursor: ReplayCursor) -> Self {
        let replay = cursor.replay();
        let session = Self::new(replay.setup.clone(), replay.script.seed);
        let crew = replay.crew;
        let is_taken_over = replay.is_taken_over;

        let demo = cursor.into_demo();
        let (events, quiet_ticks) = demo.played();
        let recorder = Recorder::from_played(events, quiet_ticks);
        let mut live = LiveGame { game: demo.game, recorder, crew, is_taken_over };
        live.pause();
        Self { live, ..session }
    }

    /// The live game as it is between two ticks.
    #[doc(hidden)]
    pub fn snapshot(&self) -> Snapshot {
        self.live.snapshot()
    }

    /// Takes the live game and its recording back. The snapshot must be of this game's own past.
    #[doc(hidden)]
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.live.restore(snapshot);
    }
}
