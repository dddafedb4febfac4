//! `NAME.RNG.auto`. Dropping a session stands for a crash, since it writes nothing.

use std::fs;
use std::time::Duration;

use wrung::files::saved_names;
use wrung::rules::Size;
use wrung::session::{Session, Stage};

use crate::{Home, idle, lose, press, words};

/// Plays on, sits idle, and crashes.
fn crash_after(mut session: Session, keys: &str) {
    press(&mut session, keys);
    idle(&mut session);
}

fn score(session: &Session) -> i64 {
    session.game().unwrap().score()
}

#[test]
fn the_next_start_offers_the_game_of_a_player_who_sat_idle() {
    let home = Home::new();
    let mut session = home.play("Ann");
    press(&mut session, "bbm");
    let game = session.game().cloned();
    crash_after(session, "");
    assert_eq!(home.files_of("ANN.RNG"), [".auto"]);
    assert_eq!(saved_names(&home.dir)[0].as_str(), "ANN");

    let offer = "Ann has an interrupted game, in round 1 with a score of -3.";
    for keys in ["\n", "ann\n\n"] {
        let mut session = home.start();
        assert!(words(&session).contains(&format!("{offer} Enter resumes it.")));
        press(&mut session, keys);
        assert_eq!(session.game(), game.as_ref());
    }
    assert!(words(&home.play("Ann")).contains(offer));
    assert_eq!(home.resume("ann").game(), game.as_ref());
}

#[test]
fn a_player_who_never_pauses_is_autosaved_too() {
    let home = Home::new();
    let mut session = home.play("Ann");
    assert_eq!(session.time_to_autosave(), None);
    for _ in 0..10 {
        press(&mut session, "by");
        assert!(session.time_to_autosave().unwrap() < Duration::from_secs(10));
        session.advance(Duration::from_secs(1));
    }
    idle(&mut home.play("Bo"));
    assert!(home.files_of("BO.RNG").is_empty(), "a game with no turn is worth no file");
    drop(session);
    assert!(score(&home.resume("Ann")) <= -14);
}

#[test]
fn an_autosave_leaves_the_save_alone_and_the_player_chooses_between_them() {
    let home = Home::new();
    press(&mut home.play("Ann"), "bs");
    let saved = home.read("ANN.RNG");
    crash_after(home.resume("Ann"), "mm");
    let autosaved = home.read("ANN.RNG.auto");
    assert_eq!(home.read("ANN.RNG"), saved);

    for (key, expected) in [("\n", -3), ("o", -1), ("n", 0)] {
        let mut session = home.resume("Ann");
        session.resize(Size::MIN);
        let text = words(&session);
        assert!(text.contains("older save instead, in round 1 with a score of -1."), "{text}");
        assert!(text.contains("kept as an .old file."), "{text}");
        press(&mut session, key);
        assert_eq!(score(&session), expected);
    }
    crash_after(home.resume("Ann"), "oy");
    assert_eq!(home.read("ANN.RNG.old"), autosaved);
    assert_eq!(home.read("ANN.RNG"), saved);
}

#[test]
fn saving_quitting_and_losing_each_leave_no_autosave_and_one_entry() {
    let save: fn(&mut Session) = |session| press(session, "s");
    let quit: fn(&mut Session) = |session| session.quit().unwrap();
    for (end, files) in [(save, &[""][..]), (quit, &[""]), (lose, &[])] {
        let home = Home::new();
        crash_after(home.play("Ann"), "by");
        end(&mut home.resume("Ann"));
        assert_eq!(home.files_of("ANN.RNG"), files);
        assert_eq!(home.logged_scores(), [-2]);
        assert!(!words(&home.start()).contains("interrupted"));
    }
}

#[test]
fn an_interrupted_game_still_replaces_the_entry_that_its_save_made() {
    let home = Home::new();
    press(&mut home.play("Ann"), "s");
    crash_after(home.resume("Ann"), "by");
    let mut session = home.start();
    press(&mut session, "\n");
    lose(&mut session);
    assert_eq!(home.logged_scores(), [-2]);
    assert!(!home.read("ANN.RNG").contains("resumed_at"));
}

#[test]
fn several_interrupted_games_are_offered_by_name() {
    let home = Home::new();
    crash_after(home.play("Ann"), "b");
    crash_after(home.play("Bo"), "b");
    let mut session = home.start();
    assert!(words(&session).contains("To resume an interrupted game, give its name: Ann, Bo."));
    press(&mut session, "\n");
    assert_eq!(session.stage(), Stage::Name);
}

#[test]
fn a_damaged_or_newer_autosave_is_an_error_and_is_left_alone() {
    for (text, reason) in [("(version: 2, moves: [1])", "from a newer Walris"), ("(", "line 1")] {
        let home = Home::new();
        let playing = home.play("Ann");
        home.write("ANN.RNG.auto", text);
        crash_after(playing, "b");
        let error = home.start().enter_name("Ann").unwrap_err();
        assert!(error.contains("ANN.RNG.auto") && error.contains(reason), "{error}");
        assert_eq!(home.read("ANN.RNG.auto"), text);
    }
}

#[test]
fn a_failed_autosave_is_shown_and_tried_again() {
    let home = Home::on_disk();
    let mut session = home.play("Ann");
    let in_the_way = home.path().join("ANN.RNG.auto");
    fs::create_dir(&in_the_way).unwrap();
    press(&mut session, "b");
    assert!(session.advance(session.time_to_autosave().unwrap()));
    press(&mut session, "b");
    assert!(words(&session).starts_with("Cannot autosave."));

    fs::remove_dir(&in_the_way).unwrap();
    assert!(session.advance(session.time_to_autosave().unwrap()));
    assert!(words(&session).starts_with("arrows move"));
    assert!(home.read("ANN.RNG.auto").contains("score: -2"));
}
