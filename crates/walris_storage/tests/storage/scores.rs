//! A finished game's entry in its top ten, from the game's end to its name.

use std::sync::Arc;

use walris_core::{Entry, Replay, TopTen};
use walris_storage::{DataDir, PendingScore};

use crate::fixture::{Fixture, a_day_earlier, classic, game, noon};

/// Enters the game of this seed, without a name.
fn enter(dir: &DataDir, seed: u64, score: u64) -> PendingScore<Replay> {
    dir.enter_score(&Arc::new(game(seed, 5 * score)), "").unwrap().1.unwrap()
}

fn enter_and_name(dir: &DataDir, seed: u64, score: u64) -> TopTen {
    dir.name_score(&enter(dir, seed, score), "N").unwrap()
}

/// The seed of each entry's replay, or 0 if it has none.
fn seeds(dir: &DataDir) -> Vec<u64> {
    let (top_ten, _) = dir.read_top_ten::<Replay>(classic());
    let mut seeds = Vec::new();
    for stored in dir.top_ten_replays::<Replay>(classic(), &top_ten) {
        seeds.push(stored.map_or(0, |it| dir.read_replay::<Replay>(&it.name).unwrap().script.seed));
    }
    seeds
}

/// Ten entries of 8 points, with the seeds 1 to 10.
fn fill(dir: &DataDir) {
    for seed in 1..=10 {
        enter_and_name(dir, seed, 8);
    }
}

fn a_score_is_in_its_table_before_it_has_a_name(fixture: Fixture) {
    let old = "# Ours\nAnn 9\nBob 3\nsomething unclear\n";
    fixture.put("scores.txt", old);
    let (top_ten, pending) = fixture.dir.enter_score(&Arc::new(game(1, 20)), "?").unwrap();
    let pending = pending.unwrap();
    assert_eq!((pending.place(), pending.replay_error()), (1, None));
    assert_eq!(top_ten.entries()[1], Entry::new(4, "?"));
    assert_eq!(fixture.text("scores.txt"), "# Ours\n9\tAnn\n4\t?\n3\tBob\nsomething unclear\n");
    assert_eq!(seeds(&fixture.dir), [0, 1, 0]);

    let top_ten = fixture.dir.name_score(&pending, "Cy\n7").unwrap();
    assert_eq!(top_ten.entries()[1], Entry::new(4, "Cy 7"));
    assert_eq!(fixture.text("scores.txt"), "# Ours\n9\tAnn\n4\tCy 7\n3\tBob\nsomething unclear\n");
    assert_eq!(fixture.text("scores.txt.bak"), old);
}

fn withdrawing_the_only_entry_keeps_the_other_lines(fixture: Fixture) {
    let old = "# 0\tmarker\nunclear\n";
    fixture.put("scores.txt", old);
    let pending = enter(&fixture.dir, 1, 4);
    assert_eq!(fixture.dir.withdraw_score(&pending), Ok(TopTen::new()));
    assert_eq!([fixture.text("scores.txt"), fixture.text("scores.txt.bak")], [old, old]);
    assert!(fixture.names("replays/top-ten").is_empty());
}

fn a_low_score_or_a_game_that_was_taken_over_changes_nothing(fixture: Fixture) {
    fill(&fixture.dir);
    let files = || ["scores.txt", "scores.txt.bak"].map(|name| fixture.text(name));
    let before = files();
    let mut taken_over = game(11, 200);
    taken_over.is_taken_over = true;
    for game in [game(11, 40), taken_over] {
        let (top_ten, pending) = fixture.dir.enter_score(&Arc::new(game), "").unwrap();
        assert!(pending.is_none() && top_ten.entries().len() == 10);
    }
    assert_eq!((files(), fixture.names("replays/top-ten").len()), (before, 10));
}

