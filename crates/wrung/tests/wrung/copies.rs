//! Two copies of the program in one folder, and a lock that does not come free.

use wrung::files::LOG;
use wrung::session::{Session, Stage};

use crate::{Home, idle, lose, press, words};

#[test]
fn a_second_copy_cannot_enter_a_game_until_the_first_has_left_it() {
    for home in [Home::new(), Home::on_disk()] {
        press(&mut home.play("Ann"), "s");
        let mut first = home.resume("Ann");
        press(&mut first, "b");
        idle(&mut first);

        let error = Session::resume(home.dir.clone(), "ann", 0).unwrap_err().to_string();
        assert_eq!(error, "\"ann\" is playing in another copy of the game; stop that one first");
        let mut second = home.start();
        assert!(!words(&second).contains("interrupted"));
        press(&mut second, "ANN\n");
        assert!(words(&second).contains("ANN is playing in another copy of the game."));
        assert_eq!(home.play("Bo").stage(), Stage::Play);

        press(&mut first, "bs");
        press(&mut second, "\n\n");
        assert_eq!(second.game(), first.game());
    }
}

#[test]
fn an_offer_that_another_copy_took_first_is_refused() {
    let home = Home::new();
    let mut crashed = home.play("Ann");
    press(&mut crashed, "b");
    idle(&mut crashed);
    drop(crashed);
    let mut first = home.start();
    let mut second = home.start();
    press(&mut first, "\n");
    press(&mut second, "\n");
    assert_eq!((first.stage(), second.stage()), (Stage::Play, Stage::Name));
}

#[test]
fn where_nothing_can_be_claimed_each_copy_keeps_what_the_other_wrote() {
    let home = Home::on_disk();
    std::fs::create_dir_all(home.path().join(".ANN.RNG.claim")).unwrap();
    press(&mut home.play("Ann"), "s");
    let mut first = home.resume("Ann");
    let mut second = home.resume("Ann");
    press(&mut first, "bbms");
    let newer = home.read("ANN.RNG");
    press(&mut second, "s");
    assert_eq!(home.read("ANN.RNG.old"), newer);
    assert_eq!(home.logged_scores().len(), 1);
}

#[test]
fn a_held_lock_is_named_and_play_and_autosaving_go_on() {
    let home = Home::on_disk();
    let mut session = home.play("Ann");
    let lock = home.storage.lock().unwrap();
    press(&mut session, "bs");
    assert_eq!(session.stage(), Stage::NotSaved);
    assert!(words(&session).contains("another program is holding .lock"));
    press(&mut session, "\nb");
    idle(&mut session);
    assert!(home.read("ANN.RNG.auto").contains("score: -2"));
    drop(lock);
    press(&mut session, "s");
    assert_eq!(home.files_of("ANN.RNG"), [""]);
}

#[cfg(unix)]
#[test]
fn a_lock_that_is_a_pipe_is_named_and_loses_no_score_even_at_the_first_start() {
    let home = Home::on_disk();
    let lock = home.path().join(".lock");
    std::fs::create_dir(home.path()).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&lock).status().unwrap().success());
    let mut session = home.play("Ann");
    press(&mut session, "bys");
    assert!(words(&session).contains(".lock is a folder or a device"));
    press(&mut session, "\n");
    lose(&mut session);
    drop(session);

    std::fs::remove_file(&lock).unwrap();
    home.start();
    assert_eq!(home.logged_scores(), [-2]);
}

#[test]
fn games_lost_while_the_log_cannot_be_changed_are_logged_at_a_later_start() {
    let home = Home::new();
    home.write(LOG, "\0");
    for keys in ["by", "byby"] {
        let mut session = home.play("Ann");
        press(&mut session, keys);
        lose(&mut session);
        press(&mut session, "\n");
        assert!(words(&session).contains("The score is kept, and will be logged"));
    }
    assert_eq!(home.files_of("ANN.RNG"), [".lost", ".lost-2"]);
    home.write(LOG, "");
    home.start();
    assert_eq!(home.logged_scores(), [-2, -4]);
    assert!(home.files_of("ANN.RNG").is_empty());
}

#[test]
fn a_loss_is_logged_as_the_log_is_shown_if_the_lock_has_come_free() {
    let home = Home::new();
    let mut session = home.play("Ann");
    let lock = home.storage.lock().unwrap();
    lose(&mut session);
    drop(lock);
    press(&mut session, "\n");
    assert!(words(&session).contains("1. 0 Ann round 1"));
    assert!(home.files_of("ANN.RNG").is_empty());
}
