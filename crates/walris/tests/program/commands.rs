//! The commands that need no window.

use std::fs;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{Home, run};

/// A small game with its right result, which shows one rule.
#[derive(Deserialize)]
struct Case {
    name: String,
    config: Value,
    shapes: Vec<Value>,
    deal: Vec<usize>,
    board: Option<Vec<String>>,
    script: Value,
    ticks: u64,
    expect: Map<String, Value>,
}

#[test]
fn each_rule_has_its_result() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("cases.json")).unwrap();
    assert_eq!(cases.len(), 28);
    for case in cases {
        // Brackets and commas separate numbers, so JSON is already the text of these files.
        let shapes: Vec<_> = case.shapes.iter().map(Value::to_string).collect();
        let home = Home::with(&[
            ("config.txt", &case.config.to_string()),
            ("shapes.txt", &shapes.join("\n")),
            ("demo.txt", &case.script.to_string()),
        ]);
        let deal: Vec<_> = case.deal.iter().map(usize::to_string).collect();
        let mut arguments =
            format!("simulate --json --ticks {} --deal {}", case.ticks, deal.join(","));
        if let Some(rows) = case.board {
            home.write("board.txt", &rows.join("\n"));
            arguments += " --board board.txt";
        }
        let result = home.json(&arguments);
        assert_eq!(result["ticks"], case.ticks);
        for (field, expected) in &case.expect {
            assert_eq!(&result[field], expected, "{field} in \"{}\"", case.name);
        }
    }
}

#[test]
fn simulate_takes_a_script_and_a_seed() {
    let home = Home::with(&[("plain.txt", "1 4"), ("seeded.txt", "# seed: 7\n1 4")]);
    let result = |arguments| home.json(&format!("simulate --json --script {arguments}"));
    assert_eq!(result("plain.txt --seed 7"), result("seeded.txt"));
    assert_ne!(result("plain.txt"), result("seeded.txt"));
    assert_eq!(result("plain.txt")["state"], "over");
}

#[test]
fn simulate_draws_the_area_for_people() {
    let home =
        Home::with(&[("config.txt", "10 6 2 20 1"), ("shapes.txt", "0 0"), ("demo.txt", "")]);
    let (_, output, _) = run(&mut home.walris("simulate --ticks 100"));
    assert_eq!(
        output,
        ".>..<.\n......\nrunning after 100 ticks: score 0, walls 0, launch speed 1\n"
    );
}

#[test]
fn check_and_scores_show_what_they_understood() {
    let home = Home::with(&[
        ("shapes.txt", "0 0  -1 0"),
        ("demo.txt", "1 4"),
        ("scores.txt", "3\tC\n120\tA B\n"),
    ]);
    let scores = json!([{"score": 120, "name": "A B"}, {"score": 3, "name": "C"}]);
    assert_eq!(home.json("scores --json"), scores);
    assert_eq!(
        home.json("check --json"),
        json!({
            "config": {"tick_ms": 10, "width": 25, "height": 12, "tile_px": 20, "launch_speed": 1},
            "keys": ["w", "s", "q", "a", "d", "i", "k", "u", "j", "l", "=", "p", "h", "r", "m"],
            "shapes": [[[0, 0], [-1, 0]]],
            "demo": {"seed": 0, "events": [[1, 4]]},
            "scores": scores,
        })
    );
    assert_eq!(run(&mut home.walris("scores")).1, " 1.     120  A B\n 2.       3  C\n");
}

