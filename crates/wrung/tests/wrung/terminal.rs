//! Keys, signals and job control in a real terminal.

use crate::pty::{GAME, Terminal, eventually, signal};
use crate::{Home, press};

/// What the screen shows after these keys in a new game of Ann's.
fn screen_after(keys: &str) -> String {
    let mut session = Home::new().play("Ann");
    press(&mut session, keys);
    session.screen().to_string()
}

fn after_one_dig(terminal: &mut Terminal) -> &mut Terminal {
    terminal.expect("Your name:").send("Ann\rb").expect(&screen_after("b"))
}

/// Waits until the shell, and not the game, answers a command.
fn expect_shell(terminal: &mut Terminal, number: u32) {
    eventually(|| "a restored screen".to_owned(), || !terminal.screen().alternate_screen());
    terminal.send(&format!("echo answer $(({number} + 0))\n")).expect(&format!("answer {number}"));
    assert!(!terminal.screen().hide_cursor());
}

/// The id that the game printed before it took the screen.
fn game_process(terminal: &Terminal) -> u32 {
    let text = terminal.text();
    let (_, rest) = text.split_once("process ").unwrap();
    rest.split_once('.').unwrap().0.parse().unwrap()
}

#[test]
fn the_keypads_5_waits_a_turn_with_num_lock_off() {
    let home = Home::on_disk();
    let mut terminal = Terminal::open(&home, None);
    assert_ne!(screen_after("b"), screen_after("bj"));
    after_one_dig(&mut terminal).send("\x1b[E").expect(&screen_after("bj"));
    terminal.send("\x1bOE\x1b[6~").expect(&screen_after("bjjm"));
}

#[test]
fn a_run_is_shown_and_control_c_during_a_long_wait_saves() {
    let home = Home::on_disk();
    let mut terminal = Terminal::open(&home, None);
    assert_ne!(screen_after("b"), screen_after("b>"));
    after_one_dig(&mut terminal).send(">").expect(&screen_after("b>"));
    assert_eq!(terminal.send(".\x03").expect("Saved in round 1").wait(), 0);
    assert!(home.has("ANN.RNG"));
}

#[test]
fn control_z_and_sigtstp_give_the_shell_its_terminal_and_fg_plays_on() {
    let home = Home::on_disk();
    let mut terminal = Terminal::shell(&home);
    after_one_dig(terminal.send(&format!("{GAME}\n"))).send("\x1a");
    expect_shell(&mut terminal, 1);
    assert!(
        home.read("ANN.RNG.auto").contains("score: -1"),
        "a stopped game cannot autosave later"
    );
    let game = game_process(&terminal);
    terminal.send("fg\n").expect(&screen_after("b")).send("m").expect(&screen_after("bm"));

    signal("TSTP", game);
    expect_shell(&mut terminal, 2);
    terminal.send("bg\n");
    expect_shell(&mut terminal, 3);
    terminal.send("fg\n").expect(&screen_after("bm")).send("ys");
    terminal.expect("Saved in round 1 with a score of -3");
    expect_shell(&mut terminal, 4);
}

#[test]
fn control_z_also_stops_a_script_that_runs_the_game() {
    let home = Home::on_disk();
    let mut terminal = Terminal::shell(&home);
    after_one_dig(terminal.send(&format!("sh -c '{GAME}; true'\n"))).send("\x1a");
    expect_shell(&mut terminal, 1);
    terminal.send("fg\n").expect(&screen_after("b")).send("s").expect("Saved in round 1");
}

#[test]
fn a_suspended_game_that_is_told_to_end_saves() {
    let home = Home::on_disk();
    let mut terminal = Terminal::shell(&home);
    after_one_dig(terminal.send(&format!("{GAME}\n"))).send("\x1a");
    expect_shell(&mut terminal, 1);
    let game = game_process(&terminal);
    signal("TERM", game);
    signal("CONT", game);
    terminal.expect("Saved in round 1 with a score of -1");
}

#[test]
fn control_z_is_ignored_where_no_shell_could_continue_the_game() {
    let home = Home::on_disk();
    after_one_dig(&mut Terminal::open(&home, None)).send("\x1am").expect(&screen_after("bm"));
}

#[test]
fn control_c_and_signals_save_and_restore_the_terminal() {
    for way in ["Control-C", "INT", "TERM", "HUP"] {
        let home = Home::on_disk();
        let mut terminal = Terminal::open(&home, None);
        after_one_dig(&mut terminal);
        if way == "Control-C" {
            terminal.send("\x03");
        } else {
            terminal.signal(way);
        }
        assert_eq!(terminal.expect("Saved in round 1 with a score of -1").wait(), 0, "{way}");
        assert!(terminal.is_restored(), "{way}");
        assert_eq!(home.files_of("ANN.RNG"), [""], "{way}");
    }
}

#[test]
fn a_terminal_that_closes_saves_the_game() {
    let home = Home::on_disk();
    let mut terminal = Terminal::shell(&home);
    // When the shell that leads a session dies, the system hangs up on the game.
    after_one_dig(terminal.send(&format!("{GAME}\n")));
    terminal.kill();
    eventually(|| "a save".to_owned(), || home.files_of("ANN.RNG") == [""]);
}

#[test]
fn a_held_lock_gives_a_message_and_sigterm_is_still_heard() {
    let home = Home::on_disk();
    let mut terminal = Terminal::open(&home, None);
    after_one_dig(&mut terminal);
    let _lock = home.storage.lock().unwrap();
    terminal.send("s").expect("The game is not saved").expect(".lock");
    terminal.send("\rm").expect(&screen_after("bm")).signal("TERM");
    assert_eq!(terminal.expect("the game is not saved").wait(), 1);
    assert_eq!(home.resume("Ann").game().unwrap().score(), -2);
}

#[test]
fn a_second_process_cannot_resume_the_game_that_the_first_is_playing() {
    let home = Home::on_disk();
    press(&mut home.play("Ann"), "s");
    let mut first = Terminal::open(&home, Some("Ann"));
    first.expect("Score 0");
    assert_eq!(Terminal::open(&home, Some("Ann")).expect("is playing in another copy").wait(), 1);
    first.kill();
    Terminal::open(&home, Some("Ann")).expect("Score 0");
}

#[test]
fn a_resize_is_answered_without_a_key() {
    let home = Home::on_disk();
    let mut terminal = Terminal::open(&home, None);
    after_one_dig(&mut terminal).resize(50, 12).expect("WRUNG needs 80x24");
    terminal.resize(80, 24).expect(&screen_after("b"));
}

#[test]
fn keys_typed_during_a_fall_are_dropped_but_control_c_is_not() {
    let home = Home::on_disk();
    let mut terminal = Terminal::open(&home, None);
    after_one_dig(&mut terminal).send("bbhmmm\x03").expect("Saved in round 1 with a score of -3");
}
