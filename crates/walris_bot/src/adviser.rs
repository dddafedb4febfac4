//! Finds a hint for a person's shape, and stands by it.

use std::sync::Arc;

use walris_core::{PerSide, Side};

use crate::Weights;
use crate::budget::Budget;
use crate::clock::Clock;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::route::Route;
use crate::search::{Scene, Search};
use crate::sight::Sight;

/// A new hint asks for no quicker presses than this.
const PRESS_MICROS: u32 = 200_000;

/// One side's hint. It changes only when the tiles do, or when it can no longer be reached.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adviser {
    search: Option<Search>,
    /// Whether the tiles and the shape are still those of the last search.
    is_current: bool,
    route: Option<Route>,
    /// The last hint for this shape, even if the tiles have since moved.
    habit: Option<Pose>,
}

impl Adviser {
    pub fn landing(&self) -> Option<Pose> {
        self.route.as_ref().map(Route::landing)
    }

    /// Takes in what has happened, and thinks on. The other shape is bound for `claim`, if known.
    pub fn think(
        &mut self,
        side: Side,
        sight: &Sight,
        claim: Option<Pose>,
        weights: &Weights,
        budget: &mut Budget,
    ) {
        if sight.is_new[side] {
            *self = Self::default();
        }
        let Some(flyer) = &sight.flyers[side] else { return };
        self.follow(flyer, sight);
        if !self.is_current && self.search.is_none() {
            self.is_current = true;
            self.search = Search::new(self.scene(flyer, sight, claim));
        }
        if let Some(plan) = self.search.as_mut().and_then(|search| search.run(weights, budget)) {
            self.search = None;
            let Some(landing) = plan.landings[side] else { return };
            let route = Route::find(&sight.board, flyer, landing);
            self.is_current &= route.is_some();
            self.route = route.or(self.route.take());
            self.habit = self.landing();
        }
    }

    fn follow(&mut self, flyer: &Flyer, sight: &Sight) {
        let had_hint = self.route.is_some();
        if sight.has_new_tiles {
            (self.is_current, self.search) = (false, None);
            self.route = self.landing().and_then(|hint| Route::find(&sight.board, flyer, hint));
        } else {
            self.route = self.route.take().and_then(|route| route.followed(flyer));
        }
        if self.route.is_none() && (had_hint || sight.was_steered[flyer.piece.side]) {
            self.is_current = false;
        }
    }

    fn scene(&self, flyer: &Flyer, sight: &Sight, claim: Option<Pose>) -> Scene {
        let side = flyer.piece.side;
        let gap = PRESS_MICROS / flyer.clock.tick_micros;
        let mut scene = Scene {
            board: Arc::clone(&sight.board),
            flyers: PerSide::default(),
            next: PerSide::default(),
            first: Some(side),
            habits: PerSide::default(),
        };
        scene.flyers[side] = Some(flyer.with_clock(Clock { ready: gap, gap, ..flyer.clock }));
        scene.flyers[side.other()] = sight.flyers[side.other()].as_ref().map(|other| Flyer {
            pose: claim.unwrap_or(other.pose),
            ..other.with_clock(other.clock.idle())
        });
        scene.next[side] = Some(sight.next(side, gap));
        scene.habits[side] = self.habit;
        scene
    }
}
