//! What a front end needs for its first and last screens: results, another game, a game to resume.

use wrung::session::Stage;

use crate::{Home, idle, lose, press, words};

#[test]
fn a_lost_game_has_results_with_its_place_and_its_score_at_each_turn() {
    let home = Home::new();
    let mut session = home.play("Ann");
    home.write("WRUNG.LOG", "120 Bo\n");
    press(&mut session, "yby");
    assert_eq!(session.results(), None);
    lose(&mut session);
    let results = session.results().unwrap();
    assert_eq!((results.name.as_str(), results.score, results.round), ("Ann", -2, 1));
    assert_eq!(results.place, Some(1));
    assert_eq!(results.history[..4], [[0.0, 0.0], [1.0, -1.0], [2.0, -2.0], [3.0, -2.0]]);
    press(&mut session, "\n");
    assert_eq!(session.results(), Some(results));
}

#[test]
fn a_saved_game_has_no_results_and_its_history_starts_anew_when_it_is_resumed() {
    let home = Home::new();
    let mut session = home.play("Ann");
    press(&mut session, "bys");
    assert_eq!(session.results(), None);
    let mut session = home.resume("Ann");
    lose(&mut session);
    assert_eq!(session.results().unwrap().history[0], [0.0, -2.0]);
}

#[test]
fn a_score_that_the_log_does_not_keep_has_no_place() {
    let home = Home::new();
    press(&mut home.play("Ann"), "bys");
    let mut session = home.resume("Ann");
    home.write("WRUNG.LOG", "120 Bo\n".repeat(10));
    lose(&mut session);
    assert_eq!(session.results().unwrap().place, None);
}

#[test]
fn playing_again_starts_another_game_under_the_same_name() {
    let home = Home::on_disk();
    let mut session = home.play("Ann");
    let first_layout = session.game().unwrap().field().clone();
    assert_eq!(session.play_again().stage(), Stage::Name, "the first game still claims the name");
    lose(&mut session);
    let next = session.play_again();
    assert_eq!((next.stage(), next.results()), (Stage::Play, None));
    assert!(words(&next).contains("Ann Score 0 Round 1"));
    assert_ne!(next.game().unwrap().field(), &first_layout);
    assert!(words(&session.play_again()).contains("Ann is playing in another copy"));
}

#[test]
fn playing_again_asks_first_if_the_name_has_a_save() {
    let home = Home::new();
    press(&mut home.play("Ann"), "s");
    let mut session = home.resume("Ann");
    lose(&mut session);
    assert_eq!(session.play_again().stage(), Stage::NameTaken);
}

#[test]
fn the_interrupted_game_is_the_one_that_enter_alone_resumes() {
    let home = Home::new();
    assert_eq!(home.start().interrupted_game(), None);
    let mut crashed = home.play("Ann");
    press(&mut crashed, "b");
    idle(&mut crashed);
    drop(crashed);

    let mut session = home.start();
    assert_eq!(session.interrupted_game(), Some(("Ann".to_owned(), -1)));
    press(&mut session, "B");
    assert_eq!(session.interrupted_game(), None);
}
