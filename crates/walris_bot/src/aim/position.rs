//! What an aim is judged by: a position, and what was gained on the way to it.

use walris_core::{Area, Side, Wall};

use crate::weights::Pile;

/// The walls, fish and points that one or more landings have earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gain {
    pub walls: u32,
    pub fish: u32,
    /// The walls' points, before anything that Duet adds.
    pub points: u32,
    /// Duet's bonus points, counted in walls: 1 for a shared wall that goes alone.
    pub duet_bonus: u32,
}

/// The tiles after a landing. To save copying the area, the new tiles may be in `pile` only.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub pile: Pile<'a>,
    /// The area before that landing, which knows the fish and who built each tile.
    pub area: &'a Area,
    /// Whose landing it is.
    pub side: Side,
}

impl Gain {
    /// The gain of walls that go in one tick.
    pub fn of(walls: impl Iterator<Item = Wall>) -> Self {
        let mut gain = Self::default();
        let mut worth = 0;
        for wall in walls {
            gain.walls += 1;
            gain.fish += wall.fish().count() as u32;
            gain.points += wall.points;
            worth += if wall.is_shared { walris_core::Teamwork::SHARED_FACTOR } else { 1 };
        }
        gain.duet_bonus = worth * gain.walls - gain.walls;
        gain
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            walls: self.walls + other.walls,
            fish: self.fish + other.fish,
            points: self.points + other.points,
            duet_bonus: self.duet_bonus + other.duet_bonus,
        }
    }
}
