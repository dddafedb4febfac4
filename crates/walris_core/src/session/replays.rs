//! Watching a replay, seeking in it, and playing on from it.

use std::sync::Arc;

use super::Session;
use super::live_game::LiveGame;
use crate::{Control, Crew, Outcome, Replay, ReplayCursor, State};

impl Session {
    /// The live game so far, to watch later or to continue.
    pub fn replay(&self) -> Replay {
        let LiveGame { game, recorder, crew, is_taken_over, is_slowed } = &self.live;
        Replay {
            setup: game.setup().clone(),
            tick_length: game.tick_length(),
            script: Arc::new(recorder.script(game)),
            crew: *crew,
            is_taken_over: *is_taken_over,
            is_slowed: *is_slowed,
            outcome: Outcome::of(game),
        }
    }

    /// The replay on screen. While there is one, the session is also [in a demo](Self::in_demo).
    pub fn watched(&self) -> Option<&Arc<Replay>> {
        self.demo.as_ref()?.replay.as_ref()
    }

    /// Who has played the live game.
    pub fn crew(&self) -> Crew {
        self.live.crew
    }

    /// Whether the live game branched off a replay or was undone, and so enters no top ten.
    pub fn is_taken_over(&self) -> bool {
        self.live.is_taken_over
    }

    /// Whether some of the live game was played at less than full speed.
    #[doc(hidden)]
    pub fn is_slowed(&self) -> bool {
        self.live.is_slowed
    }

    /// Suspends the live game, and shows a replay from its start.
    pub(super) fn watch(&mut self, replay: Arc<Replay>) -> Control {
        self.live.pause();
        self.demo = Some(ReplayCursor::new(replay).into_demo());
        Control::ReplayOpened
    }

    /// Moves the replay on screen to just after `tick` played ticks, or to its end.
    pub(super) fn seek(&mut self, tick: u64) -> Option<Control> {
        let mut cursor = ReplayCursor::new(Arc::clone(self.watched()?));
        cursor.run_to(tick);
        self.seek_to(cursor)
    }

    /// Moves the replay on screen to the cursor, if that is a cursor of the same replay.
    pub(super) fn seek_to(&mut self, cursor: ReplayCursor) -> Option<Control> {
        let shown = self.demo.as_mut()?;
        let watched = shown.replay.as_ref()?;
        if !Arc::ptr_eq(watched, cursor.replay()) && watched != cursor.replay() {
            return None;
        }
        let mut moved = cursor.into_demo();
        moved.viewer_state = shown.viewer_state;
        // A host may know the replay on screen by its address, so a seek keeps that.
        moved.replay = shown.replay.take();
        *shown = moved;
        Some(Control::Sought)
    }

    /// Makes an unfinished saved game the live one. If playing it ends it, it is shown instead.
    pub(super) fn resume(&mut self, mut cursor: ReplayCursor) -> Option<Control> {
        if cursor.replay().outcome.ending.is_some() {
            return None;
        }
        let is_taken_over = cursor.replay().is_taken_over;
        cursor.run_to(u64::MAX);
        self.demo = Some(cursor.into_demo());
        if self.make_replay_live(is_taken_over) {
            Some(Control::Resumed)
        } else {
            Some(Control::ReplayOpened)
        }
    }

    /// Makes the replay on screen a live game that enters no top ten.
    pub(super) fn take_over(&mut self) -> Option<Control> {
        if self.make_replay_live(true) { Some(Control::TakenOver) } else { None }
    }

    /// Makes the replay's game, as it is on screen, the live one, paused. Says whether it did: it
    /// cannot if no replay is on screen, or if the replay's game is over.
    pub(super) fn make_replay_live(&mut self, is_taken_over: bool) -> bool {
        let Some(replay) = self.watched() else { return false };
        let crew = replay.crew;
        let Some(demo) = self.demo.take_if(|demo| demo.game.state() != State::Over) else {
            return false;
        };
        let live = LiveGame::from_demo(demo, crew, is_taken_over);
        let setup = live.game.setup();
        self.opened = if setup.has_occasion() { Some(setup.clone()) } else { None };
        self.replace_live(live);
        true
    }
}