fn withdrawing_brings_back_the_tenth_entry_with_its_replay(fixture: Fixture) {
    let dir = &fixture.dir;
    fill(dir);
    let before = (fixture.text("scores.txt"), fixture.names("replays/top-ten"));
    let pending = enter(dir, 11, 12);
    assert_eq!(seeds(dir), [11, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    // A second call finds nothing left to do.
    for _ in 0..2 {
        dir.withdraw_score(&pending).unwrap();
        assert_eq!((fixture.text("scores.txt"), fixture.names("replays/top-ten")), before);
    }
    assert_eq!(fixture.text("scores.txt.bak"), before.0);
}

fn each_entry_keeps_its_own_replay_until_it_falls_out_of_the_top_ten(fixture: Fixture) {
    let dir = &fixture.dir;
    dir.add_score::<Replay>(classic(), Entry::new(8, "Typed in by hand")).unwrap();
    for (seed, score) in [(1, 4), (2, 8), (3, 8)] {
        enter_and_name(dir, seed, score);
    }
    assert_eq!(seeds(dir), [0, 2, 3, 1]);
    for seed in 4..=10 {
        enter_and_name(dir, seed, 4 * seed);
    }
    assert_eq!(seeds(dir), [10, 9, 8, 7, 6, 5, 4, 0, 2, 3]);
    assert_eq!(fixture.names("replays/top-ten").len(), 9);
}

fn a_new_entry_never_gets_the_replay_of_a_deleted_one(fixture: Fixture) {
    for seed in [1, 2] {
        fixture.put("scores.txt", "");
        enter_and_name(&fixture.dir, seed, 4);
        assert_eq!(seeds(&fixture.dir), [seed]);
    }
}

fn a_tie_keeps_its_own_replay_when_the_clock_was_set_back(fixture: Fixture) {
    enter_and_name(&fixture.dir, 1, 4);
    enter_and_name(&fixture.another_copy(a_day_earlier), 2, 4);
    assert_eq!(seeds(&fixture.dir), [1, 2]);
}

fn equal_entries_of_several_copies_are_told_apart(fixture: Fixture) {
    let dir = &fixture.dir;
    let pending = [1, 2, 3, 4].map(|seed| enter(&fixture.another_copy(noon), seed, 4));
    enter_and_name(dir, 5, 8);
    dir.withdraw_score(&pending[0]).unwrap();
    dir.name_score(&pending[2], "Third").unwrap();
    dir.name_score(&pending[1], "Second").unwrap();
    assert_eq!(fixture.text("scores.txt"), "8\tN\n4\tSecond\n4\tThird\n4\t\n");
    assert_eq!(seeds(dir), [5, 2, 3, 4]);
}

fn an_entry_whose_replay_is_gone_is_found_by_its_order(fixture: Fixture) {
    let dir = &fixture.dir;
    let pending = [1, 2, 3].map(|seed| enter(dir, seed, 4));
    for name in fixture.names("replays/top-ten") {
        fixture.storage.remove(&format!("replays/top-ten/{name}")).unwrap();
    }
    dir.name_score(&pending[0], "First").unwrap();
    dir.name_score(&pending[1], "Second").unwrap();
    assert_eq!(fixture.text("scores.txt"), "4\tFirst\n4\tSecond\n4\t\n");
}

fn an_entry_that_was_pushed_out_meanwhile_changes_no_other(fixture: Fixture) {
    let dir = &fixture.dir;
    for seed in 1..=9 {
        enter(dir, seed, 4);
    }
    let pending = enter(dir, 10, 4);
    enter(dir, 11, 8);
    let before = fixture.text("scores.txt");
    dir.withdraw_score(&pending).unwrap();
    dir.name_score(&pending, "Late").unwrap();
    assert_eq!(fixture.text("scores.txt"), before);
    assert_eq!(seeds(dir), [11, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

test_on_each_storage![
    a_score_is_in_its_table_before_it_has_a_name,
    withdrawing_the_only_entry_keeps_the_other_lines,
    a_low_score_or_a_game_that_was_taken_over_changes_nothing,
    withdrawing_brings_back_the_tenth_entry_with_its_replay,
    each_entry_keeps_its_own_replay_until_it_falls_out_of_the_top_ten,
    a_new_entry_never_gets_the_replay_of_a_deleted_one,
    a_tie_keeps_its_own_replay_when_the_clock_was_set_back,
    equal_entries_of_several_copies_are_told_apart,
    an_entry_whose_replay_is_gone_is_found_by_its_order,
    an_entry_that_was_pushed_out_meanwhile_changes_no_other,
];
