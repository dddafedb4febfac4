//! What holds for any options, seed and input.

use std::collections::{HashMap, HashSet};

use dreamkatz::rules::{Action, Block, Change, Colour, Event, Game, HEIGHT, Input};
use dreamkatz::rules::{Options, Spell, WIDTH};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use walris_core::{Cell, PerSide, Side};
use walris_session::{Rules, Run, SeededRng};

use crate::greedy::Greedy;
use crate::story::Step::Wait;
use crate::story::{all_options, changes, take};

/// All that a view would keep, changed by events alone.
#[derive(Debug, PartialEq)]
struct Mirror {
    pile: HashMap<Cell, Colour>,
    blocks: PerSide<Option<Block>>,
    score: i64,
    mana: i64,
    line_mana: i64,
    is_frozen: bool,
    is_over: bool,
}

impl Mirror {
    fn of(game: &Game) -> Self {
        Self {
            pile: game.pile().cells().collect(),
            blocks: PerSide::from_fn(|side| game.block(side)),
            score: game.score(),
            mana: game.mana().into(),
            line_mana: if game.options().arcade { 25 } else { 10 },
            is_frozen: game.is_frozen(),
            is_over: game.is_over(),
        }
    }

    /// Panics if a cell comes from nowhere, vanishes or lands on another, or mana runs out.
    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Block { side, change, block } => self.change(side, change, block),
            Event::Cleared { ref rows, ref cells } => {
                self.remove(cells);
                self.score += 100 * rows.len() as i64;
                self.mana += self.line_mana * rows.len() as i64;
            }
            Event::Cut(ref cells) => self.remove(cells),
            Event::Shifted(ref shifts) => {
                for shift in shifts {
                    let colour = self.pile.remove(&shift.from).unwrap();
                    assert_eq!(self.pile.insert(shift.to, colour), None);
                }
            }
            Event::Cast { spell, .. } => {
                self.is_frozen = spell == Spell::Freeze;
                self.mana -= i64::from(spell.cost());
                assert!(self.mana >= 0);
            }
            Event::Thawed(_) => self.is_frozen = false,
            Event::Over => self.is_over = true,
            Event::Refused { .. } | Event::RateRose => {}
        }
    }

    fn change(&mut self, side: Side, change: Change, block: Block) {
        assert!(!self.is_frozen && !self.is_over);
        let Some(old) = self.blocks[side].replace(block) else {
            return assert_eq!(change, Change::Appeared);
        };
        assert_ne!(change, Change::Appeared);
        assert_eq!(old.colour(), block.colour());
        let growth = old.cells().len().abs_diff(block.cells().len());
        assert_eq!(growth, usize::from(change == Change::Resized));
        if matches!(change, Change::Landed | Change::Destroyed) {
            assert_eq!(self.blocks[side].take(), Some(old));
        }
        if change == Change::Landed {
            for &cell in block.cells() {
                assert_eq!(self.pile.insert(cell, block.colour()), None);
            }
        }
    }

    fn remove(&mut self, cells: &[(Cell, Colour)]) {
        for &(cell, colour) in cells {
            assert_eq!(self.pile.remove(&cell), Some(colour));
        }
    }
}

fn check_position(game: &Game) {
    let blocks = Side::BOTH.map(|side| game.block(side));
    let cells = Vec::from_iter(blocks.iter().flatten().flat_map(Block::cells));
    for (index, &&cell) in cells.iter().enumerate() {
        assert!((0..WIDTH).contains(&cell.x) && (0..HEIGHT).contains(&cell.y));
        assert!(game.pile().get(cell).is_none() && !cells[..index].contains(&&cell));
    }
    assert!(game.is_over() || !cells.is_empty());
    assert_eq!(game.is_over(), game.pile().height() == HEIGHT);
}

