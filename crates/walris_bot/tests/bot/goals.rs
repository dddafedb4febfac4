//! The bot in stages, where it plays for the goal. `stage` draws the patterns.

use walris_bot::{Bot, Pace};
use walris_core::{Cell, Ending, Function, Game, Side, Speed, Stage, Steer};

use crate::{BOTH, Harness, NEITHER, only, stage};

fn play(stage: &Stage, bot: Bot) -> Game {
    let mut harness = Harness::new(stage.setup(), 0, bot);
    harness.run(10_000);
    harness.game().clone()
}

/// The game that the bot wins in both seats.
fn win(stage: &Stage) -> Game {
    let game = play(stage, Bot::new(BOTH, Pace::Steady));
    assert_eq!(game.ending(), Some(Ending::Won), "{:?}", game.area());
    game
}

fn is_won_as_in_classic(stage: &Stage) -> bool {
    play(stage, Bot::new(BOTH, Pace::Steady).playing_as_in_classic()).ending() == Some(Ending::Won)
}

/// The fish's column needs a tile from each side, though there are tidier places for both.
const FISH_WITH_TWO_GAPS: &str = "\
    ............1..........
    ..........111..........
    ...........1...........
    ..........1F1..........
    ..........111..........
    ...........1...........
    ..........111..........
    ..........1............";

#[test]
fn it_fills_the_fishs_column_from_both_sides_with_the_only_shapes_that_it_has() {
    let stage = stage(FISH_WITH_TWO_GAPS, ["o", "o"], "FreeFish", "Shapes(1)");
    assert_eq!(win(&stage).fish_freed(), 1);
}

#[test]
fn it_goes_for_the_fish_where_classic_play_would_make_other_walls() {
    let rows = "\
        ........1.....F........
        ........1..............
        ........1..............
        ........1..............
        ........1..............
        .......................";
    let stage = stage(rows, ["r o", "r i"], "FreeFish", "Shapes(4)");
    win(&stage);
    assert!(!is_won_as_in_classic(&stage));
}

#[test]
fn a_hint_points_at_the_fishs_column() {
    let stage = stage(FISH_WITH_TWO_GAPS, ["o", "o"], "FreeFish", "None");
    let mut harness =
        Harness::new(stage.setup(), 0, Bot::new(NEITHER, Pace::Steady).with_hints(BOTH));
    harness.run(5);
    let hints = Side::BOTH.map(|side| harness.bot.hint(side).unwrap().corner());
    assert_eq!(hints, [Cell::new(11, 0), Cell::new(11, 7)]);
}

#[test]
fn it_puts_shapes_that_fit_no_gap_out_of_the_way() {
    let rows = "\
        ............1..........
        ...........F...........
        ............1..........
        .......................
        .......................";
    let stage = stage(rows, ["O o o I", "O I I I"], "FreeFish", "Shapes(4)");
    assert_eq!(win(&stage).fish_freed(), 1);
}

#[test]
fn it_makes_walls_or_points_from_odd_patterns_in_a_narrow_channel() {
    let rows = "\
        .........1.1.........
        ..........1..........
        .....................";
    for goal in ["Walls(8)", "Score(200)"] {
        win(&stage(rows, ["d o i", "r d o"], goal, "Shapes(12)"));
    }
}

#[test]
fn it_plays_on_after_the_other_side_has_run_out_of_shapes() {
    let rows = "\
        ...........1...........
        ...........F...........
        ..........1............
        ..........1............
        ..........1............
        ...........1...........";
    for pace in [Pace::Steady, Pace::Sharing] {
        let stage = stage(rows, ["o", "o"], "FreeFish", "Shapes(3)");
        let mut harness = Harness::new(stage.setup(), 0, Bot::new(only(Side::Right), pace));
        // The person throws all three shapes away at once, along the top.
        harness.reach(1, |game, queue| {
            let Some(shape) = game.shape(Side::Left) else { return };
            let steer = if shape.corner().y > 0 { Steer::Up } else { Steer::Accelerate };
            if shape.speed() < Speed::MAX {
                queue.press(Function::Steer(Side::Left, steer));
            }
        });
        assert_eq!(harness.game().shape(Side::Left), None);
        assert_eq!(harness.game().ending(), Some(Ending::Won));
    }
}
