//! When a shape steps, and when its player can press. Tick 1 is the coming one.

use walris_core::{Shape, Speed};

/// The least time between presses that the bot expects of a person.
const PERSON_PRESS_MICROS: u32 = 200_000;

/// The timing of one shape and of the player who steers it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    /// The shape's speed, in steps a second.
    pub speed: u32,
    /// How far the shape is towards its next step, out of [`Shape::STEP`].
    pub progress: u32,
    pub tick_micros: u32,
    /// The first tick in which the player can press.
    pub next_press: u32,
    /// The ticks from one press to the next.
    pub press_interval: u32,
    /// The last tick in which the player may press. At 0, nobody steers.
    pub deadline: u32,
    /// Whether the player will leave the shape at this speed until its last column.
    pub holds_back: bool,
}

impl Timing {
    pub const TOP_SPEED: u32 = Speed::MAX.get() as u32;

    /// A shape that has just been launched, whose player can press in every tick.
    pub fn at_launch(speed: Speed, tick_micros: u32) -> Self {
        let speed = speed.get().into();
        Self {
            speed,
            progress: 0,
            tick_micros,
            next_press: 1,
            press_interval: 1,
            deadline: u32::MAX,
            holds_back: false,
        }
    }

    /// The last tick in which the shape is `steps` columns on. A press in that tick is in time.
    pub fn last_tick_at(&self, steps: u32) -> u32 {
        ((steps + 1) * Shape::STEP - self.progress).div_ceil(self.speed * self.tick_micros)
    }

    /// Estimates [`Self::last_tick_at`] for a shape that is steered and then fully accelerated.
    pub fn last_tick_if_accelerated(&self, steps: u32) -> u32 {
        const USUAL_MOVES: u32 = 5;
        if !self.is_steered() {
            return self.last_tick_at(steps);
        }
        if self.holds_back && steps > 0 {
            let at_top_speed = Self { speed: Self::TOP_SPEED, progress: 0, ..*self };
            return self.last_tick_at(steps - 1) + at_top_speed.last_tick_at(0);
        }
        let presses = USUAL_MOVES + (Self::TOP_SPEED - self.speed) / 2;
        let at_top_speed = Self { speed: Self::TOP_SPEED, ..*self }.last_tick_at(steps);
        self.last_tick_at(steps).min(self.next_press + presses * self.press_interval + at_top_speed)
    }

    /// How many presses can be made before the shape is more than `steps` columns on.
    pub fn presses_by(&self, steps: u32) -> u32 {
        let last = self.last_tick_at(steps).min(self.deadline);
        if last < self.next_press { 0 } else { (last - self.next_press) / self.press_interval + 1 }
    }

    /// Whether there is time for a press after each of these numbers of steps, in this order.
    pub fn allows(&self, presses: impl IntoIterator<Item = u32>) -> bool {
        let mut next_press = self.next_press;
        for steps in presses {
            let arrives = if steps == 0 { 1 } else { self.last_tick_at(steps - 1) + 1 };
            let tick = next_press.max(arrives);
            if tick > self.last_tick_at(steps) {
                return false;
            }
            next_press = tick + self.press_interval;
        }
        true
    }

    /// This timing with a spare tick for each press, in case the other side or a search takes one.
    pub fn with_margin(self) -> Self {
        Self { next_press: self.next_press + 1, press_interval: self.press_interval + 1, ..self }
    }

    /// The timing if the coming tick's press accelerates the shape.
    pub fn faster(self) -> Self {
        Self { speed: self.speed + 1, next_press: self.next_press + self.press_interval, ..self }
    }

    /// This timing with a person steering, who has only just seen the shape.
    pub fn of_a_person(self) -> Self {
        let press_interval = PERSON_PRESS_MICROS / self.tick_micros;
        Self { next_press: press_interval, press_interval, ..self }
    }

    /// This timing with nobody steering.
    pub fn unsteered(self) -> Self {
        Self { deadline: 0, ..self }
    }

    pub fn is_steered(&self) -> bool {
        self.deadline > 0
    }
}
