//! A stage's feats, its stars and its solution.

use std::sync::Arc;

use walris_core::{Session, Setup, Stars};

use crate::stages::{Draft, TWO_GAPS};
use crate::{request, wait};

/// The stars that the draft's solution earns, after a first press that does nothing.
fn stars(draft: Draft) -> [bool; 3] {
    let solution = format!("(2, 3), {}", draft.solution);
    let stage = Draft { solution: &solution, ..draft }.read();
    stage.play(stage.solution().unwrap()).stars().to_array()
}

/// Checks that one wall wins the draft with the first of `feats`, and without the second.
#[track_caller]
fn assert_only_the_first_feat(feats: &str, draft: Draft) {
    assert_eq!(stars(Draft { feats, goal: "Walls(1)", ..draft }), [true, true, false]);
}

#[test]
fn the_feats_of_shapes_time_score_and_walls_at_once_are_met_exactly_at_their_numbers() {
    assert_only_the_first_feat("Shapes(2), Shapes(1)", Draft::of(TWO_GAPS));
    assert_only_the_first_feat("Score(34), Score(35)", Draft::of(TWO_GAPS));
    assert_only_the_first_feat("WallsAtOnce(2), WallsAtOnce(3)", Draft::of(TWO_GAPS));
    assert_only_the_first_feat("Seconds(4), Seconds(3)", Draft { speed: 1, ..Draft::of(TWO_GAPS) });
}

#[test]
#[rustfmt::skip]
fn shapes_that_stop_each_other_are_one_catch_and_shapes_that_pass_are_misses() {
    let meeting = Draft { left: "I", right: "I", ..Draft::of(&[
        ".........",
        ".........",
        "....3....",
    ]) };
    assert_only_the_first_feat("Catches(1), Catches(2)", meeting);
    assert_only_the_first_feat("NoMiss, Shapes(1)", meeting);

    let passing_first = Draft { left: "oI", right: "oI", solution: "(1, 0)", ..meeting };
    assert_only_the_first_feat("Shapes(4), NoMiss", passing_first);
    assert_only_the_first_feat("Catches(1), Shapes(3)", passing_first);
}

#[test]
#[rustfmt::skip]
fn a_tile_that_slides_into_a_shape_is_a_push() {
    // The tile at the edge lies in the notch of the left shape.
    assert_only_the_first_feat("Pushes(1), Pushes(2)", Draft { left: "7", ..Draft::of(&[
        "...3.....",
        "3..3.....",
        "...3.....",
    ]) });
}

#[test]
#[rustfmt::skip]
fn a_shared_wall_counts_for_a_feat_but_a_stage_pays_no_more_for_it() {
    let draft = Draft { solution: "(1, 1)", ..Draft::of(&[
        "....3....",
        "...3.....",
        ".....3...",
        "....3....",
    ]) };
    assert_only_the_first_feat("SharedWalls(1), SharedWalls(2)", draft);
    assert_only_the_first_feat("Score(26), Score(27)", draft);
}

#[test]
fn a_feat_earns_nothing_without_the_goal_and_stars_merge_one_by_one() {
    assert_eq!(stars(Draft { limit: "Shapes(1)", ..Draft::of(TWO_GAPS) }), [false; 3]);
    let first = Stars::from_array([true, true, false]);
    let second = Stars::from_array([true, false, true]);
    assert_eq!((first.count(), first.merged(second).count()), (2, 3));
    assert_eq!(first.merged(Stars::default()), first);
}

#[test]
fn a_solutions_replay_shows_the_game_that_its_script_plays() {
    // The last press takes the left shape round the tile in its way just in time.
    let tiles = &[".3.3.....", "..3......", "....3...."];
    for solution in ["(20, 1)", "(1, 3), (19, 1)", "(1, 3), (1, 3), (18, 1)", "(7, 11), (19, 1)"] {
        let stage = Draft { limit: "Shapes(1)", solution, ..Draft::of(tiles) }.read();
        let game = stage.play(stage.solution().unwrap());
        assert_eq!(game.walls(), 1, "{solution}");

        let replay = Arc::new(stage.solution_replay().unwrap());
        assert_eq!(replay.play(), replay.outcome, "{solution}");
        let mut viewer = Session::new(Setup::default(), 0);
        request(&mut viewer, |queue| queue.watch(Arc::clone(&replay)));
        wait(&mut viewer, 1_000);
        assert_eq!(viewer.game(), &game, "{solution}");
    }
    assert_eq!(Draft::of(tiles).read().solution_replay(), None);
}
