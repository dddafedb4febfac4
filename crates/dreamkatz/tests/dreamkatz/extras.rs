//! Colours, fast fall, the rising rate, shapes and rotation.

use std::collections::BTreeSet;

use dreamkatz::rules::Action::{FastFall, Rotate};
use dreamkatz::rules::{Change, Colour, Event, Game, Options, Spell};
use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer};
use walris_core::Side;
use walris_session::Rules;

use crate::greedy::Greedy;
use crate::story::Step::{L, Wait};
use crate::story::{PLAIN, ROTATION, boards, cast, changes, start, story, take};

const SHAPES: Options = Options { shapes: true, ..PLAIN };

#[test]
fn options_that_a_file_leaves_out_are_off() {
    let file = MapDeserializer::<_, Error>::new([("rotation", true)].into_iter());
    assert_eq!(Options::deserialize(file), Ok(ROTATION));
}

#[test]
fn blocks_come_in_every_colour_and_keep_it_in_the_pile() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut game = Game::new(PLAIN, seed);
        let block = game.landing(Side::Left).unwrap();
        take(&mut game, Wait(16 * 50));
        let expected = block.cells().iter().map(|&cell| (cell, block.colour()));
        assert!(game.pile().cells().eq(expected));
        seen.insert(block.colour().index());
    }
    assert!(seen.into_iter().eq(0..Colour::ALL.len()));
}

#[test]
fn cells_keep_their_colours_when_the_pile_moves() {
    let mut game = start(PLAIN, 60, ".2...3.. .4.5.6.1 ...#....");
    take(&mut game, cast(Spell::CutLine));
    take(&mut game, cast(Spell::HorizontalCompress));
    assert_eq!(game.to_string(), "........\n".repeat(14) + "23......\n4561....\n");
}

#[test]
fn a_block_falls_twenty_rows_a_second_while_fast_fall_is_held() {
    let strip = "
        LL......  LL......  ........  ........  ........  ........  ........  ........
        ........  ........  LL......  LL......  ........  ........  ........  ........
        ........  ........  ........  ........  LL......  LL......  LL......  ........
        ........  ........  ........  ........  ........  ........  ........  LL......
        ~";
    let (hold, release) = (L(FastFall(true)), L(FastFall(false)));
    story(PLAIN, 0, &[hold, Wait(4), hold, Wait(4), release, Wait(48), Wait(1)], strip);
}

#[test]
fn fast_fall_lasts_from_block_to_block() {
    let strip = "
        ........  ........  ...LL...  ........
        ........  ........  ........  ...LL...
        ~
        LL......  LL......  ##......  ##......";
    let (game, _) = story(PLAIN, 0, &[L(FastFall(true)), Wait(4), Wait(5)], strip);
    assert!(game.is_falling_fast(Side::Left));
}

/// Plays to 110 lines, and gives the lines and the milliseconds a row after each rise.
fn rises(options: Options) -> (Game, Vec<(u64, u128)>) {
    let mut game = start(options, 10_000, "");
    let (mut greedy, mut rises) = (Greedy::default(), Vec::new());
    while game.lines() < 110 {
        assert!(!game.is_over());
        let (lines, to_go, mut events) = (game.lines(), game.lines_to_next_rise(), Vec::new());
        game.tick(&greedy.inputs(&game), &mut events);
        if events.contains(&Event::RateRose) {
            rises.push((lines + to_go.unwrap(), game.time_per_row().as_millis()));
        }
    }
    (game, rises)
}

#[test]
fn the_rising_rate_takes_40_ms_off_a_row_for_each_ten_lines_up_to_a_hundred() {
    let (mut game, rises) = rises(Options { rising_rate: true, ..PLAIN });
    assert_eq!(rises, Vec::from_iter((1..=10).map(|n| (10 * n, 500 - 40 * u128::from(n)))));
    assert_eq!((game.rises(), game.lines_to_next_rise()), (10, None));

    take(&mut game, L(FastFall(false)));
    take(&mut game, cast(Spell::NewBlock));
    assert_eq!(changes(&take(&mut game, Wait(9))), []);
    assert_eq!(changes(&take(&mut game, Wait(1))), [Change::Fell]);
}

#[test]
fn the_rate_is_constant_without_its_option() {
    let (game, rises) = rises(PLAIN);
    assert_eq!((rises, game.time_per_row().as_millis()), (vec![], 500));
}

