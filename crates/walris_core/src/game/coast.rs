//! Passing many idle ticks at once.

use crate::{Game, Shape, Side};

impl Game {
    /// Plays up to `most` ticks with no input, stopping before the first in which anything but
    /// time and progress would change. Says how many it played. Call it only between ticks.
    pub(crate) fn coast(&mut self, most: u64) -> u64 {
        let tick = self.tick_micros;
        let in_time = self.time_left().map(|left| (left.as_micros() as u64).div_ceil(tick.into()));
        let idle = self.idle_ticks(Side::Left).min(self.idle_ticks(Side::Right));
        let ticks = most.min(idle.into()).min(in_time.unwrap_or(u64::MAX));
        for shape in [&mut self.shapes.left, &mut self.shapes.right].into_iter().flatten() {
            shape.progress += ticks as u32 * pace(shape, tick);
        }
        self.ticks += ticks;
        ticks
    }

    /// How long a side does nothing, if the other does nothing either.
    fn idle_ticks(&self, side: Side) -> u32 {
        match self.shape(side) {
            Some(shape) => (Shape::STEP - 1 - shape.progress) / pace(shape, self.tick_micros),
            None => {
                let launch = self.next_launch(side);
                let waits = self.must_wait(&launch) && !launch.lies_on_tile(&self.area);
                if waits { u32::MAX } else { 0 }
            }
        }
    }
}

/// The progress that a shape makes in one tick.
fn pace(shape: &Shape, tick_micros: u32) -> u32 {
    u32::from(shape.speed.get()) * tick_micros
}
