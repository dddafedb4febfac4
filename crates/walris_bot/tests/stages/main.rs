//! Every built-in stage can be won by people, and is not won by accident.

mod checks;

use std::collections::HashSet;

use walris_core::{Stage, text};

#[track_caller]
fn assert_all_pass(check: fn(&Stage) -> Result<(), String>) {
    let mut faults = Vec::new();
    for stage in Stage::built_in() {
        if let Err(fault) = check(stage) {
            faults.push(format!("{}: {fault}", stage.id()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_solution_earns_three_stars() {
    assert_all_pass(checks::solution);
}

#[test]
fn each_solution_is_at_a_persons_pace() {
    assert_all_pass(checks::pace);
}

#[test]
fn pressing_nothing_wins_no_stage() {
    assert_all_pass(checks::idle);
}

#[test]
fn after_the_first_world_neither_side_wins_alone() {
    assert_all_pass(checks::teamwork);
}

#[test]
fn each_stage_has_its_own_name_and_idea() {
    let mut seen = HashSet::new();
    for stage in Stage::built_in() {
        assert!(!stage.idea().is_empty(), "{} has no idea", stage.id());
        assert!(seen.insert(stage.name()), "{} repeats a name", stage.id());
        assert!(seen.insert(stage.idea()), "{} repeats an idea", stage.id());
    }
}

/// A stage that is won by one tile in the row of its only gap.
fn one_gap(rows: [&str; 5], solution: &str) -> Stage {
    let text = format!(
        r##"(version: 1, name: "Gap", speed: 1, patterns: {{'o': ["#"]}}, left: "o", right: "o",
        tiles: {rows:?}, goal: Walls(1), limit: Shapes(1), feats: (Shapes(2), Seconds(9)),
        solution: [{solution}])"##
    );
    text::read_stage("mine", &text).unwrap()
}

#[test]
fn the_checks_find_faults() {
    let top_gap = ["....3....", "...3.....", "...3.....", "...3.....", "...3....."];
    let fair = one_gap(top_gap, "(20, 0), (12, 0), (1, 4)");
    assert_eq!(
        [checks::solution, checks::pace, checks::idle].map(|it| it(&fair)),
        [const { Ok(()) }; 3]
    );
    assert!(checks::teamwork(&fair).is_err());
    assert!(checks::pace(&one_gap(top_gap, "(20, 0), (11, 0)")).is_err());
    assert!(checks::solution(&one_gap(top_gap, "(20, 0)")).is_err());

    let middle_gap = ["...3.....", "...3.....", "....3....", "...3.....", "...3....."];
    assert!(checks::idle(&one_gap(middle_gap, "")).is_err());
}