/// Checks that the first blocks of 400 games are the bars and just these shapes. Counts the shapes.
#[track_caller]
fn deals(options: Options, shapes: &str) -> usize {
    let bars = boards("...LL...  ..LLL...  ..LLLL..  .LLLLL..\n~");
    let dealt = Vec::from_iter((0..400).map(|seed| Game::new(options, seed).board()));
    assert_eq!(BTreeSet::from_iter(&dealt), bars.iter().chain(&boards(shapes)).collect());
    dealt.iter().filter(|board| !bars.contains(board)).count()
}

#[test]
fn with_shapes_and_rotation_half_of_the_blocks_are_one_of_eight_shapes() {
    let shapes = "
        ...LL...  ...L....  ...L....  ..L.....  ....L...  ...LL...  ..LL....  ..L.L...
        ...LL...  ...LL...  ..LLL...  ..LLL...  ..LLL...  ..LL....  ...LL...  ..LLL...
        ~";
    assert!(deals(Options { rotation: true, ..SHAPES }, shapes).abs_diff(200) < 30);
}

#[test]
fn with_shapes_alone_a_quarter_of_the_blocks_are_squares_or_corners() {
    let shapes = "
        ...LL...  ...L....  ....L...  ...LL...  ...LL...
        ...LL...  ...LL...  ...LL...  ...L....  ....L...
        ~";
    assert!(deals(SHAPES, shapes).abs_diff(100) < 30);
}

#[test]
fn a_shape_that_the_pile_leaves_no_room_for_comes_as_a_bar_of_as_many_cells() {
    let is_square =
        |&seed: &u64| Game::new(SHAPES, seed).board().starts_with(&"...LL...\n".repeat(2));
    let seed = (0..400).find(is_square).unwrap();
    let strip = "
        ...LL...  ..LLLL..
        ...LL#..  ....#...
        ~";
    let dealt = ["........ .....#.. ~", "........ ....#... ~"]
        .map(|pile| Game::from_board(SHAPES, seed, 0, pile).unwrap().board());
    assert_eq!(boards(strip), dealt);
}

#[test]
fn rotation_needs_its_option() {
    let strip = "
        ........  ........
        ..LLL...  ..LLL...
        ~";
    story(PLAIN, 0, &[L(Rotate)], strip);
}

#[test]
fn a_block_turns_clockwise_about_its_middle_cell() {
    let strip = "
        ..L.....  ...LL...  ........  ...L....  ..L.....
        ..LLL...  ...L....  ..LLL...  ...L....  ..LLL...
        ........  ...L....  ....L...  ..LL....  ........
        ~";
    let (_, events) = story(ROTATION, 0, &[L(Rotate); 4], strip);
    assert_eq!(changes(&events), [Change::Rotated; 4]);
}

#[test]
fn an_even_bar_turns_about_one_cell_and_so_does_not_wander() {
    let strip = "
        ........  ........  ........  ...L....  ........
        ........  ...L....  ........  ...L....  ........
        ..LLLL..  ...L....  .LLLL...  ...L....  ..LLLL..
        ........  ...L....  ........  ...L....  ........
        ........  ...L....  ........  ........  ........
        ~";
    story(ROTATION, 0, &[L(Rotate); 4], strip);
}

#[test]
fn a_turn_is_shifted_to_stay_inside_the_area() {
    let strip = "
        ..LLL...  ...L....
        ........  ...L....
        ........  ...L....
        ~";
    story(ROTATION, 0, &[L(Rotate)], strip);
    let strip = "
        ~
        ........  ...L....
        ........  ...L....
        ..LLL...  ...L....";
    story(ROTATION, 0, &[L(Rotate)], strip);
    let strip = "
        ~
        L.......  ........
        L.......  LLL.....
        L.......  ........";
    story(ROTATION, 0, &[L(Rotate)], strip);
    let strip = "
        ~
        .......L  ........
        .......L  .....LLL
        .......L  ........";
    story(ROTATION, 0, &[L(Rotate)], strip);
}

#[test]
fn a_turn_onto_the_pile_is_refused() {
    let strip = "
        ~
        ..LLL...  ..LLL...
        ...#....  ...#....";
    assert_eq!(story(ROTATION, 0, &[L(Rotate)], strip).1, []);
}

#[test]
fn a_square_stays_where_it_is() {
    let strip = "
        ...LL...  ...LL...
        ...LL...  ...LL...
        ~";
    story(ROTATION, 0, &[L(Rotate)], strip);
}
