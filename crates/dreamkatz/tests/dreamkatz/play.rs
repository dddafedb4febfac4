//! Falling, moving, settling, lines and the end.

use std::collections::BTreeSet;

use dreamkatz::rules::Action::{Left, Right};
use dreamkatz::rules::{Action, Change, Event, Game, Options};
use walris_core::Side;
use walris_session::Rules;

use crate::story::Step::{L, R, Wait};
use crate::story::{PLAIN, changes, places, start, story, take};

#[test]
fn a_game_begins_with_a_block_and_nothing_else() {
    let game = Game::new(Options::default(), 7);
    assert_eq!(game.options(), PLAIN);
    assert_eq!(game.board(), "...LL...\n".to_owned() + &"........\n".repeat(15));
    assert_eq!((game.score(), game.mana(), game.lines()), (0, 0, 0));
}

#[test]
fn a_block_is_a_bar_of_two_to_five_centred_at_the_top_rounding_left() {
    let boards = (0..100).map(|seed| Game::new(PLAIN, seed).board().replace("........\n", "~"));
    let expected = ["...LL...", "..LLL...", "..LLLL..", ".LLLLL.."];
    let expected = expected.map(|top| format!("{top}\n{}", "~".repeat(15)));
    assert_eq!(BTreeSet::from_iter(boards), expected.into());
}

#[test]
fn a_block_falls_two_rows_a_second() {
    let strip = "
        ..LLL...  ..LLL...  ........  ........  ........
        ........  ........  ..LLL...  ..LLL...  ........
        ........  ........  ........  ........  ..LLL...
        ~";
    let (game, events) = story(PLAIN, 0, &[Wait(49), Wait(1), Wait(49), Wait(1)], strip);
    assert_eq!(changes(&events), [Change::Fell; 2]);
    assert_eq!(game.time_per_row().as_millis(), 500);
}

#[test]
fn a_block_moves_one_unit_and_never_past_a_side() {
    let strip = "
        .LLLLLL.  LLLLLL..  LLLLLL..  .LLLLLL.  ..LLLLLL  ..LLLLLL
        ~";
    let (_, events) = story(PLAIN, 0, &[L(Left), L(Left), L(Right), L(Right), L(Right)], strip);
    assert_eq!(changes(&events), [Change::Moved; 3]);
}

#[test]
fn a_block_never_moves_into_the_pile() {
    let strip = "
        ~
        .#LLL#..  .#LLL#..  .#LLL#..";
    story(PLAIN, 0, &[L(Left), L(Right)], strip);
}

#[test]
fn a_block_settles_when_it_is_next_due_and_the_next_appears_at_once() {
    let strip = "
        ........  ........  ........  ...LL...
        ~
        LLL.....  ........  ........  ........
        ........  LLL.....  LLL.....  ###.....";
    let (_, events) = story(PLAIN, 0, &[Wait(50), Wait(49), Wait(1)], strip);
    assert_eq!(changes(&events), [Change::Fell, Change::Landed, Change::Appeared]);
}

#[test]
fn one_cell_of_the_pile_under_a_block_stops_it() {
    let strip = "
        ........  ...LL...
        ~
        ..LLLL..  ..####..
        ###.....  ###.....";
    story(PLAIN, 0, &[Wait(50)], strip);
}

#[test]
fn a_block_slides_under_an_overhang_until_it_is_due() {
    let strip = "
        ........  ........  ........  ...LL...
        ~
        ####....  ####....  ####....  ####....
        #...LL..  #...LL..  #..LL...  #..##...";
    story(PLAIN, 0, &[Wait(48), L(Left), Wait(1)], strip);
}

#[test]
fn a_block_that_slides_off_a_ledge_falls_on() {
    let strip = "
        ~
        .LL.....  ..LL....  ........
        ##......  ##......  ##LL....";
    story(PLAIN, 0, &[L(Right), Wait(49)], strip);
}

#[test]
fn a_full_line_goes_and_pays_and_the_pile_above_drops_one_line() {
    let strip = "
        ........  ...LL...
        ~
        #.#.....  ........
        #####LLL  #.#.....
        .#.#####  .#.#####";
    let (game, _) = story(PLAIN, 3, &[Wait(50)], strip);
    assert_eq!((game.lines(), game.score(), game.mana()), (1, 100, 13));
}

#[test]
fn lines_that_are_apart_clear_together_and_each_pays() {
    let strip = "
        ........  ...LL...
        ~
        ##......  ........
        #######L  ........
        .######L  ##......
        #######L  .#######";
    let (game, events) = story(PLAIN, 0, &[Wait(50)], strip);
    assert_eq!((game.lines(), game.score(), game.mana()), (2, 200, 20));
    let Event::Cleared { rows, cells } = &events[1] else { panic!("{events:?}") };
    assert_eq!((&rows[..], cells.len()), (&[13, 15][..], 16));
}

#[test]
fn a_pile_that_touches_the_top_ends_the_game_for_good() {
    let strip = "
        LL......  ##......
        #.......  #.......
        ~";
    let (mut game, events) = story(PLAIN, 99, &[Wait(50)], strip);
    assert!(game.is_over());
    assert_eq!(events.last(), Some(&Event::Over));

    let ended = game.clone();
    assert!(Action::ALL.into_iter().all(|action| take(&mut game, L(action)).is_empty()));
    assert_eq!(game, ended);
}

#[test]
fn the_top_is_judged_after_clearing() {
    let strip = "
        L.......  ...LL...
        L#######  #.......
        #.......  #.......
        ~";
    assert!(!story(PLAIN, 0, &[Wait(50)], strip).0.is_over());
}

#[test]
fn the_landing_is_where_the_block_would_settle() {
    let game = start(PLAIN, 0, "..LLL... ~ ....#... #...#...");
    assert_eq!(places(game.landing(Side::Left).unwrap().cells()), [(2, 13), (3, 13), (4, 13)]);
    assert_eq!(game.landing(Side::Right), None);
}

#[test]
fn the_right_side_does_nothing_in_a_game_for_one() {
    for action in Action::ALL {
        let mut pressed = start(PLAIN, 99, "..LLL... ~ .##.....");
        let mut idle = pressed.clone();
        assert_eq!(take(&mut pressed, R(action)), take(&mut idle, Wait(1)));
        assert_eq!(pressed, idle);
    }
}

#[test]
fn mana_stops_at_its_limit() {
    let mut game = start(PLAIN, u32::MAX - 1, "######LL");
    take(&mut game, Wait(50));
    assert_eq!(game.mana(), u32::MAX);
}
