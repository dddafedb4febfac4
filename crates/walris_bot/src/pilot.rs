//! Steers the bot's own shapes.

use std::sync::Arc;

use walris_core::{PerSide, Side, Steer};

use crate::Weights;
use crate::budget::Budget;
use crate::clock::Clock;
use crate::opening::Opening;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::route::Route;
use crate::search::{Plan, Scene, Search};
use crate::sight::Sight;

/// The plans for the bot's seats, and the presses that carry them out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pilot {
    seats: PerSide<bool>,
    search: Option<Search>,
    /// Whether something has happened that the routes, or the search, know nothing of.
    is_stale: bool,
    routes: PerSide<Option<Route>>,
    /// The plan that the routes come from.
    plan: Option<Plan>,
    /// The tick of each side's last press that was seen to act, or of its launch.
    pressed_at: PerSide<u64>,
    last_offered: Option<Side>,
}

impl Pilot {
    pub fn new(seats: PerSide<bool>) -> Self {
        Self { seats, ..Self::default() }
    }

    pub fn seats(&self) -> PerSide<bool> {
        self.seats
    }

    pub fn landing(&self, side: Side) -> Option<Pose> {
        self.routes[side].as_ref().map(Route::landing)
    }

    /// Takes in what has happened, and thinks on.
    pub fn think(&mut self, sight: &Sight, weights: &Weights, budget: &mut Budget) {
        self.follow(sight);
        if self.is_stale && self.search.is_none() && !sight.awaits_launch {
            self.is_stale = false;
            self.search = self.scene(sight).and_then(Search::new);
        }
        if let Some(plan) = self.search.as_mut().and_then(|search| search.run(weights, budget))
            && let Some(search) = self.search.take()
        {
            self.adopt(plan, search.scene(), sight);
        }
    }

    fn follow(&mut self, sight: &Sight) {
        if sight.has_new_tiles || sight.is_new.left || sight.is_new.right {
            (self.is_stale, self.search) = (true, None);
        }
        for side in Side::BOTH {
            if sight.is_new[side] || sight.was_steered[side] {
                self.pressed_at[side] = sight.tick;
                // A search is left to finish, or a busy person would keep it from ever doing so.
                self.is_stale |= !self.seats[side];
            }
            if let Some(route) = self.routes[side].take().filter(|_| !sight.is_new[side]) {
                self.routes[side] =
                    self.flyer(sight, side).and_then(|flyer| route.followed(&flyer));
                self.is_stale |= self.routes[side].is_none();
            }
        }
    }

    /// One of the bot's shapes, with its hand.
    fn flyer(&self, sight: &Sight, side: Side) -> Option<Flyer> {
        let flyer = sight.flyers[side].as_ref().filter(|_| self.seats[side])?;
        let ready = (self.pressed_at[side] + u64::from(sight.gap)).saturating_sub(sight.tick);
        Some(flyer.with_clock(Clock { ready: ready.max(1) as u32, gap: sight.gap, ..flyer.clock }))
    }

    fn scene(&self, sight: &Sight) -> Option<Scene> {
        let own = |side| self.flyer(sight, side).map(|own| own.with_clock(own.clock.careful()));
        let any = own(Side::Left).or_else(|| own(Side::Right))?;
        let habits = PerSide::from_fn(|side| self.landing(side));
        if let Some(opening) = Opening::of(&sight.board, &sight.flyers) {
            return Some(Scene { habits, ..opening.scene(any) });
        }
        let theirs =
            |side| sight.flyers[side].as_ref().map(|f: &Flyer| f.with_clock(f.clock.idle()));
        Some(Scene {
            board: Arc::clone(&sight.board),
            flyers: PerSide::from_fn(|side| own(side).or_else(|| theirs(side))),
            next: PerSide::from_fn(|side| {
                self.seats[side].then(|| sight.next(side, sight.gap + 1))
            }),
            first: None,
            habits,
        })
    }

    fn adopt(&mut self, plan: Plan, scene: &Scene, sight: &Sight) {
        self.plan = Some(plan);
        let mut board = Arc::clone(&scene.board);
        for side in [plan.first, plan.first.other()] {
            self.routes[side] = None;
            let Some((planned, landing)) = scene.flyers[side].as_ref().zip(plan.landings[side])
            else {
                continue;
            };
            if let Some(mut flyer) = self.flyer(sight, side) {
                flyer.clock.deadline = planned.clock.deadline;
                self.routes[side] = Route::find(&board, &flyer, landing);
                // The shape has flown on while the search ran.
                self.is_stale |= self.routes[side].is_none();
            }
            board = Arc::new(board.after(&planned.piece, landing).0);
        }
    }

    /// The press for the coming tick. Steering goes before speed, and the sides take turns.
    pub fn press(&mut self, sight: &Sight) -> Option<(Side, Steer)> {
        let first = self.last_offered.map_or(Side::Left, Side::other);
        let wishes = [first, first.other()].map(|side| Some((side, self.wish(sight, side)?)));
        let press = wishes.into_iter().flatten().min_by_key(|wish| wish.1 == Steer::Accelerate)?;
        self.last_offered = Some(press.0);
        Some(press)
    }

    fn wish(&self, sight: &Sight, side: Side) -> Option<Steer> {
        let flyer = self.flyer(sight, side).filter(|flyer| flyer.clock.ready == 1)?;
        let due = self.routes[side].as_ref().and_then(|route| route.due(&flyer));
        due.or_else(|| self.wants_speed(sight, &flyer).then_some(Steer::Accelerate))
    }

    fn wants_speed(&self, sight: &Sight, flyer: &Flyer) -> bool {
        let side = flyer.piece.side;
        if flyer.clock.speed == Clock::TOP_SPEED || self.is_stale || self.search.is_some() {
            return false;
        }
        if let Some(opening) = Opening::of(&sight.board, &sight.flyers) {
            let is_aimed = self.routes.iter().flat_map(|(_, route)| route).all(Route::is_straight);
            return is_aimed && opening.wants_speed(side, self.seats[side.other()]);
        }
        // A shape that will miss costs less if it stays slow.
        let Some(route) = &self.routes[side] else { return false };
        let (faster, steps) = (flyer.clock.faster(), flyer.steps_to(route.landing().x));
        // In its last column it goes whatever the plan, or its tiles would score little.
        (steps == 0 || self.may_hurry(sight, side, faster.leaves(steps - 1)))
            && route.is_in_time(flyer, faster.careful())
    }

    /// Whether the plan lets a side's shape be in its last column so many ticks from now.
    fn may_hurry(&self, sight: &Sight, side: Side, ticks: u32) -> bool {
        let Some(plan) = self.plan.filter(|plan| plan.first != side) else { return true };
        // A shape that waits for the bot's other one keeps its choices, which makes games far
        // longer. One that waited for a quick person might never get its turn.
        let person = sight.flyers[plan.first].as_ref().filter(|_| !self.seats[plan.first]);
        person.is_some_and(|person| {
            let landing = plan.landings[plan.first];
            landing.is_none_or(|landing| person.clock.leaves(person.steps_to(landing.x)) < ticks)
        })
    }
}
