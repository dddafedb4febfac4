//! The five phases of a played tick. None of them allocates.

use std::time::Duration;

use crate::{Ending, Function, Game, PerSide, Shape, Side, State, Steer, Wall};

/// What became of a side's attempt to launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Launch {
    /// The side has a new shape.
    Launched,
    /// The other shape is too near. The same pattern is tried in the next tick.
    Waiting,
    /// The pattern lies on a tile, so the game is over.
    Blocked,
    /// The pattern lay on a tile, and a full meter has cleared that edge. It launches in the next tick.
    Rescued,
}

/// A steering function that met a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Steered {
    /// Whose shape.
    pub side: Side,
    /// What was asked of it.
    pub steer: Steer,
    /// The result would not fit, or the shape was at top speed, so nothing changed.
    pub ignored: bool,
}

/// What happened to a side's shape in the collision phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// It moved one column forward.
    pub stepped: bool,
    /// It hit something or was hit, and is about to become tiles.
    pub collided: bool,
    /// It crossed the whole area and left play, at this cost in points.
    pub missed: Option<u32>,
}

/// The removal of one wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collapse {
    /// The wall.
    pub wall: Wall,
    /// Whose shapes the sliding tiles pushed along.
    pub pushed: PerSide<bool>,
    /// What the wall added to the score. Only in Duet can that be more than its points.
    pub score: u32,
    /// How many walls this tick removes, this one included.
    #[doc(hidden)]
    pub at_once: u32,
}

impl Game {
    /// Runs the five phases in order. The game must be running.
    pub(crate) fn play_tick(&mut self, function: Option<Function>) {
        self.launch();
        if self.state == State::Over {
            return;
        }
        if let Some(Function::Steer(side, steer)) = function {
            self.steer(side, steer);
        }
        self.collision();
        while self.disintegrate().is_some() {}
        while self.collapse().is_some() {}
    }

    pub(crate) fn launch(&mut self) -> PerSide<Option<Launch>> {
        if self.setup.time_limit().is_some() && self.time_left() == Some(Duration::ZERO) {
            self.end(Ending::OutOfTime);
            return PerSide::default();
        }
        let may_launch = PerSide::from_fn(|side| self.may_launch(side));
        self.ticks += 1;
        PerSide::from_fn(|side| {
            if self.shapes[side].is_some() || !may_launch[side] || self.state == State::Over {
                return None;
            }
            Some(self.try_launch(side))
        })
    }

    fn try_launch(&mut self, side: Side) -> Launch {
        let shape = self.next_launch(side);
        if shape.lies_on_tile(&self.area) {
            if self.rescue(&shape) {
                return Launch::Rescued;
            }
            self.end(Ending::Blocked(side));
            return Launch::Blocked;
        }
        if self.must_wait(&shape) {
            return Launch::Waiting;
        }
        self.shapes[side] = Some(shape);
        self.launches[side] += 1;
        self.dealers[side].advance(&self.setup);
        Launch::Launched
    }

    /// Whether a launch must wait because the other side's shape is near. Without the wait, a
    /// crossing shape could hit it at the edge, and so end a game on an empty area.
    pub(super) fn must_wait(&self, launch: &Shape) -> bool {
        let is_near = |other: &Shape| other.room_ahead(&self.area) < self.area.width() / 3;
        self.shape(launch.side().other())
            .is_some_and(|other| is_near(other) || launch.lies_on(other))
    }

    pub(crate) fn steer(&mut self, side: Side, steer: Steer) -> Option<Steered> {
        let mut shape = self.shapes[side]?;
        let steered = match steer {
            Steer::Up => self.first_fit(shape, &[-1]),
            Steer::Down => self.first_fit(shape, &[1]),
            Steer::Rotate => self.kick(shape.turned(shape.pattern().rotated(), &self.area)),
            Steer::Flip => self.kick(shape.turned(shape.pattern().flipped(), &self.area)),
            Steer::Accelerate => {
                let is_faster = shape.speed.raise();
                if is_faster { Some(shape) } else { None }
            }
        };
        if steered.is_some() {
            self.shapes[side] = steered;
        }
        Some(Steered { side, steer, ignored: steered.is_none() })
    }

