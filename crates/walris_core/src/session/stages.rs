//! Opening a stage or the daily game, leaving it, and undo.

use std::sync::Arc;

use super::Session;
use super::live_game::LiveGame;
use crate::dealer::fresh_seed;
use crate::{Control, Ending, ReplayCursor, Setup, Stars};

impl Session {
    /// The stars that the live game has earned. A try that was undone, taken over or slowed gets only the first.
    pub fn stars(&self) -> Stars {
        let stars = self.live.game.stars();
        if self.live.is_taken_over || self.live.is_slowed {
            Stars { feats: [false; 2], ..stars }
        } else {
            stars
        }
    }

    /// Whether [`Queue::undo`](crate::Queue::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        let game = &self.live.game;
        !self.in_demo()
            && game.setup().stage().is_some()
            && game.ticks() > 0
            && game.ending() != Some(Ending::Won)
    }

    /// Replaces the live game with a new one: of the stage or day that is open, or else a usual one.
    pub(super) fn restart(&mut self) -> Control {
        self.last_seed = fresh_seed(self.last_seed);
        let setup = self.opened.as_ref().unwrap_or(&self.setup);
        self.replace_live(LiveGame::new(setup, self.last_seed));
        Control::Restarted
    }

    /// Makes new games start from `setup`, or as usual with `None`, and readies one.
    pub(super) fn open(&mut self, setup: Option<Setup>) -> Option<Control> {
        if setup.is_none() && self.opened.is_none() {
            return None;
        }
        self.opened = setup;
        Some(self.restart())
    }

    /// Takes back the latest landing or miss, by going back to just after the one before it.
    pub(super) fn undo(&mut self) -> Option<Control> {
        if !self.can_undo() {
            return None;
        }
        let mut cursor = ReplayCursor::new(Arc::new(self.replay()));
        let mut latest = 0;
        let mut previous = 0;
        let mut has_ended = false;
        while !has_ended {
            let spent = cursor.game().shapes_spent();
            has_ended = cursor.advance(u64::MAX, 1);
            if cursor.game().shapes_spent() > spent {
                previous = latest;
                latest = cursor.game().ticks();
            }
        }
        // Going back to the very start gives no advantage, and so costs no stars.
        if previous == 0 {
            return Some(self.restart());
        }
        cursor.run_to(previous);
        self.demo = Some(cursor.into_demo());
        self.make_replay_live(true);
        Some(Control::Undone)
    }
}