/// The greedy player builds lines, and stray presses bring every spell and collision.
#[test]
fn events_account_for_every_cell_and_all_mana_and_nothing_ever_overlaps() {
    let (mut cast, mut changed, mut lines) = (HashSet::new(), HashSet::new(), 0);
    for (seed, options) in (0..).zip(all_options()) {
        let mut game = Game::from_board(options, seed, 300, &".##..##. ".repeat(9)).unwrap();
        let (mut mirror, mut greedy) = (Mirror::of(&game), Greedy::default());
        let mut rng = SeededRng::new(seed);
        for _ in 0..3000 {
            let (mut inputs, mut events) = (greedy.inputs(&game), Vec::new());
            inputs.extend(Game::INPUTS.get(rng.below(20 * Game::INPUTS.len())));
            game.tick(&inputs, &mut events);
            for event in &events {
                mirror.follow(event);
            }
            assert_eq!(mirror, Mirror::of(&game));
            check_position(&game);
            changed.extend(changes(&events));
            cast.extend(events.iter().filter_map(|event| match *event {
                Event::Cast { spell, .. } => Some(spell),
                _ => None,
            }));
        }
        lines += game.lines();
    }
    assert_eq!((cast.len(), changed.len()), (Spell::ALL.len(), 8));
    assert!(lines > 100, "only {lines} lines were cleared");
}

fn any_options() -> impl Strategy<Value = Options> {
    select(Vec::from_iter(all_options()))
}

/// Bursts of inputs in one tick, each followed by a few idle ticks.
fn any_play() -> impl Strategy<Value = Vec<(Vec<Input>, u32)>> {
    vec((vec(select(Game::INPUTS), 0..5), 0..12u32), 0..150)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_replay_is_exact(options in any_options(), seed: u64, play in any_play()) {
        let (mut run, mut greedy) = (Run::<Game>::new(options, seed), Greedy::default());
        // A few lines first, so that there is mana to spend.
        while run.game().lines() < 2 && !run.is_over() {
            run.tick(&greedy.inputs(run.game()), &mut Vec::new());
        }
        for (inputs, idle) in play {
            run.tick(&inputs, &mut Vec::new());
            for _ in 0..idle {
                run.tick(&[], &mut Vec::new());
            }
        }
        prop_assert_eq!(run.replay().run_to(u64::MAX), run);
    }

    #[test]
    fn asking_about_a_spell_agrees_with_casting_it(
        options in any_options(), seed: u64, mana in 0..400u32, play in any_play(),
    ) {
        let mut game = Game::from_board(options, seed, mana, &"#.##..#. ".repeat(9)).unwrap();
        for input @ Input { side, action } in play.into_iter().flat_map(|(inputs, _)| inputs) {
            let (before, mut events) = (game.clone(), Vec::new());
            game.tick(&[input], &mut events);
            let is_playing = !before.is_over() && options.players().contains(&side);
            if is_playing && let Action::Cast(spell) = action {
                let answer = match events[0] {
                    Event::Refused { why, .. } => Err(why),
                    _ => Ok(()),
                };
                prop_assert_eq!(before.can_cast(side, spell), answer);
            }
        }
    }

    /// Wherever two players leave their blocks, one falls or settles each half second to the end.
    #[test]
    fn two_players_never_deadlock(options in any_options(), seed: u64, play in any_play()) {
        let options = Options { two_players: true, ..options };
        let mut game = Game::from_board(options, seed, 100, "").unwrap();
        for (inputs, idle) in play {
            game.tick(&inputs, &mut Vec::new());
            take(&mut game, Wait(idle));
            check_position(&game);
        }
        if game.is_frozen() {
            game.tick(&[Input::new(Side::Right, Action::Cast(Spell::Freeze))], &mut Vec::new());
        }
        while !game.is_over() {
            let changes = changes(&take(&mut game, Wait(50)));
            let is_moving = changes.contains(&Change::Fell) || changes.contains(&Change::Landed);
            prop_assert!(is_moving, "stuck at\n{}", game.board());
        }
    }
}
