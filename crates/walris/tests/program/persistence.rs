//! What the real program keeps: saved games, replays, and scores that could not be written.

use std::fs;

use walris_storage::disk::read_replay;

use crate::desktop::Desktop;
use crate::window::{CONTROL_Q, ROOMY, start};
use crate::{Home, eventually, run};

/// Single tiles that end the game within a second.
pub const CRAMPED: [(&str, &str); 2] = [("config.txt", "10 4 2 20 10"), ("shapes.txt", "0 0")];

#[test]
#[ignore = "needs Xvfb"]
fn every_way_to_quit_saves_the_game_and_the_next_start_continues_it() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let mut game = start(&desktop, &home);
    for (round, way) in (1..).zip(["Control-Q", "the window's button", "INT", "TERM", "HUP"]) {
        game.send("key q").expect("steer: Rotate");
        match way {
            "Control-Q" => game.quit(CONTROL_Q),
            "the window's button" => game.close(),
            signal => game.signal(signal),
        }
        let saved = read_replay::<walris_core::Replay>(&home.path("saved.ron")).unwrap();
        let turns = saved.script.events.iter().filter(|event| event.function.number() == 2);
        assert_eq!(turns.count(), round, "after {way}");

        game = desktop.open(&home, "", "ready");
        game.click("continue").expect("Resumed").send("key p").expect("panel: none");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_timer_saves_a_running_game_against_a_crash_and_a_restart_lets_it_go() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let crashing = start(&desktop, &home);
    eventually("a saved game", || home.path("saved.ron").exists());
    drop(crashing);

    let mut game = desktop.open(&home, "", "ready");
    game.click("continue").expect("Resumed").send("key r").expect("Restarted");
    game.quit(CONTROL_Q);
    assert!(!home.path("saved.ron").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_finished_game_is_a_replay_that_opens_from_the_top_ten_and_the_command_line() {
    let (desktop, home) = (Desktop::new(), Home::with(&CRAMPED));
    let mut game = desktop.open(&home, "", "ready");
    game.send("key p")
        .expect("panel: name")
        .let_keys_rest()
        .send("key a")
        .click("top-ten")
        .expect("panel: top ten");
    game.click("watch-1").expect("panel: replay");
    game.quit(CONTROL_Q);

    let path = fs::read_dir(home.path("replays/top-ten")).unwrap().next().unwrap().unwrap().path();
    let (name, text) =
        (path.strip_prefix(home.path("")).unwrap().display(), fs::read(&path).unwrap());
    assert_eq!(run(&mut home.walris(&format!("replay {name} --verify"))).0, 0);

    let mut game = desktop.open(&home, &format!("replay {name}"), "replay");
    game.click("timeline").expect("Sought").click("save-as-demo").expect("Saved as demo.txt");
    game.quit(CONTROL_Q);
    assert_eq!(fs::read(&path).unwrap(), text);
    assert_eq!(home.json("simulate --json")["board"][0], "AAAA");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_score_that_cannot_be_written_is_announced_and_can_be_saved_again() {
    let (desktop, home) = (Desktop::new(), Home::with(&CRAMPED));
    let mut game = desktop.open(&home, "", "ready");
    // Permissions would not stop root, but nobody can open a folder as a file.
    fs::remove_file(home.path(".lock")).unwrap();
    fs::create_dir(home.path(".lock")).unwrap();
    game.send("key p")
        .expect("panel: name")
        .let_keys_rest()
        .send("key a Return Return")
        .expect("Not saved. scores.txt");
    assert_eq!(home.read("scores.txt"), "");

    fs::remove_dir(home.path(".lock")).unwrap();
    game.click("save-again");
    eventually("the score", || home.read("scores.txt") == "0\ta\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_earlier_recording_outlasts_a_visit_without_a_game() {
    let (desktop, home) = (Desktop::new(), Home::with(&[("game.txt", "1 4")]));
    desktop.open(&home, "--record game.txt", "ready").quit(CONTROL_Q);
    assert_eq!(home.read("game.txt"), "1 4");
}
