//! When blocks fall, and how they settle.

use std::time::Duration;

use walris_core::Side;
use walris_session::TICK;

use super::Game;
use crate::rules::{Block, Change, Event, HEIGHT};

/// Two rows a second.
const TICKS_PER_ROW: u32 = 50;
/// Twenty rows a second, which is twice the highest rising rate.
const FAST_TICKS_PER_ROW: u32 = 5;
const LINES_PER_RISE: u64 = 10;
const TICKS_OFF_PER_RISE: u32 = 4;
const MAX_RISES: u32 = 10;

impl Game {
    /// The time that a block takes to fall one row, unless it falls fast.
    pub fn time_per_row(&self) -> Duration {
        TICK * self.ticks_per_row()
    }

    /// How often the fall rate has risen, from 0 to 10.
    pub fn rises(&self) -> u32 {
        let earned = if self.options.rising_rate { self.lines / LINES_PER_RISE } else { 0 };
        earned.min(MAX_RISES.into()) as u32
    }

    /// The lines until the fall rate rises, or `None` if it will not rise again.
    pub fn lines_to_next_rise(&self) -> Option<u64> {
        if !self.options.rising_rate || self.rises() == MAX_RISES {
            return None;
        }
        Some(LINES_PER_RISE - self.lines % LINES_PER_RISE)
    }

    /// Where a side's block would settle on the pile as it is now. The other block does not count.
    pub fn landing(&self, side: Side) -> Option<Block> {
        let mut block = self.block(side)?;
        while let Some(lower) = self.lowered(&block) {
            block = lower;
        }
        Some(block)
    }

    /// Counts one tick towards each block's next fall.
    pub(super) fn pass_time(&mut self) {
        for side in Side::BOTH {
            if !self.is_frozen && self.block(side).is_some() {
                self.players[side].ticks_in_row += 1;
            }
        }
    }

    /// Lowers or settles each block that is due.
    pub(super) fn fall(&mut self, events: &mut Vec<Event>) {
        // The lower block goes first, so that the one on top of it can follow.
        let first = if self.is_held_up(Side::Left) { Side::Right } else { Side::Left };
        for side in [first, first.other()] {
            if self.is_due(side)
                && let Some(block) = self.block(side)
            {
                self.players[side].ticks_in_row = 0;
                match self.lowered(&block) {
                    None => self.settle(side, block, events),
                    Some(_) if self.is_held_up(side) => self.fall_if_hooked(events),
                    Some(lower) => self.change(side, Change::Fell, lower, events),
                }
            }
        }
    }

    /// Lowers both blocks together if each holds the other up, since they would hang for ever.
    fn fall_if_hooked(&mut self, events: &mut Vec<Event>) {
        if !self.is_held_up(Side::Left) || !self.is_held_up(Side::Right) {
            return;
        }
        let lower = |side| self.lowered(&self.block(side)?);
        if let [Some(left), Some(right)] = Side::BOTH.map(lower) {
            self.change(Side::Left, Change::Fell, left, events);
            self.change(Side::Right, Change::Fell, right, events);
        }
    }

    fn settle(&mut self, side: Side, block: Block, events: &mut Vec<Event>) {
        for &cell in block.cells() {
            self.pile.put(cell, block.colour());
        }
        self.change(side, Change::Landed, block, events);
        self.clear(self.pile.full_rows(), events);
        if self.pile.height() == HEIGHT {
            self.is_over = true;
            self.waiting.clear();
            events.push(Event::Over);
        }
    }

    /// Whether it is time for a side's block to fall a row.
    fn is_due(&self, side: Side) -> bool {
        let player = &self.players[side];
        let ticks = if player.is_falling_fast { FAST_TICKS_PER_ROW } else { self.ticks_per_row() };
        !self.is_frozen && !self.is_over && player.ticks_in_row >= ticks
    }

    /// Whether the other block is directly under this side's.
    fn is_held_up(&self, side: Side) -> bool {
        self.block(side).is_some_and(|block| self.meets_other_block(side, &block.shifted(0, 1)))
    }

    /// The block one row down, unless the floor or the pile is directly under it.
    fn lowered(&self, block: &Block) -> Option<Block> {
        let lower = block.shifted(0, 1);
        self.pile.has_room(&lower).then_some(lower)
    }

    fn ticks_per_row(&self) -> u32 {
        TICKS_PER_ROW - TICKS_OFF_PER_RISE * self.rises()
    }
}
