//! Passing many idle ticks at once.

use crate::{Game, Shape, Side};

impl Game {
    /// Plays up to `most` ticks with no input, stopping before the first in which anything but
    /// time and progress would change. Says how many it played. Call it only between ticks.
    pub(crate) fn coast(&mut self, most: u64) -> u64 {
        let tick_micros = self.tick_micros;
        let idle = self.idle_ticks(Side::Left).min(self.idle_ticks(Side::Right));
        let mut ticks = most.min(idle.into());
        // Once a stage's time is up, its shapes in flight fly on.
        if let Some(time_left) = self.time_left()
            && (self.setup.stage().is_none() || !time_left.is_zero())
        {
            ticks = ticks.min((time_left.as_micros() as u64).div_ceil(tick_micros.into()));
        }
        for side in Side::BOTH {
            if let Some(shape) = &mut self.shapes[side] {
                shape.progress += ticks as u32 * progress_per_tick(shape, tick_micros);
            }
        }
        self.ticks += ticks;
        ticks
    }

    /// For how many ticks a side neither steps nor launches, if the other does neither.
    fn idle_ticks(&self, side: Side) -> u32 {
        match self.shape(side) {
            Some(shape) => {
                (Shape::STEP - 1 - shape.progress) / progress_per_tick(shape, self.tick_micros)
            }
            None if !self.may_launch(side) => u32::MAX,
            None => {
                let launch = self.next_launch(side);
                let waits = self.must_wait(&launch) && !launch.lies_on_tile(&self.area);
                if waits { u32::MAX } else { 0 }
            }
        }
    }
}

/// The progress that a shape makes in one tick.
fn progress_per_tick(shape: &Shape, tick_micros: u32) -> u32 {
    u32::from(shape.speed.get()) * tick_micros
}
