//! Spells. Each is first planned, which changes nothing, so that asking and casting always agree.

use walris_core::{Cell, Side};

use super::Game;
use crate::rules::{Block, Change, Event, HEIGHT, Refusal, Shift, Spell};

/// What casting a spell now would do.
enum Plan {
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
    /// Whether a side can cast a spell now. While Freeze holds, casting it again is free.
    ///
    /// # Errors
    ///
    /// The reason that casting it would be refused for.
    pub fn can_cast(&self, side: Side, spell: Spell) -> Result<(), Refusal> {
        self.plan(side, spell).map(drop)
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

    fn plan(&self, side: Side, spell: Spell) -> Result<Plan, Refusal> {
        let plan = match spell {
            Spell::Freeze if self.is_frozen => Some(Plan::Thaw),
            _ if self.is_frozen => return Err(Refusal::Frozen),
            _ if self.mana < spell.cost() => return Err(Refusal::TooLittleMana),
            _ => self.effect(side, spell).map(|(effect, cells)| Plan::Cast(effect, cells)),
        };
        plan.filter(|_| self.is_playing(side)).ok_or(Refusal::Invalid)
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
                self.fits(side, &lifted).then(|| whole(Change::Lifted, lifted))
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
                (!cells.is_empty()).then_some((Effect::CutUpperHalf, cells))
            }
            Spell::VerticalCompress => self.compress(self.pile.vertical_compress()),
            Spell::HorizontalCompress => self.compress(self.pile.horizontal_compress()),
        }
    }

    fn compress(&self, shifts: Vec<Shift>) -> Option<(Effect, Vec<Cell>)> {
        let cells = shifts.iter().map(|shift| shift.to).collect();
        (self.pile.height() > 0).then_some((Effect::Compress(shifts), cells))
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
