//! When a shape steps, and when its player can press. Tick 1 is the coming one.

use walris_core::{Shape, Speed};

/// The timing of one shape and of the hand that steers it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub speed: u32,
    pub progress: u32,
    pub tick_micros: u32,
    /// The first tick in which the hand can press.
    pub ready: u32,
    /// The ticks from one press to the next.
    pub gap: u32,
    /// The last tick in which the hand may press. At 0, nobody steers.
    pub deadline: u32,
}

impl Clock {
    pub const TOP_SPEED: u32 = Speed::MAX.get() as u32;

    /// A shape that has just been launched, under a hand that can press in every tick.
    pub fn at_launch(speed: Speed, tick_micros: u32) -> Self {
        let speed = speed.get().into();
        Self { speed, progress: 0, tick_micros, ready: 1, gap: 1, deadline: u32::MAX }
    }

    /// The last tick in which the shape is `steps` columns on. A press in that tick is in time.
    pub fn leaves(&self, steps: u32) -> u32 {
        ((steps + 1) * Shape::STEP - self.progress).div_ceil(self.speed * self.tick_micros)
    }

    /// About when it would leave there if it were steered and then accelerated in full.
    pub fn leaves_in_a_hurry(&self, steps: u32) -> u32 {
        const USUAL_MOVES: u32 = 5;
        if !self.is_steered() {
            return self.leaves(steps);
        }
        let presses = USUAL_MOVES + (Self::TOP_SPEED - self.speed) / 2;
        let at_top_speed = Self { speed: Self::TOP_SPEED, ..*self }.leaves(steps);
        self.leaves(steps).min(self.ready + presses * self.gap + at_top_speed)
    }

    /// How many presses can be made before the shape is more than `steps` columns on.
    pub fn presses_by(&self, steps: u32) -> u32 {
        let last = self.leaves(steps).min(self.deadline);
        last.checked_sub(self.ready).map_or(0, |ticks| ticks / self.gap + 1)
    }

    /// Whether there is time for a press after each of these numbers of steps, in this order.
    pub fn allows(&self, presses: impl IntoIterator<Item = u32>) -> bool {
        let mut ready = self.ready;
        presses.into_iter().all(|steps| {
            let arrives = steps.checked_sub(1).map_or(1, |before| self.leaves(before) + 1);
            let tick = ready.max(arrives);
            ready = tick + self.gap;
            tick <= self.leaves(steps)
        })
    }

    /// With time to spare for a tick that goes to the other side, or to thought.
    pub fn careful(self) -> Self {
        Self { ready: self.ready + 1, gap: self.gap + 1, ..self }
    }

    /// After accelerating in the coming tick.
    pub fn faster(self) -> Self {
        Self { speed: self.speed + 1, ready: self.ready + self.gap, ..self }
    }

    /// With nobody steering.
    pub fn idle(self) -> Self {
        Self { deadline: 0, ..self }
    }

    pub fn is_steered(&self) -> bool {
        self.deadline > 0
    }
}
