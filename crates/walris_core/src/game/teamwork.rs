//! What the two sides do together, and what Duet pays for it.

use crate::{Game, Mode, Shape, Side, Teamwork, Wall};

impl Game {
    /// What the two sides have done together so far.
    pub fn teamwork(&self) -> Teamwork {
        self.teamwork
    }

    pub(super) fn count_catch(&mut self) {
        self.teamwork.catches += 1;
        self.raise_meter();
    }

    /// Counts a wall that is one of `at_once` in its tick, and says what it scores.
    pub(super) fn count_wall(&mut self, wall: Wall, at_once: u32) -> u32 {
        self.teamwork.most_walls_at_once = self.teamwork.most_walls_at_once.max(at_once);
        if wall.is_shared {
            self.teamwork.shared_walls += 1;
            self.raise_meter();
        }
        if self.setup.mode() != Mode::Duet {
            return wall.points;
        }
        let alone =
            if wall.is_shared { wall.points * Teamwork::SHARED_FACTOR } else { wall.points };
        let score = alone * at_once;
        self.teamwork.shared_bonus += i64::from(alone - wall.points);
        self.teamwork.multiple_bonus += i64::from(score - alone);
        score
    }

    fn raise_meter(&mut self) {
        if self.setup.mode() == Mode::Duet && self.teamwork.meter < Teamwork::FULL_METER {
            self.teamwork.meter += 1;
        }
    }

    /// Spends a full meter to clear the columns at a blocked launch's edge. Says whether it could.
    pub(super) fn rescue(&mut self, launch: &Shape) -> bool {
        if self.teamwork.meter < Teamwork::FULL_METER {
            return false;
        }
        self.teamwork.meter = 0;
        self.teamwork.rescues += 1;
        let width = self.area.width();
        let count = (width / 3).max(launch.pattern().width());
        self.area.clear(match launch.side() {
            Side::Left => 0..count,
            Side::Right => width - count..width,
        });
        true
    }
}
