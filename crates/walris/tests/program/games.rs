//! The menu, the other three games and the bot, in a real window.

use std::fs;

use crate::desktop::{Desktop, Game};
use crate::window::{CONTROL_Q, STILL};
use crate::{Home, eventually, run};

/// From Walris's front door to the game that is so many places along the menu.
fn choose<'a>(desktop: &'a Desktop, home: &Home, places: usize, name: &str) -> Game<'a> {
    let mut game = desktop.open(home, "--seed 1", "ready");
    game.send("key g").expect("panel: menu");
    game.send(&format!("key {}Return", "Right ".repeat(places)))
        .expect(&format!("entered: Some({name})"));
    game
}

fn name_the_score(game: &mut Game) {
    game.expect("panel: name")
        .let_keys_rest()
        .send("key a")
        .expect("name: a")
        .click("top-ten")
        .expect("panel: top ten");
}

/// The path of the only replay of a top ten, which must verify.
fn verified_replay(home: &Home, folder: &str) -> String {
    let folder = format!("replays/{folder}top-ten");
    let file = fs::read_dir(home.path(&folder)).unwrap().next().unwrap().unwrap().file_name();
    let path = format!("{folder}/{}", file.display());
    let (status, output, errors) = run(&mut home.walris(&format!("replay {path} --verify")));
    assert!(status == 0 && output.starts_with("Verified"), "{errors}");
    path
}

#[test]
#[ignore = "needs Xvfb"]
fn cooperate_from_the_menu_to_a_saved_score_and_its_replay() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = choose(&desktop, &home, 1, "Cooperate");
    game.send("key p").expect("Appeared");
    game.send("key a l e u c").expect("Moved").expect("Turned").expect("Held { side: Left");
    game.send("key --delay 80 --repeat 16 w").expect("ToppedOut(Left)");
    game.send("key --delay 80 --repeat 6 i")
        .send("keydown k")
        .expect("GameEvent(Over)")
        .send("keyup k");
    name_the_score(&mut game);
    game.quit(CONTROL_Q);
    assert_eq!(
        (home.read("scores-cooperate.txt"), home.read("scores.txt")),
        ("0\ta\n".into(), "".into())
    );

    let replay = verified_replay(&home, "cooperate/");
    desktop.open(&home, &format!("replay {replay}"), "replay").expect("ToppedOut");
}

#[test]
#[ignore = "needs Xvfb"]
fn dreamkatz_from_the_menu_through_a_quit_to_a_saved_score() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = choose(&desktop, &home, 2, "DreamKatz");
    game.let_keys_rest().send("key space").expect("Started");
    game.send("key a e").expect("Moved").expect("TooLittleMana");
    game.quit(CONTROL_Q);

    let mut game = desktop.open(&home, "dreamkatz", "ready");
    game.click("continue").expect("Replaced").expect("panel: paused");
    game.send("key p")
        .expect("panel: none")
        .send("keydown s")
        .expect("GameEvent(Over)")
        .send("keyup s");
    name_the_score(&mut game);
    game.quit(CONTROL_Q);
    assert_eq!(home.read("scores-dreamkatz.txt"), "0\ta\n");
    assert!(!home.path("saved-dreamkatz.ron").exists());
    verified_replay(&home, "dreamkatz/");
}

#[test]
#[ignore = "needs Xvfb"]
fn wrung_from_the_menu_through_a_save_to_a_loss_and_the_log() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = choose(&desktop, &home, 3, "Wrung");
    game.expect("panel: ready")
        .click("play")
        .expect("panel: none")
        .send("type Ann")
        .send("key Return")
        .expect("StageReached(Play)");
    game.send("key space question").expect("StageReached(Instructions)");
    game.send("key Escape").expect("StageReached(Play)").send("key s").expect("StageReached(Log)");
    game.quit(CONTROL_Q);
    let saved = home.read("ANN.RNG");

    let mut game = desktop.open(&home, "wrung ann", "none");
    game.send("keydown space")
        .expect("Eaten")
        .send("keyup space")
        .expect("panel: over")
        .let_keys_rest()
        .click("top-ten")
        .expect("StageReached(Log)");
    game.quit(CONTROL_Q);
    assert_eq!(home.read("ANN.RNG"), saved);
    assert_eq!(home.read("WRUNG.LOG").matches("Ann").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_beside_the_bot_has_a_top_ten_of_its_own() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = desktop.open(&home, "--seed 1", "ready");
    game.click("settings")
        .expect("panel: settings")
        .click("bot")
        .expect("panel: bot")
        .click("right-bot")
        .send("key Escape")
        .expect("panel: settings");
    game.send("key p").expect("side: Right, steer");
    // Either set of keys is the person's.
    game.send("key j").expect("Left, steer: Flip").send("key p").expect("panel: paused");
    name_the_score(game.let_keys_rest().send("key Right Return Right Return"));
    game.quit(CONTROL_Q);
    assert!(home.read("scores-classic-with-bot.txt").ends_with("\ta\n"));
    assert_eq!(home.read("scores.txt"), "");
    verified_replay(&home, "");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_window_sleeps_until_a_key_or_a_signal() {
    let (desktop, home) = (Desktop::new(), Home::with(&[STILL]));
    let mut game = desktop.open(&home, "", "ready");
    game.expect("asleep").send("key p").expect("awake").expect("state: Running");
    game.send("key p").expect("asleep");
    eventually("the saved game", || home.path("saved.ron").exists());
    game.signal("TERM");
}
