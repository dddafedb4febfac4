//! Gravity and the lock delay.

use cooperate::rules::row_time;
use walris_core::Side::{Left, Right};

use super::*;

fn high_up() -> Game {
    game(&("iiii......|iiii...... ".to_owned() + &"..........|.......... ".repeat(19)))
}

fn heights(game: &Game) -> [i32; 2] {
    Side::BOTH.map(|side| game.piece(side).unwrap().pivot.y)
}

fn locks(events: Vec<Event>) -> Vec<Side> {
    let side = |event| if let Event::Locked(piece) = event { Some(piece.side) } else { None };
    events.into_iter().filter_map(side).collect()
}

#[test]
fn the_gravity_table_follows_the_formula_and_stops_at_level_20() {
    for level in 1..30 {
        let steps = f64::from(level.min(20) - 1);
        let micros = (0.8 - 0.007 * steps).powf(steps) * 1e6;
        assert_eq!(row_time(level).as_micros(), micros.round() as u128);
    }
}

#[test]
fn the_shared_level_sets_one_speed_for_both() {
    for (lines, ticks, height) in [(0, 99, 19), (0, 100, 18), (10, 80, 18), (190, 1, 0)] {
        let mut game = high_up().with_lines(lines);
        wait(&mut game, ticks);
        assert_eq!(heights(&game), [height; 2]);
    }
}

#[test]
fn a_soft_drop_speeds_one_piece_until_it_is_stopped() {
    let mut game = high_up();
    play(&mut game, &[(Left, Move::SoftDrop(true)), (Left, Move::SoftDrop(true))]);
    wait(&mut game, 19);
    play(&mut game, &[(Left, Move::SoftDrop(false))]);
    wait(&mut game, 19);
    assert_eq!(heights(&game), [15, 19]);
}

#[test]
fn one_players_lock_delay_leaves_the_other_alone() {
    let mut game = game("iiii......|iiii......");
    wait(&mut game, 30);
    play(&mut game, &[(Right, Move::Right)]);
    assert_eq!(locks(wait(&mut game, 19)), []);
    assert_eq!(locks(wait(&mut game, 1)), [Left]);
    assert_shows(&game, "####......|.iiii.....");
    assert_eq!(locks(wait(&mut game, 29)), []);
    assert_eq!(locks(wait(&mut game, 1)), [Right]);
}

#[test]
fn only_15_moves_restart_the_lock_delay() {
    let mut game = game("iiii......|..........");
    for action in [Move::Right, Move::Left].repeat(8) {
        assert_eq!(locks(wait(&mut game, 9)), []);
        play(&mut game, &[(Left, action)]);
    }
    assert_eq!(locks(wait(&mut game, 39)), []);
    assert_eq!(locks(wait(&mut game, 1)), [Left]);
}
