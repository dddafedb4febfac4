//! A small player that looks one block ahead, to show that the game can be played.
//!
//! This player plays the start of the game in `pinned.rs`, so a change here changes that game too.

use dreamkatz::rules::{Action, Block, Game, HEIGHT, Input, Spell, WIDTH};
use walris_core::Side;
use walris_session::Rules;

use crate::story::all_options;

/// Ten presses a second.
const TICKS_PER_PRESS: u32 = 10;

/// Plays every side, but steers only the lower of two blocks.
#[derive(Default)]
pub struct Greedy {
    ticks: u32,
}

impl Greedy {
    /// The inputs for the next tick.
    pub fn inputs(&mut self, game: &Game) -> Vec<Input> {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_PER_PRESS) {
            return Vec::new();
        }
        let depth = |side| Some((game.block(side)?.middle().y, side));
        let lowest = Side::BOTH.into_iter().filter_map(depth).max_by_key(|&(y, _)| y);
        let Some((_, side)) = lowest else {
            return Vec::new();
        };
        let action = spell(game, side).map(Action::Cast).or_else(|| steer(game, side));
        let mut inputs = vec![
            Input::new(side, Action::FastFall(action.is_none())),
            Input::new(side.other(), Action::FastFall(false)),
        ];
        inputs.retain(|input| input.action != Action::FastFall(game.is_falling_fast(input.side)));
        if let Some(action) = action {
            inputs.push(Input::new(side, action));
        }
        inputs
    }
}

/// The spell to cast, if any. Mana is saved for a compress that clears lines, or for a high pile.
fn spell(game: &Game, side: Side) -> Option<Spell> {
    let columns = (0..WIDTH).map(|x| game.pile().cells().filter(|(cell, _)| cell.x == x).count());
    let wanted = match game.pile().height() {
        _ if game.is_frozen() => Spell::Freeze,
        8.. if game.mana() >= 40 && columns.min() >= Some(2) => Spell::VerticalCompress,
        14.. => Spell::CutUpperHalf,
        _ => return None,
    };
    game.can_cast(side, wanted).is_ok().then_some(wanted)
}

/// The first press on the way to the best landing, or `None` if the block is above it.
fn steer(game: &Game, side: Side) -> Option<Action> {
    let pile = rows(game);
    let judge = |game: &Game| game.landing(side).map_or(u32::MAX, |block| badness(pile, block));
    let press = |game: &mut Game, action| {
        let before = game.block(side);
        game.tick(&[Input::new(side, action)], &mut Vec::new());
        game.block(side).map(|block| block.cells()[0].x) != before.map(|block| block.cells()[0].x)
    };
    let (mut turned, mut best) = (game.clone(), (judge(game), None));
    turned.tick(&[Input::new(side, Action::FastFall(false))], &mut Vec::new());
    for turns in 0..if game.options().rotation { 4 } else { 1 } {
        for slide in [Action::Left, Action::Right] {
            let mut slid = turned.clone();
            let first = if turns == 0 { slide } else { Action::Rotate };
            while slid.pile() == game.pile() {
                let badness = judge(&slid);
                if badness < best.0 {
                    best = (badness, Some(first));
                }
                if !press(&mut slid, slide) {
                    break;
                }
            }
        }
        press(&mut turned, Action::Rotate);
    }
    best.1
}

/// The pile, with a bit for each cell.
type Rows = [u8; HEIGHT as usize];

fn rows(game: &Game) -> Rows {
    let mut rows = Rows::default();
    for (cell, _) in game.pile().cells() {
        rows[cell.y as usize] |= 1 << cell.x;
    }
    rows
}

fn holes(rows: &Rows) -> u32 {
    let (mut covered, mut holes) = (0, 0);
    for &row in rows.iter().filter(|&&row| row != u8::MAX) {
        holes += (covered & !row).count_ones();
        covered |= row;
    }
    holes
}

/// The cost of a landing. Height, holes, ragged rows and slots too narrow for a bar all add to it.
fn badness(mut rows: Rows, block: Block) -> u32 {
    for cell in block.cells() {
        rows[cell.y as usize] |= 1 << cell.x;
    }
    let edges = |&row: &u8| {
        let walled = u16::from(row) << 1 | 1 | 1 << (WIDTH + 1);
        let slots = !walled & walled << 1 & walled >> 1;
        (walled ^ walled >> 1).count_ones() + 5 * slots.count_ones()
    };
    let height = (HEIGHT - block.middle().y) as u32;
    6 * holes(&rows) + 2 * height + rows.iter().map(edges).sum::<u32>()
}

#[test]
fn a_greedy_player_clears_twenty_lines_with_every_mix_of_options() {
    for options in all_options() {
        let (mut game, mut greedy) = (Game::new(options, 1), Greedy::default());
        while game.lines() < 20 {
            assert!(!game.is_over(), "{options:?} ended at {} lines:\n{game}", game.lines());
            game.tick(&greedy.inputs(&game), &mut Vec::new());
        }
    }
}
