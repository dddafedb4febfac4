//! A daily game's *par* is the bot's score in it, which takes several frames to work out.

use bevy::prelude::*;
use walris_bot::Par;
use walris_core::Daily;

/// On a board: the par of the day that was last asked for.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(crate) struct DailyPar(#[reflect(ignore)] Option<Work>);

struct Work {
    day: Daily,
    game: Par,
    score: Option<i64>,
}

impl DailyPar {
    /// A day's par, once it has been [worked out](Self::work_on).
    pub fn of(&self, day: Daily) -> Option<i64> {
        self.0.as_ref().filter(|work| work.day == day)?.score
    }

    /// Does one frame's part of the work for a day, and says whether that is finished.
    #[cfg_attr(not(feature = "panels"), expect(dead_code))]
    pub fn work_on(&mut self, day: Daily) -> bool {
        const TICKS_A_FRAME: u32 = 1_000;
        self.0.take_if(|work| work.day != day);
        let work = self.0.get_or_insert_with(|| Work { day, game: Par::new(day), score: None });
        work.score = work.game.advance(TICKS_A_FRAME);
        work.score.is_some()
    }
}
