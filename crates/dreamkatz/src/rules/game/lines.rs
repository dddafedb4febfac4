//! Clearing lines, and what a moving pile does to the blocks.

use walris_core::Side;

use super::Game;
use crate::rules::{Event, Shift};

impl Game {
    /// Clears these rows, if any, and awards their score and mana. Then destroys any falling block
    /// that the pile has moved onto, by this clear or by an earlier shift.
    pub(super) fn clear(&mut self, rows: Vec<i32>, events: &mut Vec<Event>) {
        if !rows.is_empty() {
            let cells = self.pile.take_rows(&rows);
            let shifts = self.pile.drop_into(&rows);
            let count = rows.len() as u32;
            events.push(Event::Cleared { rows, cells });
            self.shift_pile(shifts, events);
            self.award(count, events);
        }
        for side in Side::BOTH {
            if self.block(side).is_some_and(|block| !self.pile.has_room(&block)) {
                self.destroy_block(side, events);
            }
        }
    }

    pub(super) fn shift_pile(&mut self, shifts: Vec<Shift>, events: &mut Vec<Event>) {
        if !shifts.is_empty() {
            self.pile.shift(&shifts);
            events.push(Event::Shifted(shifts));
        }
    }

    fn award(&mut self, lines: u32, events: &mut Vec<Event>) {
        let rises = self.rises();
        self.lines += u64::from(lines);
        self.mana = self.mana.saturating_add(lines * self.line_mana());
        if self.rises() > rises {
            events.push(Event::RateRose);
        }
    }
}