    /// Finds room for a turned shape: where it is, or else one row up, or else one row down.
    fn kick(&self, turned: Option<Shape>) -> Option<Shape> {
        self.first_fit(turned?, &[0, -1, 1])
    }

    /// The shape moved down by the first of `rows_down` at which it is inside and lies on nothing.
    fn first_fit(&self, shape: Shape, rows_down: &[i32]) -> Option<Shape> {
        rows_down.iter().map(|&dy| shape.shifted(0, dy)).find(|shape| {
            shape.is_inside_rows(&self.area)
                && !shape.lies_on_tile(&self.area)
                && !self.shape(shape.side().other()).is_some_and(|other| shape.lies_on(other))
        })
    }

    pub(crate) fn collision(&mut self) -> PerSide<Flight> {
        let stepped = PerSide::from_fn(|side| self.fly(side));
        PerSide::from_fn(|side| {
            let Some(shape) = &self.shapes[side] else { return Flight::default() };
            let collided = shape.collided;
            let mut missed = None;
            if !collided && shape.has_crossed(&self.area) {
                let cost = shape.miss_cost();
                missed = Some(cost);
                self.add_to_score(-i64::from(cost));
                self.tallies[side].misses += 1;
                self.shapes[side] = None;
            }
            Flight { stepped: stepped[side], collided, missed }
        })
    }

    /// Adds a tick's progress and takes a step if one is due and free. Says whether it stepped.
    fn fly(&mut self, side: Side) -> bool {
        let PerSide { left, right } = &mut self.shapes;
        let (shape, other) = if side == Side::Left { (left, right) } else { (right, left) };
        let Some(shape) = shape else { return false };
        if shape.collided {
            return false;
        }
        shape.progress += u32::from(shape.speed.get()) * self.tick_micros;
        if shape.progress < Shape::STEP {
            return false;
        }
        shape.progress -= Shape::STEP;

        let dx = side.forward();
        shape.collided = shape.meets(dx, |x| self.area.column(x));
        if let Some(other) = other
            && shape.meets(dx, |x| other.column(x))
        {
            shape.collided = true;
            other.collided = true;
            self.count_catch();
            return false;
        }
        if !shape.collided {
            shape.shift(dx, 0);
        }
        !shape.collided
    }

    /// Turns the first collided shape into tiles and returns it.
    pub(crate) fn disintegrate(&mut self) -> Option<Shape> {
        let has_collided = |&side: &Side| self.shape(side).is_some_and(|shape| shape.collided);
        let side = Side::BOTH.into_iter().find(has_collided)?;
        let shape = self.shapes[side].take()?;
        let tally = &mut self.tallies[side];
        for cell in shape.cells() {
            if self.area.contains(cell) {
                self.area.build(cell, shape.speed, side);
                tally.tiles += 1;
                tally.speed_sum += u64::from(shape.speed.get());
                if self.area.gaps(cell.x) == 0 {
                    tally.walls += 1;
                }
            }
        }
        Some(shape)
    }

    /// Removes the next wall. When there is none left, it ends the tick by judging a stage.
    pub(crate) fn collapse(&mut self) -> Option<Collapse> {
        if self.walls_at_once == 0 {
            self.walls_at_once = self.area.wall_count();
        }
        let at_once = self.walls_at_once;
        let Some(wall) = self.area.remove_wall() else {
            self.walls_at_once = 0;
            self.judge_stage();
            return None;
        };
        let score = self.count_wall(wall, at_once);
        self.add_to_score(score.into());
        self.fish_freed += wall.fish().count() as u32;
        if self.walls_to_next_rise() == Some(1) {
            self.launch_speed.raise();
        }
        self.walls += 1;
        let mut pushed = PerSide::<bool>::default();
        for side in Side::BOTH {
            if let Some(shape) = &mut self.shapes[side]
                && shape.lies_on_tile(&self.area)
            {
                shape.shift(wall.slid.forward(), 0);
                pushed[side] = true;
                self.teamwork.pushes += 1;
            }
        }
        Some(Collapse { wall, pushed, score, at_once })
    }
}
