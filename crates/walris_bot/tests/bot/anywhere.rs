//! The bot on any area, with any patterns and in any seats.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use walris_bot::{Bot, Pace};
use walris_core::{Area, Cell, Config, Function, PerSide, Repertoire, Setup, Side, Speed, State};

use crate::{Harness, nobody, setup};

/// Up to 64 cells that touch, from a random walk in straight runs.
fn cells() -> impl Strategy<Value = Vec<Cell>> {
    let run = (-1..=1, -1..=1, select(&[1, 1, 1, 1, 2, 3, 63]));
    prop::collection::vec(run, 0..5).prop_map(|runs| {
        let (mut cells, mut at) = (vec![Cell::default()], Cell::default());
        for (dx, dy) in runs.into_iter().flat_map(|(dx, dy, length)| vec![(dx, dy); length]) {
            at = Cell::new(at.x + dx, at.y + dy);
            if !cells.contains(&at) {
                cells.push(at);
            }
        }
        cells.truncate(64);
        cells
    })
}

fn odd_setup() -> impl Strategy<Value = Setup> {
    let size = (select(&[4, 5, 9, 25, 130, 1024]), select(&[2, 3, 7, 12, 13, 63, 64]));
    let pace = (select(&[1, 10, 37, 100, 100]), 1..=10u16);
    let tiles = prop::collection::vec((0..1024, 0..64), 0..80);
    (size, pace, prop::collection::vec(cells(), 1..4), tiles).prop_filter_map(
        "a pattern is too big",
        |((width, height), (tick_ms, speed), patterns, tiles)| {
            let config = Config::new(tick_ms, width, height, 20, speed).unwrap();
            let mut area = Area::new(config);
            for (x, y) in tiles.into_iter().take(usize::from(width) / 2) {
                area.place(Cell::new(x % config.width(), y % config.height()), Speed::MIN);
            }
            let setup = Setup::new(config, Repertoire::new(patterns).unwrap()).ok()?;
            setup.with_first_tiles(area).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The harness itself checks the budget and the seats.
    #[test]
    fn one_bot_goes_from_game_to_game_within_its_budget_and_hints_only_at_landings(
        setups in prop::collection::vec(odd_setup(), 2),
        (left, right) in any::<(bool, bool)>(),
        pace in select(&[Pace::Relaxed, Pace::Steady, Pace::FlatOut, Pace::Sharing]),
        presses in prop::collection::vec(prop::option::weighted(0.2, 0..11usize), 150),
    ) {
        let mut bot = Bot::new(PerSide { left, right }, pace).with_hints(crate::BOTH);
        for setup in setups {
            let mut harness = Harness::new(setup, 0, bot);
            for press in &presses {
                harness.think();
                for hint in Side::BOTH.into_iter().filter_map(|side| harness.bot.hint(side)) {
                    let is_on_tile = |dx| {
                        let tile = |c: Cell| harness.game().area().tile(Cell::new(c.x + dx, c.y));
                        hint.cells().any(|cell| tile(cell).is_some())
                    };
                    prop_assert!(!is_on_tile(0) && is_on_tile(hint.side().forward()));
                }
                if let Some(number) = *press {
                    harness.queue.press(Function::ALL[number]);
                }
                harness.play();
            }
            bot = harness.bot;
        }
    }
}

#[test]
fn it_makes_walls_in_small_wide_and_tall_areas_and_at_any_tick() {
    for config in
        ["10 14 6 20 1", "20 120 9 20 10", "10 40 64 20 10", "1 25 12 20 10", "100 25 12 20 1"]
    {
        Harness::flat_out(setup(config), 0).reach(5, nobody);
    }
}

/// The target is a median of 300 walls over these seeds, which is six games of the eleven.
#[test]
fn most_games_in_a_12_by_6_area_reach_300_walls() {
    let reaches_300_walls = |&seed: &u64| {
        let mut harness = Harness::flat_out(setup("10 12 6 20 1"), seed);
        while harness.game().walls() < 300
            && harness.game().state() != State::Over
            && harness.game().ticks() < 100_000
        {
            harness.tick();
        }
        harness.game().walls() >= 300
    };
    assert_eq!((0..=10).filter(reaches_300_walls).take(6).count(), 6);
}

/// Seeds 3 and 9 are lost if a landing may block its own side's next launch. Seed 1120 begins with
/// two squares, and is lost if they meet with no regard for the NEXT shapes.
#[test]
fn it_survives_hard_openings_in_a_12_by_6_area() {
    for seed in [3, 9, 1120] {
        Harness::flat_out(setup("10 12 6 20 1"), seed).reach(8, nobody);
    }
}

#[test]
fn on_the_largest_area_a_plan_spans_ticks_and_is_still_carried_out() {
    // A pile of 600 columns, with one notch that takes the upright line and makes a wall.
    let setup = setup("10 1024 64 20 10").with_deal(&[3]).unwrap();
    let mut area = Area::new(setup.config());
    let cells = (20..620).flat_map(|x| (0..64).map(move |y| Cell::new(x, y)));
    let is_tile =
        |cell: &Cell| if cell.x == 20 { !(50..54).contains(&cell.y) } else { cell.y != 0 };
    for cell in cells.filter(is_tile) {
        area.place(cell, Speed::MIN);
    }
    let mut harness = Harness::flat_out(setup.with_first_tiles(area).unwrap(), 0);

    let mut thinking_ticks = 0;
    while harness.game().tally(Side::Left).tiles == 0 {
        harness.tick();
        thinking_ticks += u32::from(harness.bot.positions() > 0);
    }
    assert!(thinking_ticks > 1);
    assert_eq!(harness.game().walls(), 1);
}
