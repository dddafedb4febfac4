//! The pile and the blocks, as entities.

use bevy::prelude::*;
use walris_blocks::{BlockGame, Look, Tiles};
use walris_core::{Cell, Side};
use walris_render::Tint;
use walris_render::sprites::{Margins, Mood};
use walris_shell::runner::Think;

use super::quiet_player;
use crate::rules::{Change, Colour, Event, Game, HEIGHT, WIDTH};

pub(super) fn tint(colour: Colour) -> Tint {
    Tint::Hue(colour.index() as u8)
}

impl BlockGame for Game {
    const CELLS: UVec2 = UVec2::new(WIDTH as u32, HEIGHT as u32);
    const MARGINS: Margins =
        Margins { above: 10.0, beside: 290.0, below: 14.0, least_stage: Vec2::ZERO };

    fn tiles(&self) -> impl Iterator<Item = (Cell, Look)> {
        self.pile().cells().map(|(cell, colour)| (cell, tint(colour).into()))
    }

    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Look)> {
        self.block(side).map(|block| (block.cells().to_vec(), tint(block.colour()).into()))
    }

    fn mirror(event: &Event, tiles: &mut Tiles) {
        match event {
            Event::Block { change: Change::Landed, block, .. } => {
                for &cell in block.cells() {
                    tiles.add(cell, tint(block.colour()).into());
                }
            }
            Event::Cleared { cells, .. } | Event::Cut(cells) => {
                for &(cell, _) in cells {
                    tiles.remove(cell);
                }
            }
            Event::Shifted(shifts) => tiles.shift(|cell| {
                shifts.iter().find(|shift| shift.from == cell).map_or(cell, |shift| shift.to)
            }),
            _ => {}
        }
    }

    fn quiet_player(side: Side) -> Option<Think<Self>> {
        if side == Side::Left { Some(Box::new(quiet_player::think)) } else { None }
    }

    fn reaction(event: &Event) -> Option<(Option<Side>, Mood)> {
        match event {
            Event::Cast { .. } => Some((None, Mood::Shove)),
            Event::Cleared { .. } => Some((None, Mood::Cheer)),
            Event::RateRose => Some((None, Mood::Wince)),
            _ => None,
        }
    }

    fn is_in_danger(&self, _: Side) -> bool {
        self.pile().height() >= HEIGHT - 4
    }

    fn new_piece(event: &Event) -> Option<Side> {
        match event {
            Event::Block { side, change: Change::Appeared, .. } => Some(*side),
            _ => None,
        }
    }
}
