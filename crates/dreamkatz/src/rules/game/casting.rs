//! Spells. Each is first planned, which changes nothing, so that asking and casting always agree.

use walris_core::{Cell, Side};

use super::Game;
use crate::rules::{Block, CastError, Change, Event, HEIGHT, Shift, Spell};

/// What casting a spell now would do.
enum Plan {
    /// The end of a Freeze, which is free.
    Thaw,
    /// A paid effect, and the cells that it touches.
    Cast(Effect, Vec<Cell>),
}

enum Effect {
    Freeze,
    Block(Change, Block),
    CutLine(i32),
    CutUpperHalf,
    Compress(Vec<Shift>),
}

impl Game {
    /// Whether a side can cast a spell now. While Freeze is in effect, casting it again is free.
    ///
    /// # Errors
    ///
    /// The reason why casting the spell would be refused.
    pub fn can_cast(&self, side: Side, spell: Spell) -> Result<(), CastError> {
        self.plan(side, spell)?;
        Ok(())
    }

    pub(super) fn cast(&mut self, side: Side, spell: Spell, events: &mut Vec<Event>) {
        match self.plan(side, spell) {
            Err(why) => events.push(Event::Refused { side, spell, why }),
            Ok(Plan::Thaw) => {
                self.is_frozen = false;
                events.push(Event::Thawed(side));
            }
            Ok(Plan::Cast(effect, cells)) => {
                self.mana -= spell.cost();
                events.push(Event::Cast { side, spell, cells });
                self.carry_out(side, effect, events);
            }
        }
    }

    fn plan(&self, side: Side, spell: Spell) -> Result<Plan, CastError> {
        if self.is_frozen && spell != Spell::Freeze {
            return Err(CastError::Frozen);
        }
        if !self.is_frozen && self.mana < spell.cost() {
            return Err(CastError::TooLittleMana);
        }
        if !self.is_playing(side) {
            return Err(CastError::Invalid);
        }
        if self.is_frozen {
            return Ok(Plan::Thaw);
        }
        let (effect, cells) = self.effect(side, spell).ok_or(CastError::Invalid)?;
        Ok(Plan::Cast(effect, cells))
    }

    /// A spell's effect and the cells that it touches, unless it is invalid.
    fn effect(&self, side: Side, spell: Spell) -> Option<(Effect, Vec<Cell>)> {
        let block = self.block(side);
        let whole = |change, block: Block| (Effect::Block(change, block), block.cells().to_vec());
        let resize = |(end, bar)| (Effect::Block(Change::Resized, bar), vec![end]);
        let pile = self.pile.cells().map(|(cell, _)| cell);
        match spell {
            Spell::Freeze => {
                let blocks = self.players.iter().filter_map(|(_, player)| player.block.as_ref());
                Some((Effect::Freeze, blocks.flat_map(Block::cells).copied().collect()))
            }
            Spell::NewBlock => Some(whole(Change::Destroyed, block?)),
            Spell::MoveUp => {
                let lifted = block?.shifted(0, -1);
                if self.fits(side, &lifted) { Some(whole(Change::Lifted, lifted)) } else { None }
            }
            Spell::ShortenBlock => block?.shortened().map(resize),
            Spell::LengthenBlock => {
                block?.lengthened().find(|(_, bar)| self.fits(side, bar)).map(resize)
            }
            Spell::CutLine => {
                let y = self.pile.bottom_row()?;
                Some((Effect::CutLine(y), pile.filter(|cell| cell.y == y).collect()))
            }
            Spell::CutUpperHalf => {
                let cells: Vec<_> = pile.filter(|cell| cell.y < HEIGHT / 2).collect();
                if cells.is_empty() { None } else { Some((Effect::CutUpperHalf, cells)) }
            }
            Spell::VerticalCompress => self.compress(self.pile.vertical_compress()),
            Spell::HorizontalCompress => self.compress(self.pile.horizontal_compress()),
        }
    }

    /// The effect of either compress spell, which is invalid with no pile.
    fn compress(&self, shifts: Vec<Shift>) -> Option<(Effect, Vec<Cell>)> {
        if self.pile.height() == 0 {
            return None;
        }
        let cells = shifts.iter().map(|shift| shift.to).collect();
        Some((Effect::Compress(shifts), cells))
    }

    fn carry_out(&mut self, side: Side, effect: Effect, events: &mut Vec<Event>) {
        match effect {
            Effect::Freeze => self.is_frozen = true,
            Effect::Block(change, block) => self.change(side, change, block, events),
            Effect::CutLine(y) => {
                self.destroy_block(side, events);
                self.clear(vec![y], events);
            }
            Effect::CutUpperHalf => {
                self.destroy_block(side, events);
                events.push(Event::Cut(self.pile.take_rows(&Vec::from_iter(0..HEIGHT / 2))));
            }
            Effect::Compress(shifts) => {
                self.shift_pile(shifts, events);
                self.clear(self.pile.full_rows(), events);
            }
        }
    }
}
