//! The commands of the stages and the daily game, and a stage in the real window.

use serde_json::json;

use crate::{Home, run};

const OWN_STAGE: &str = include_str!("../../../walris_storage/tests/version_1/stage.ron");

fn home_with_own_stage() -> Home {
    let home = Home::with(&[("elsewhere.ron", OWN_STAGE)]);
    std::fs::create_dir(home.path("stages")).unwrap();
    home.write("stages/mine.ron", OWN_STAGE);
    home
}

#[test]
fn stages_lists_the_forty_and_the_players_own_with_their_stars() {
    let home = home_with_own_stage();
    home.write(
        "progress.ron",
        include_str!("../../../walris_storage/tests/version_1/progress.ron"),
    );
    let list = home.json("stages --json");
    assert_eq!(list.as_array().unwrap().len(), 41);
    assert_eq!(list[0], json!({"id": "1-1", "name": "Mind the Gap", "stars": 2}));
    assert_eq!((&list[39]["id"], &list[39]["stars"]), (&json!("5-8"), &json!(0)));
    assert_eq!(list[40], json!({"id": "mine.ron", "name": "Sample", "stars": 2}));
    assert!(run(&mut home.walris("stages")).1.ends_with("*.*  mine.ron  Sample\n"));
}

#[test]
fn a_bad_stage_is_named_with_its_line_and_the_others_are_still_listed() {
    let home = home_with_own_stage();
    home.write("stages/bad.ron", &OWN_STAGE.replace("speed: 2", "speed: 0"));
    for arguments in ["stages", "stage bad.ron --verify", "stage stages/bad.ron"] {
        let (status, output, errors) = run(&mut home.walris(arguments));
        assert!(status == 1 && errors.contains("bad.ron: line 6"), "{errors}");
        assert_eq!(output.contains("mine.ron"), arguments == "stages");
    }
}

#[test]
fn verify_plays_the_solution_of_an_id_or_a_file() {
    let home = home_with_own_stage();
    for stage in ["1-1", "5-8", "mine.ron", "elsewhere.ron"] {
        let result = home.json(&format!("stage {stage} --verify --json"));
        assert_eq!((&result["won"], &result["stars"]), (&json!(true), &json!(3)), "{stage}");
        assert!(result["state"] == "over" && result["board"].is_array());
    }
    assert!(!home.path("progress.ron").exists());
}

#[test]
fn verify_ends_with_status_1_unless_the_script_wins() {
    let home = Home::with(&[("both.txt", "1 1  1 5"), ("left.txt", "1 1")]);
    assert_eq!(home.json("stage 1-1 --verify --script both.txt --json")["won"], true);
    let (status, output, _) = run(&mut home.walris("stage 1-1 --verify --script left.txt --json"));
    let result: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &result["won"], &result["stars"]), (1, &json!(false), &json!(0)));
}

#[test]
fn a_wrong_stage_or_date_gets_a_clear_error() {
    let home = Home::with(&[]);
    for (arguments, expected_status, cause) in [
        ("stage 6-1", 1, "no such stage or file"),
        ("stage 1-1 --json", 2, "--verify"),
        ("daily --date 2026-02-30", 2, "expected a date"),
    ] {
        let (status, _, errors) = run(&mut home.walris(arguments));
        assert!(status == expected_status && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn a_dates_game_is_the_same_whatever_the_files_say() {
    let arguments = "daily --date 2026-12-24 --json";
    let usual = Home::with(&[]).json(arguments);
    assert_eq!((&usual["date"], &usual["seed"]), (&json!("2026-12-24"), &json!(20_261_224)));
    assert_eq!(usual["shapes"][0], json!([[0, 0], [0, 1]]));
    assert!(usual["par"].as_i64() > Some(0));
    let other = Home::with(&[("config.txt", "50 8 4 20 9"), ("shapes.txt", "not shapes")]);
    assert_eq!(other.json(arguments), usual);
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use crate::Home;
    use crate::desktop::Desktop;
    use crate::window::CONTROL_Q;

    #[test]
    #[ignore = "needs Xvfb"]
    fn the_first_stage_is_won_with_real_keys_and_its_stars_outlast_a_restart() {
        let (desktop, home) = (Desktop::new(), Home::with(&[]));
        let mut game = desktop.open(&home, "", "ready");
        game.click("stages").expect("panel: stages").click("1-1").expect("panel: stage ready");
        assert_eq!(game.count("button: 1-2 "), 0);
        // The keys wait in the queue, and so act in the first ticks however slow the machine is.
        game.send("key p s i")
            .expect("ending: Won, stars: Stars { goal: true, feats: [true, true] }");
        game.expect("panel: stage won");
        game.quit(CONTROL_Q);

        let mut game = desktop.open(&home, "", "ready");
        game.click("stages").expect("panel: stages").click("1-3").expect("panel: stage ready");
        game.quit(CONTROL_Q);
        assert_eq!(home.json("stages --json")[0]["stars"], 3);
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn a_daily_game_opens_from_the_command_line_and_its_result_reaches_the_clipboard() {
        let (desktop, home) = (Desktop::new(), Home::with(&[]));
        let mut game = desktop.open(&home, "daily --date 2026-01-05", "daily ready");
        game.send("key --repeat 9 equal").send("key p").expect("panel: daily over");
        game.click("copy").expect("Copied.");
        let copied = desktop.run("xclip -out -selection clipboard");
        assert!(copied.starts_with("Walris daily 2026-01-05\n"), "{copied}");
        game.quit(CONTROL_Q);
        assert_eq!(
            crate::run(&mut home.walris("replay replays/daily/2026-01-05.ron --verify")).0,
            0
        );
    }
}

#[test]
fn the_manuals_example_earns_three_stars_and_its_slip_gets_the_manuals_message() {
    let manual = include_str!("../../../../docs/stages.md");
    let example = manual.split("```ron").nth(1).unwrap().split("```").next().unwrap().trim_start();
    let home = Home::with(&[("first.ron", example)]);
    assert_eq!(home.json("stage first.ron --verify --json")["stars"], 3);

    home.write("first.ron", &example.replace("FreeFish", "FreeFsh"));
    let (_, _, errors) = run(&mut home.walris("stage first.ron --verify"));
    assert!(manual.contains(errors.lines().next().unwrap()), "{errors}");
}
