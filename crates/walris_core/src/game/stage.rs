//! What a stage adds to a game: its limit, its two endings and its stars.

use std::time::Duration;

use crate::{Ending, Game, Side, Stage, StageLimit, Stars};

impl Game {
    /// How many fish have been freed, by removing the walls that held them.
    #[doc(hidden)]
    pub fn fish_freed(&self) -> u32 {
        self.fish_freed
    }

    /// How many more shapes a side can launch, in a stage that limits them.
    pub fn shapes_left(&self, side: Side) -> Option<u32> {
        let StageLimit::Shapes(most) = self.stage_limit()? else { return None };
        Some(u64::from(most).saturating_sub(self.launches[side]) as u32)
    }

    /// Whether a side has launches to come. It has none once a stage's limit is spent.
    #[doc(hidden)]
    pub fn may_launch(&self, side: Side) -> bool {
        match self.stage_limit() {
            Some(StageLimit::Shapes(_)) => self.shapes_left(side) != Some(0),
            Some(StageLimit::Seconds(_)) => self.time_left() != Some(Duration::ZERO),
            None => true,
        }
    }

    /// The stars that this game has earned: none, unless it is a stage that has been won.
    ///
    /// A try that was undone, taken over or slowed earns no feat's star. Only the session knows of
    /// that, so use [`Session::stars`](crate::Session::stars) for a live game.
    pub fn stars(&self) -> Stars {
        match self.setup.stage() {
            Some(stage) if self.ending == Some(Ending::Won) => {
                Stars { goal: true, feats: stage.feats().map(|feat| feat.is_met(self)) }
            }
            _ => Stars::default(),
        }
    }

    /// How many shapes have landed or flown out, on both sides together.
    #[doc(hidden)]
    pub fn shapes_spent(&self) -> u64 {
        let spent = |side| self.launches[side] - u64::from(self.shapes[side].is_some());
        spent(Side::Left) + spent(Side::Right)
    }

    pub(super) fn stage_limit(&self) -> Option<StageLimit> {
        self.setup.stage().and_then(Stage::limit)
    }

    /// Ends a stage that is won, or whose limit is spent. A tick calls this last.
    pub(super) fn judge_stage(&mut self) {
        let Some(stage) = self.setup.stage() else { return };
        let (reached, needed) = stage.goal().progress(self);
        let is_done = |side| self.shapes[side].is_none() && !self.may_launch(side);
        if reached >= needed {
            self.end(Ending::Won);
        } else if is_done(Side::Left) && is_done(Side::Right) {
            let is_timed = matches!(stage.limit(), Some(StageLimit::Seconds(_)));
            self.end(if is_timed { Ending::OutOfTime } else { Ending::OutOfShapes });
        }
    }
}
