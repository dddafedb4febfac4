//! Where the shapes are heading, found by playing a copy of the game.

use crate::{Flight, Game, PerSide, Shape, Side, State};

/// What becomes of a shape if nobody presses anything more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there are two at most, and a box would allocate")]
pub enum Fate {
    /// It stops here.
    Lands(Shape),
    /// It flies out, at this cost.
    Misses(u32),
}

impl Game {
    /// Each shape's fate, allowing for the other shape and for those that follow it.
    ///
    /// `None` for a side with no shape, or if the game would end first.
    pub fn forecast(&self) -> PerSide<Option<Fate>> {
        let mut fates = PerSide::<Option<Fate>>::default();
        let is_open = |fates: &PerSide<Option<Fate>>, side| {
            self.shapes[side].is_some() && fates[side].is_none()
        };
        let mut copy = self.clone();
        while Side::BOTH.into_iter().any(|side| is_open(&fates, side)) {
            copy.launch();
            if copy.state == State::Over {
                break;
            }
            let flights = copy.collision();
            let mut is_eventful = flights != PerSide::<Flight>::default();
            for (side, flight) in flights.iter() {
                if is_open(&fates, side) {
                    let landing = copy.shapes[side].filter(|_| flight.collided);
                    fates[side] = landing.map(Fate::Lands).or(flight.missed.map(Fate::Misses));
                }
            }
            while copy.disintegrate().is_some() {}
            while copy.collapse().is_some() {
                is_eventful = true;
            }
            if !is_eventful {
                copy.coast();
            }
        }
        fates
    }

    /// After a tick in which nothing moved, nothing will until a step is due. Skips to that tick.
    fn coast(&mut self) {
        let tick = self.tick_micros;
        let pace = |shape: &Shape| u32::from(shape.speed.get()) * tick;
        let shapes = [&mut self.shapes.left, &mut self.shapes.right].map(Option::as_mut);
        let idle_ticks =
            shapes.iter().flatten().map(|shape| (Shape::STEP - 1 - shape.progress) / pace(shape));
        let ticks = idle_ticks.min().unwrap_or(0);
        for shape in shapes.into_iter().flatten() {
            shape.progress += ticks * pace(shape);
        }
        self.ticks += u64::from(ticks);
    }
}
