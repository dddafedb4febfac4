//! Clears and their points.

use cooperate::rules::Tetromino::{I, O};
use cooperate::rules::{Points, WaitingRow};
use walris_core::Side::{Left, Right};

use super::*;

fn points(events: Vec<Event>) -> Points {
    let points = |event| if let Event::Cleared(clear) = event { Some(clear.points) } else { None };
    events.into_iter().find_map(points).unwrap()
}

#[test]
fn a_full_half_waits_for_its_partners_gaps() {
    let mut game = game("######iiii|########.#");
    assert!(hard_drop(&mut game, Left).contains(&Event::HalfFilled { side: Left, y: 0 }));
    assert_shows(&game, "##########|########.#");
    assert!(game.board().waiting_rows().eq([WaitingRow { y: 0, filled_by: Left }]));
    assert!(game.board().gaps(Right, 0).eq([Cell::new(18, 0)]));
    assert_eq!(game.score(), 0);
}

#[test]
fn a_clear_drops_both_halves_and_only_a_piece_that_is_landed_on() {
    let cleared_under = |overhang| {
        let mut game = game(&format!(
            "
            ..........|{overhang}
            ..........|iiii......
            ##........|.........#
            ######iiii|##########"
        ));
        hard_drop(&mut game, Left);
        game
    };
    assert_shows(
        &cleared_under("#........."),
        "
        ..........|#.........
        ..........|iiii......
        ##........|.........#",
    );
    assert_shows(
        &cleared_under(".....#...."),
        "
        ..........|iiii.#....
        ..........|..........
        ##........|.........#",
    );
}

#[test]
fn more_rows_score_more_times_the_level() {
    for (rows, base) in (1..).zip([100, 300, 500, 800, 1000, 1200]) {
        let mut game = game(&"##########|########## ".repeat(rows)).with_lines(20);
        assert_eq!(points(wait(&mut game, 1)), Points { base: 3 * base, bonus: 0, combo: 0 });
    }
}

#[test]
fn every_tenth_row_raises_the_level_after_it_has_scored() {
    let mut game = game("######iiii|##########").with_lines(9);
    assert_eq!((game.level(), game.rows_to_next_level()), (1, 1));
    assert!(hard_drop(&mut game, Left).contains(&Event::LevelledUp(2)));
    assert_eq!((game.score(), game.rows_to_next_level()), (100, 10));
}

#[test]
fn halves_completed_within_a_second_earn_the_bonus() {
    for (apart, bonus) in [(1, 200), (100, 200), (101, 0)] {
        let mut game = game("######iiii|###....###").with_next(Right, &[I]);
        hard_drop(&mut game, Left);
        wait(&mut game, apart - 1);
        assert_eq!(points(hard_drop(&mut game, Right)), Points { base: 100, bonus, combo: 0 });
    }
}

#[test]
fn both_locks_of_a_tick_make_one_clear() {
    let mut game = game(
        "
        ########oo|##########
        ########oo|######iiii",
    );
    let events = play(&mut game, &[(Left, Move::HardDrop), (Right, Move::HardDrop)]);
    assert!(!events.iter().any(|event| matches!(event, Event::HalfFilled { .. })));
    assert_eq!(points(events), Points { base: 300, bonus: 200, combo: 0 });
}

#[test]
fn a_combo_grows_until_both_players_have_missed() {
    let mut game = game(&"###....###|########## ".repeat(3)).with_next(Left, &[I, I, I, O]);
    wait(&mut game, 1);
    for combo in [0, 50, 100] {
        assert_eq!(points(hard_drop(&mut game, Left)).combo, combo);
        hard_drop(&mut game, Right);
    }
    assert_eq!(game.combo(), 3);
    assert!(hard_drop(&mut game, Left).contains(&Event::ComboEnded));
    assert_eq!(game.combo(), 0);
}
