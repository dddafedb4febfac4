//! Finds a hint for a person's shape, and keeps it steady from tick to tick.

use std::sync::Arc;

use walris_core::{PerSide, Side};

use crate::Weights;
use crate::budget::Budget;
use crate::observation::Observation;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::route::Route;
use crate::search::{Problem, Search};

/// One side's hint. It changes only when the tiles do, or when it can no longer be reached.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adviser {
    search: Option<Search>,
    /// Whether the tiles and the shape are still those of the last search.
    is_current: bool,
    route: Option<Route>,
    /// The last hint for this shape, even if the tiles have since moved.
    previous_landing: Option<Pose>,
}

impl Adviser {
    pub fn landing(&self) -> Option<Pose> {
        self.route.as_ref().map(Route::landing)
    }

    /// Updates the hint from the latest observation, and searches as far as the budget allows.
    /// `other_landing` is where the other side's shape will land, if that is known.
    pub fn think(
        &mut self,
        side: Side,
        observation: &Observation,
        other_landing: Option<Pose>,
        weights: &Weights,
        budget: &mut Budget,
    ) {
        if observation.is_new[side] {
            *self = Self::default();
        }
        let Some(flyer) = &observation.flyers[side] else { return };
        self.follow(flyer, observation);
        if !self.is_current && self.search.is_none() {
            self.is_current = true;
            self.search = Search::new(self.problem(flyer, observation, other_landing));
        }
        let Some(search) = &mut self.search else { return };
        let Some(plan) = search.run(weights, budget) else { return };
        self.search = None;
        let Some(landing) = plan.landings[side] else { return };
        if observation.board.is_miss(&flyer.piece, landing) {
            self.route = None;
            return;
        }
        match Route::find(&observation.board, flyer, landing) {
            Some(route) => self.route = Some(route),
            // The shape flew on while the search ran, so the old hint stays until the next search.
            None => self.is_current = false,
        }
        self.previous_landing = self.landing();
    }

    /// Keeps the hint if the shape can still reach it, and notes whether a new search is needed.
    fn follow(&mut self, flyer: &Flyer, observation: &Observation) {
        let had_hint = self.route.is_some();
        if observation.has_new_tiles {
            self.is_current = false;
            self.search = None;
            self.route =
                self.landing().and_then(|hint| Route::find(&observation.board, flyer, hint));
        } else {
            self.route = self.route.take().and_then(|route| route.followed(flyer));
        }
        if self.route.is_none() && (had_hint || observation.was_steered[flyer.piece.side]) {
            self.is_current = false;
        }
    }

    /// The problem of landing this shape first at a person's pace, with the other shape unsteered.
    fn problem(
        &self,
        flyer: &Flyer,
        observation: &Observation,
        other_landing: Option<Pose>,
    ) -> Problem {
        let side = flyer.piece.side;
        let timing = flyer.timing.of_a_person();
        let mut problem = Problem {
            board: Arc::clone(&observation.board),
            aim: observation.aim,
            flyers: PerSide::default(),
            next: PerSide::default(),
            first: Some(side),
            finisher: None,
            previous_landings: PerSide::default(),
        };
        problem.flyers[side] = Some(flyer.with_timing(timing));
        if let Some(other) = &observation.flyers[side.other()] {
            let pose = other_landing.unwrap_or(other.pose);
            problem.flyers[side.other()] =
                Some(Flyer { pose, ..other.with_timing(other.timing.unsteered()) });
        }
        problem.next[side] = observation.next(side, timing.press_interval);
        problem.previous_landings[side] = self.previous_landing;
        problem
    }
}