#[test]
fn a_replay_is_verified_and_one_with_another_result_fails() {
    let sound = include_str!("../../../walris_storage/tests/version_1/replay.ron");
    let home = Home::with(&[
        ("sound.ron", sound),
        ("false.ron", &sound.replace("score: 36", "score: 37")),
    ]);
    let verified = "Verified: Marathon, score 36, walls 4, ticks 200, ended by the players.\n";
    assert_eq!(
        run(&mut home.walris("replay sound.ron --verify")),
        (0, verified.into(), String::new())
    );
    let (status, _, errors) = run(&mut home.walris("replay false.ron --verify"));
    assert!(
        status == 1 && errors.contains("gives score 36") && errors.contains("expected score 37"),
        "{errors}"
    );
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn scores_takes_a_mode() {
    let home = Home::with(&[("scores.txt", "1\tA"), ("scores-three-minutes.txt", "2\tB")]);
    assert_eq!(home.json("scores --json --mode three-minutes"), json!([{"score": 2, "name": "B"}]));
    assert_eq!(home.json("scores --json --mode marathon"), json!([]));
}

#[test]
fn the_commands_write_nothing() {
    let home = Home::with(&[]);
    for command in ["simulate", "check", "scores"] {
        assert_eq!(run(&mut home.walris(command)).0, 0);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn dir_may_follow_the_command() {
    let home = Home::with(&[("scores.txt", "5\tE\n")]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_walris"));
    assert_eq!(run(command.args(["scores", "--dir"]).arg(home.path(""))).1, " 1.       5  E\n");
}

#[test]
fn check_reports_every_bad_file_with_status_1() {
    let home = Home::with(&[("config.txt", "10 25 12 20 0"), ("demo.txt", "1 4\n1 99")]);
    let (status, output, errors) = run(&mut home.walris("check --json"));
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(
        errors.contains("config.txt: line 1: the launch speed is 0; expected 1 to 10"),
        "{errors}"
    );
    assert!(
        errors.contains("demo.txt: line 2: the function is \"99\"; expected 0 to 14"),
        "{errors}"
    );
}

#[test]
fn a_missing_file_is_status_1_and_wrong_usage_is_status_2() {
    let home = Home::with(&[]);
    for (arguments, expected) in [
        ("simulate --script nowhere.txt", 1),
        ("--record no/such/folder.txt", 1),
        ("simulate --deal 4", 2),
        ("simulate --deal 0 --seed 1", 2),
        ("--seed 1 simulate", 2),
        ("replay nowhere.ron --verify", 1),
        ("replay nowhere.ron", 1),
        ("juggle", 2),
    ] {
        let (status, _, errors) = run(&mut home.walris(arguments));
        assert_eq!(status, expected, "for {arguments}: {errors}");
        assert!(!errors.is_empty());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_sentence_and_status_1() {
    let (status, _, errors) = run(&mut Home::with(&[]).walris(""));
    assert_eq!(
        (status, errors.as_str()),
        (1, "Walris needs a display to open its window, and found none.\n")
    );
}

#[test]
fn replays_of_the_other_games_in_version_1_verify_for_good_and_damaged_ones_say_why() {
    for (sample, result) in [
        (include_str!("../version_1/cooperate.ron"), "Cooperate, score 6050, lines 14"),
        (include_str!("../version_1/dreamkatz.ron"), "DreamKatz, score 700, lines 7"),
    ] {
        let verify = |text: &str| {
            run(&mut Home::with(&[("game.ron", text)]).walris("replay game.ron --verify"))
        };
        assert!(verify(sample).1.contains(result));
        for (from, to, cause) in [
            ("score: ", "score: 1", "playing it gives"),
            ("seed: ", "seed: 1", "playing it gives"),
            ("ticks: ", "ticks: 9999999", "expected at most"),
            ("inputs: [", "inputs: [(4294967295, 200), ", "an input is 200"),
            ("rules: 1", "rules: 2", "newer Walris"),
            ("version: 1", "version: 3", "newer Walris"),
            ("game: \"", "game: \"no ", "its game is \"no "),
            ("options: (", "options: (typo: true, ", "typo"),
        ] {
            let (status, _, errors) = verify(&sample.replace(from, to));
            assert!(status == 1 && errors.contains(cause), "{to}: {errors}");
        }
    }
}

#[test]
fn an_error_names_the_file_at_fault_in_a_players_words() {
    let home = Home::with(&[
        ("config.txt", "10 4 2 20 1"),
        ("WRUNG.LOG", "12 Ann\nwhat is this"),
        ("ZED.RNG", "junk"),
        ("CUT.RNG", "(version: 1,"),
        ("script.txt", "# seed: 0\n1 11"),
    ]);
    for (arguments, words) in [
        ("bot", "config.txt: the area is too small for the built-in patterns"),
        ("wrung -", "WRUNG.LOG: line 2"),
        ("wrung Zed", "expected a file that the game saved"),
        ("wrung Cut", "the file stops short"),
        ("replay script.txt --verify", "expected a file that the game saved"),
    ] {
        let (status, _, errors) = run(&mut home.walris(arguments));
        assert!(status == 1 && errors.contains(words), "{arguments}: {errors}");
    }
    assert!(run(&mut home.walris("wrung -")).1.contains("12  Ann"));
}

#[test]
fn slowed_replays_of_version_2_verify_for_good() {
    for sample in [
        include_str!("../version_1/cooperate.ron"),
        include_str!("../../../walris_storage/tests/version_1/replay.ron"),
    ] {
        let slowed = sample.replacen("version: 1,", "version: 2, slowed: true,", 1);
        assert_ne!(slowed, sample);
        let (status, _, errors) =
            run(&mut Home::with(&[("a.ron", &slowed)]).walris("replay a.ron --verify"));
        assert_eq!(status, 0, "{errors}");
    }
}
