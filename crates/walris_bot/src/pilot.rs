//! Steers the bot's own shapes.

use std::sync::Arc;

use walris_core::{PerSide, Side, Steer};

use crate::budget::Budget;
use crate::observation::Observation;
use crate::opening::Opening;
use crate::partner::Partner;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::route::Route;
use crate::search::{Plan, Problem, Search};
use crate::timing::Timing;
use crate::{Pace, Weights};

/// The plans for the bot's seats, and the presses that carry them out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pilot {
    seats: PerSide<bool>,
    pace: Pace,
    /// The person in the other seat, at the sharing pace.
    partner: Option<Partner>,
    search: Option<Search>,
    /// Whether the game has changed since the routes were planned or the search began.
    is_stale: bool,
    routes: PerSide<Option<Route>>,
    /// The plan that the routes come from.
    plan: Option<Plan>,
    /// The tick of each side's last press that was seen to act, or of its launch.
    pressed_at: PerSide<u64>,
    last_offered: Option<Side>,
}

impl Pilot {
    pub fn new(seats: PerSide<bool>, pace: Pace) -> Self {
        Self { seats, pace, ..Self::default() }
    }

    pub fn seats(&self) -> PerSide<bool> {
        self.seats
    }

    pub fn landing(&self, side: Side) -> Option<Pose> {
        self.routes[side].as_ref().map(Route::landing)
    }

    /// Updates the routes from the latest observation, and searches as far as the budget allows.
    pub fn think(&mut self, observation: &Observation, weights: &Weights, budget: &mut Budget) {
        if self.pace == Pace::Sharing && self.seats.left != self.seats.right {
            let side = if self.seats.left { Side::Right } else { Side::Left };
            self.partner.get_or_insert_with(|| Partner::new(side, observation)).update(observation);
        }
        self.follow(observation);
        if self.is_stale && self.search.is_none() && !observation.awaits_launch {
            self.is_stale = false;
            let finisher = self.partner.as_mut().and_then(|partner| partner.finisher(observation));
            self.search = self.problem(observation, finisher).and_then(Search::new);
        }
        if let Some(plan) = self.search.as_mut().and_then(|search| search.run(weights, budget))
            && let Some(search) = self.search.take()
        {
            self.adopt(plan, search.problem(), observation);
        }
    }

    /// Advances each route to where its shape is now, and notes whether a new search is needed.
    fn follow(&mut self, observation: &Observation) {
        if observation.has_new_tiles || observation.is_new.left || observation.is_new.right {
            self.is_stale = true;
            self.search = None;
        }
        for side in Side::BOTH {
            if observation.is_new[side] || observation.was_steered[side] {
                self.pressed_at[side] = observation.tick;
                // A running search is not cancelled, or a busy person would never let one finish.
                if !self.seats[side] {
                    self.is_stale = true;
                }
            }
            if observation.is_new[side] {
                self.routes[side] = None;
            } else if let Some(route) = self.routes[side].take() {
                self.routes[side] =
                    self.flyer(observation, side).and_then(|flyer| route.followed(&flyer));
                if self.routes[side].is_none() {
                    self.is_stale = true;
                }
            }
        }
    }

    /// A side's shape with the timing of the bot's presses, if the bot steers that side.
    fn flyer(&self, observation: &Observation, side: Side) -> Option<Flyer> {
        if !self.seats[side] {
            return None;
        }
        let flyer = observation.flyers[side].as_ref()?;
        let next_press = (self.pressed_at[side] + u64::from(observation.press_interval))
            .saturating_sub(observation.tick);
        Some(flyer.with_timing(Timing {
            next_press: next_press.max(1) as u32,
            press_interval: observation.press_interval,
            holds_back:
                self.partner.as_ref().is_some_and(|partner| partner.is_waited_for(observation)),
            ..flyer.timing
        }))
    }

    /// What to search for now. `None` if the bot has no shape in flight.
    fn problem(&self, observation: &Observation, finisher: Option<Flyer>) -> Option<Problem> {
        let own = |side| {
            self.flyer(observation, side).map(|own| own.with_timing(own.timing.with_margin()))
        };
        let first_own = own(Side::Left).or_else(|| own(Side::Right))?;
        let previous_landings = PerSide::from_fn(|side| self.landing(side));
        let next = PerSide::from_fn(|side| {
            if self.seats[side] {
                observation.next(side, observation.press_interval + 1)
            } else {
                None
            }
        });
        if let Some(opening) = Opening::of(&observation.board, &observation.flyers) {
            let mut problem = opening.problem(first_own, observation.aim);
            problem.previous_landings = previous_landings;
            // The two shapes can span much of a narrow area, and leave the NEXT ones no good landing.
            if observation.board.pile().is_in_narrow_area() {
                problem.next = next;
            }
            return Some(problem);
        }
        let mut flyers = PerSide::default();
        for side in Side::BOTH {
            if self.seats[side] {
                flyers[side] = own(side);
            } else if let Some(person) = &observation.flyers[side] {
                flyers[side] = Some(person.with_timing(person.timing.unsteered()));
            }
        }
        Some(Problem {
            board: Arc::clone(&observation.board),
            aim: observation.aim,
            flyers,
            next,
            first: None,
            finisher,
            previous_landings,
        })
    }

