//! How blocks appear and are steered, and the one place where a block changes.

use std::mem;

use walris_core::Side;

use super::Game;
use crate::rules::{Block, Change, Event, dealer};

impl Game {
    /// Deals to each player who has no block, and lets in the blocks whose place is free.
    pub(super) fn bring_in_blocks(&mut self, events: &mut Vec<Event>) {
        for side in Side::BOTH {
            let needs_one = self.block(side).is_none() && self.waiting_block(side).is_none();
            if needs_one && self.is_playing(side) {
                self.waiting.push((side, dealer::deal(&mut self.rng, self.options)));
            }
        }
        for (side, mut block) in mem::take(&mut self.waiting) {
            // A shape that overlaps the pile would wait for ever, so it becomes a flat bar. The top
            // row is clear of the pile while a game lasts, so a bar always has room.
            if !self.pile.has_room(&block) {
                block = dealer::bar(block.cells().len(), block.colour());
            }
            if self.fits(side, &block) {
                self.change(side, Change::Appeared, block, events);
            } else {
                self.waiting.push((side, block));
            }
        }
    }

    pub(super) fn slide(&mut self, side: Side, right: i32, events: &mut Vec<Event>) {
        let moved = self.block(side).map(|block| block.shifted(right, 0));
        self.steer(side, Change::Moved, moved, events);
    }

    pub(super) fn rotate(&mut self, side: Side, events: &mut Vec<Event>) {
        if self.options.rotation {
            let turned = self.block(side).and_then(|block| block.rotated());
            self.steer(side, Change::Rotated, turned, events);
        }
    }

    /// Moves a side's block to `to`, unless the game is frozen or the block does not fit there.
    fn steer(&mut self, side: Side, change: Change, to: Option<Block>, events: &mut Vec<Event>) {
        if let Some(block) = to
            && !self.is_frozen
            && self.fits(side, &block)
        {
            self.change(side, change, block, events);
        }
    }

    /// Whether a side's block could be here: inside, and clear of the pile and the other block.
    pub(super) fn fits(&self, side: Side, block: &Block) -> bool {
        self.pile.has_room(block) && !self.meets_other_block(side, block)
    }

    pub(super) fn meets_other_block(&self, side: Side, block: &Block) -> bool {
        self.block(side.other()).is_some_and(|other| other.overlaps(block))
    }

    pub(super) fn destroy_block(&mut self, side: Side, events: &mut Vec<Event>) {
        if let Some(block) = self.block(side) {
            self.change(side, Change::Destroyed, block, events);
        }
    }

    /// Applies a change to a side's block and reports it. Every change comes through here, so that
    /// each one has its event.
    pub(super) fn change(
        &mut self,
        side: Side,
        change: Change,
        block: Block,
        events: &mut Vec<Event>,
    ) {
        let player = &mut self.players[side];
        player.block = match change {
            Change::Landed | Change::Destroyed => None,
            _ => Some(block),
        };
        if matches!(change, Change::Appeared | Change::Fell | Change::Lifted) {
            player.ticks_in_row = 0;
        }
        events.push(Event::Block { side, change, block });
    }
}
