//! What holds for any seed and any input.

use std::collections::BTreeMap;

use cooperate::rules::{Block, Piece, owner_of};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use walris_core::PerSide;
use walris_session::{Run, SeededRng};

use super::*;

/// Rows that one careless piece may well complete.
fn nearly_full() -> Game {
    game(&"###....###|########## ##########|###....### ".repeat(6))
}

fn random_inputs(rng: &mut SeededRng) -> Vec<Input> {
    (0..rng.below(3)).map(|_| Game::INPUTS[rng.below(Game::INPUTS.len())]).collect()
}

/// What a view knows if it only listens to events.
struct Mirror {
    blocks: BTreeMap<Cell, Block>,
    pieces: PerSide<Option<Piece>>,
    score: i64,
}

impl Mirror {
    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Appeared(piece) => assert_eq!(self.pieces[piece.side].replace(piece), None),
            Event::Moved(to)
            | Event::Turned(to)
            | Event::Fell(to)
            | Event::HardDropped { to, .. } => {
                assert!(self.pieces[to.side].replace(to).is_some());
            }
            Event::Held { side, .. } => self.pieces[side] = None,
            Event::Locked(piece) => {
                assert_eq!(self.pieces[piece.side].take(), Some(piece));
                let block = Block { owner: piece.side, tetromino: piece.tetromino };
                assert_eq!(piece.cells().map(|cell| self.blocks.insert(cell, block)), [None; 4]);
            }
            Event::Cleared(ref clear) => {
                let count = self.blocks.len();
                let dropped = |(cell, block): (&Cell, &Block)| {
                    Some((Cell::new(cell.x, clear.row_after(cell.y)?), *block))
                };
                self.blocks = self.blocks.iter().filter_map(dropped).collect();
                assert_eq!(self.blocks.len() + 20 * clear.rows.len(), count);
                self.score += clear.points.total();
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn events_account_for_every_cell_and_nothing_overlaps_or_crosses(seed: u64, lines in 0..220u32) {
        let mut game = nearly_full().with_lines(lines);
        let mut rng = SeededRng::new(seed);
        let blocks = game.board().blocks().collect();
        let mut mirror = Mirror { blocks, pieces: PerSide::default(), score: 0 };
        let mut bots = Side::BOTH.map(cooperate::bot::Bot::new);
        for _ in 0..600 {
            let mut inputs: Vec<_> = bots.iter_mut().filter_map(|bot| bot.think(&game)).collect();
            if rng.below(4) == 0 {
                inputs.extend(random_inputs(&mut rng));
            }
            let mut events = Vec::new();
            game.tick(&inputs, &mut events);
            if events.is_empty() {
                continue;
            }
            for event in &events {
                mirror.follow(event);
            }
            prop_assert_eq!(game.board().blocks().count(), mirror.blocks.len());
            for (&cell, &block) in &mirror.blocks {
                prop_assert!(game.board().block(cell) == Some(block) && block.owner == owner_of(cell.x));
            }
            prop_assert_eq!(mirror.pieces, PerSide::from_fn(|side| game.piece(side)));
            prop_assert_eq!(mirror.score, game.score());
            for piece in Side::BOTH.into_iter().filter_map(|side| game.piece(side)) {
                for cell in piece.cells() {
                    prop_assert!(owner_of(cell.x) == piece.side && !mirror.blocks.contains_key(&cell));
                }
            }
        }
    }

    #[test]
    fn a_replay_is_exact(seed: u64) {
        let mut run = Run::<Game>::new(Options::default(), seed);
        let mut rng = SeededRng::new(seed);
        for _ in 0..500 {
            run.tick(&random_inputs(&mut rng), &mut Vec::new());
        }
        prop_assert_eq!(run.replay().run_to(u64::MAX), run);
    }
}

/// If this fails, old replays no longer play the same: raise `Game::VERSION`.
#[test]
fn a_pinned_game_never_changes() {
    let mut game = game(&"###....###|########## ".repeat(4)).with_lines(69);
    let (mut rng, mut ticks, mut events) = (SeededRng::new(3), 0, Vec::new());
    game = game.with_next(Side::Left, &[cooperate::rules::Tetromino::I; 2]);
    wait(&mut game, 1);
    hard_drop(&mut game, Side::Left);
    while !game.is_over() {
        let inputs = if rng.below(8) == 0 { random_inputs(&mut rng) } else { Vec::new() };
        game.tick(&inputs, &mut events);
        ticks += 1;
    }
    let (score, lines, count) = (game.score(), game.lines(), events.len());
    let outcome = format!("{ticks} ticks, {count} events, {lines} lines, {score} points\n{game}");
    assert!(outcome == include_str!("pinned.txt"), "it ended as\n{outcome}");
}