    /// Finds a route to each of a new plan's landings.
    fn adopt(&mut self, plan: Plan, problem: &Problem, observation: &Observation) {
        self.plan = Some(plan);
        let mut board = Arc::clone(&problem.board);
        for side in [plan.first, plan.first.other()] {
            self.routes[side] = None;
            let Some(planned) = &problem.flyers[side] else { continue };
            let Some(landing) = plan.landings[side] else { continue };
            if let Some(mut flyer) = self.flyer(observation, side) {
                flyer.timing.deadline = planned.timing.deadline;
                self.routes[side] = Route::find(&board, &flyer, landing);
                // The shape flew on while the search ran, and may have passed its chance.
                if self.routes[side].is_none() {
                    self.is_stale = true;
                }
            }
            board = Arc::new(board.after(&planned.piece, landing).0);
        }
    }

    /// The press for the coming tick. Steering goes before speed, and the sides take turns.
    pub fn press(&mut self, observation: &Observation) -> Option<(Side, Steer)> {
        let first = self.last_offered.map_or(Side::Left, Side::other);
        let second = first.other();
        let (side, steer) =
            match (self.wanted_press(observation, first), self.wanted_press(observation, second)) {
                (Some(Steer::Accelerate), Some(steer)) if steer != Steer::Accelerate => {
                    (second, steer)
                }
                (Some(steer), _) => (first, steer),
                (None, Some(steer)) => (second, steer),
                (None, None) => return None,
            };
        self.last_offered = Some(side);
        Some((side, steer))
    }

    /// The press that a side would make in the coming tick, if the other side did not need it.
    fn wanted_press(&self, observation: &Observation, side: Side) -> Option<Steer> {
        let flyer = self.flyer(observation, side)?;
        if flyer.timing.next_press > 1 && !self.holds_key_down(&flyer) {
            return None;
        }
        if let Some(route) = &self.routes[side]
            && let Some(steer) = route.due(&flyer)
        {
            return Some(steer);
        }
        if self.wants_speed(observation, &flyer) { Some(Steer::Accelerate) } else { None }
    }

    /// Whether the bot accelerates in every tick, as a person does by holding the key. A sharing
    /// bot does, so that a shape that was held back still scores in full, and to keep up.
    fn holds_key_down(&self, flyer: &Flyer) -> bool {
        let Some(partner) = &self.partner else { return false };
        let Some(route) = &self.routes[flyer.piece.side] else { return false };
        route.is_straight() && (flyer.steps_to(route.landing().x) == 0 || partner.is_far_ahead())
    }

    fn wants_speed(&self, observation: &Observation, flyer: &Flyer) -> bool {
        let side = flyer.piece.side;
        if flyer.timing.speed == Timing::TOP_SPEED || self.is_stale || self.search.is_some() {
            return false;
        }
        if let Some(opening) = Opening::of(&observation.board, &observation.flyers) {
            let is_aimed = self.routes.iter().flat_map(|(_, route)| route).all(Route::is_straight);
            return is_aimed && opening.wants_speed(side, self.seats[side.other()]);
        }
        // A shape that will miss costs less if it stays slow.
        let Some(route) = &self.routes[side] else { return false };
        let faster = flyer.timing.faster();
        let steps = flyer.steps_to(route.landing().x);
        if flyer.timing.holds_back && steps > 0 {
            return false;
        }
        // A shape in its last column accelerates whatever the plan, since slow tiles score little.
        (steps == 0 || self.may_hurry(observation, side, faster.last_tick_at(steps - 1)))
            && route.is_in_time(flyer, faster.with_margin())
    }

    /// Whether the plan lets a side's shape be in its last column `ticks` from now.
    fn may_hurry(&self, observation: &Observation, side: Side, ticks: u32) -> bool {
        let Some(plan) = self.plan else { return true };
        if plan.first == side {
            return true;
        }
        // Behind the bot's own other shape, the second shape stays slow. It can then still reach
        // most landings when the bot plans again, which makes games far longer.
        if self.seats[plan.first] {
            return false;
        }
        // Behind a person's shape it only has to land later. If it stayed slow, a quick person might
        // land shape after shape ahead of it.
        let Some(person) = &observation.flyers[plan.first] else { return false };
        match plan.landings[plan.first] {
            Some(landing) => person.timing.last_tick_at(person.steps_to(landing.x)) < ticks,
            None => true,
        }
    }
}
