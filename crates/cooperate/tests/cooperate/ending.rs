//! Topping out, and rescues.

use cooperate::rules::Tetromino::{I, O};
use cooperate::rules::{Rescue, TopOut};
use walris_core::Side::{Left, Right};

use super::*;

/// Some rows under a left tower that reaches up to a height.
fn under_tower(height: usize, rows: &str) -> String {
    "....#.....|.......... ".repeat(height - rows.split_whitespace().count()) + rows
}

#[test]
fn by_default_the_game_is_over_only_when_both_have_topped_out() {
    let mut game = game(&under_tower(21, ""));
    assert!(wait(&mut game, 1).contains(&Event::ToppedOut(Left)));
    assert!(game.is_topped_out(Left) && !game.is_over());
    let events: Vec<_> = (0..25).flat_map(|_| hard_drop(&mut game, Right)).collect();
    assert!(events.ends_with(&[Event::ToppedOut(Right), Event::Over]));
    assert!(game.is_over());
}

#[test]
fn an_option_ends_the_game_when_either_tops_out() {
    let options = Options { top_out: TopOut::Either };
    let mut game = Game::from_drawing(options, 7, &under_tower(21, "")).unwrap();
    assert_eq!(wait(&mut game, 5).last(), Some(&Event::Over));
}

#[test]
fn a_clear_that_makes_room_rescues_the_partner() {
    let mut game = game(&under_tower(21, "##########|######iiii"));
    wait(&mut game, 1);
    assert_eq!(game.rescue(Left), Some(Rescue::Possible { rows: vec![0], needed: 1 }));
    assert!(hard_drop(&mut game, Right).contains(&Event::Rescued(Left)));
    assert!(game.piece(Left).is_some() && game.rescue(Left).is_none());
}

#[test]
fn no_rescue_is_possible_with_too_few_full_rows() {
    for (height, row) in [(21, "#########.|.........."), (22, "##########|..........")] {
        let mut game = game(&under_tower(height, row));
        wait(&mut game, 1);
        assert_eq!(game.rescue(Left), Some(Rescue::Impossible));
    }
}

#[test]
fn a_clear_comes_before_the_test_for_game_over() {
    let options = Options { top_out: TopOut::Either };
    let drawing = under_tower(21, "######iiii|##########");
    let mut game = Game::from_drawing(options, 7, &drawing).unwrap();
    hard_drop(&mut game, Left);
    assert!(!game.is_over());
}

#[test]
fn a_topped_out_player_counts_as_having_missed() {
    let mut game = game(&under_tower(22, "##########|######iiii")).with_next(Right, &[O]);
    hard_drop(&mut game, Right);
    assert!(game.is_topped_out(Left) && game.combo() == 1);
    assert!(hard_drop(&mut game, Right).contains(&Event::ComboEnded));
}

#[test]
fn a_hold_is_refused_if_its_piece_has_no_room() {
    let mut game = game(&under_tower(21, "iiii#.....|..........")).with_next(Left, &[I]);
    play(&mut game, &[(Left, Move::Hold)]);
    assert!(game.held(Left).is_none() && !game.is_topped_out(Left));
}
