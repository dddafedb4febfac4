//! Where the shapes are heading, found by playing a copy of the game.

use crate::{Game, PerSide, Shape, Side, State};

/// What becomes of a shape if nobody presses anything more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there are two at most, and a box would allocate")]
#[non_exhaustive]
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
        let is_undecided = |fates: &PerSide<Option<Fate>>, side| {
            self.shapes[side].is_some() && fates[side].is_none()
        };
        let mut copy = self.clone();
        while copy.state != State::Over
            && Side::BOTH.into_iter().any(|side| is_undecided(&fates, side))
        {
            copy.launch();
            if copy.state == State::Over {
                break;
            }
            for (side, flight) in copy.collision().iter() {
                if !is_undecided(&fates, side) {
                    continue;
                }
                if flight.collided {
                    fates[side] = copy.shapes[side].map(Fate::Lands);
                } else if let Some(cost) = flight.missed {
                    fates[side] = Some(Fate::Misses(cost));
                }
            }
            while copy.disintegrate().is_some() {}
            while copy.collapse().is_some() {}
            copy.coast(u64::MAX);
        }
        fates
    }
}
