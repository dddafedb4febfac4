//! `WRUNG.LOG`.

use std::fs;

use walris_text::Language;
use wrung::files::{LOG, Log, best_score, check_log, log_text, set_up};
use wrung::session::Stage;

use crate::{Home, lose, press, words};

fn entries(home: &Home) -> Vec<(i64, String)> {
    let log = Log::read(&home.dir).unwrap().unwrap();
    log.entries.into_iter().map(|entry| (entry.score, entry.name)).collect()
}

/// Gives the saved game another score.
fn rescore(home: &Home, from: i64, to: i64) {
    let save = home.read("ANN.RNG");
    home.write("ANN.RNG", save.replace(&format!("score: {from},"), &format!("score: {to},")));
}

#[test]
fn logging_starts_out_on_and_deleting_the_log_turns_it_off() {
    let home = Home::on_disk();
    assert_eq!(log_text(&home.dir).unwrap(), "WRUNG's top ten\nNo scores yet.\n");
    assert!(!home.path().exists());
    set_up(&home.dir).unwrap();
    fs::remove_file(home.dir.location_of(LOG)).unwrap();

    let mut session = home.play("Ann");
    press(&mut session, "s");
    assert!(!home.has(LOG) && home.has("ANN.RNG"));
    for text in [words(&session), session.farewell(), log_text(&home.dir).unwrap()] {
        assert!(text.contains("Scores are not logged. To log them, create"), "{text}");
    }
}

#[test]
fn a_score_on_screen_follows_the_language_and_a_printed_one_is_plain() {
    "de".parse::<Language>().unwrap().make_current();
    let home = Home::new();
    home.write(LOG, "12345\tBo\n");
    let mut session = home.play("Ann");
    press(&mut session, "s");
    assert!(words(&session).contains("1. 12.345 Bo"), "{}", words(&session));
    assert!(log_text(&home.dir).unwrap().contains("1. 12345  Bo"));

    home.write("ANN.RNG", home.read("ANN.RNG").replace("score: 0", "score: 6789"));
    let mut session = home.resume("Ann");
    press(&mut session, "s");
    assert!(!words(&session).contains("6789"), "{}", words(&session));
    assert_eq!(session.farewell().matches("6789").count(), 2, "{}", session.farewell());
}

#[test]
fn an_empty_log_is_initialised() {
    let home = Home::new();
    home.write(LOG, "");
    lose(&mut home.play("Ann"));
    let text = home.read(LOG);
    assert!(text.starts_with("# WRUNG") && text.contains("\n0\tAnn (round 1, game "), "{text}");
    assert!(text.is_ascii());
}

#[test]
fn a_game_keeps_one_entry_however_often_it_is_saved_or_lost() {
    let home = Home::new();
    press(&mut home.play("Ann"), "s");
    press(&mut home.resume("Ann"), "bys");
    assert_eq!(entries(&home), [(-2, "Ann".into())]);
    rescore(&home, -2, 500);
    lose(&mut home.resume("Ann"));
    assert_eq!(entries(&home), [(500, "Ann".into())]);
    assert_eq!(best_score(&home.dir), Some(500));
}

#[test]
fn a_worse_try_from_the_same_save_leaves_the_better_one_in_the_log() {
    let home = Home::new();
    press(&mut home.play("Ann"), "s");
    for (keys, logged) in [("byby", -4), ("by", -2), ("bybyby", -2)] {
        let mut session = home.resume("Ann");
        press(&mut session, keys);
        lose(&mut session);
        assert_eq!(entries(&home), [(logged, "Ann".into())]);
    }
}

#[test]
fn two_games_with_one_name_and_seed_are_two_entries() {
    let home = Home::new();
    lose(&mut home.play("7 (round 2)"));
    lose(&mut home.play("7 (round 2)"));
    assert_eq!(entries(&home), [(0, "7 (round 2)".into()), (0, "7 (round 2)".into())]);
}

#[test]
fn a_full_log_loses_nobody_when_a_game_improves_its_entry() {
    let home = Home::new();
    home.write(LOG, (1..=9).map(|n| format!("Bo -{n}\n")).collect::<String>());
    press(&mut home.play("Ann"), "s");
    rescore(&home, 0, 5);
    press(&mut home.resume("Ann"), "s");
    let entries = entries(&home);
    assert_eq!((entries.len(), entries[0].0, entries[9].0), (10, 5, -9));
}

#[test]
fn a_log_edited_by_hand_is_read_tolerantly_and_keeps_its_bad_lines() {
    let home = Home::new();
    home.write(
        "wrung.log",
        b"High scores\r\n2) Zo\xeb 90\r\n\r\nCy: 1200\r\nDi lots\r\n// mine\r\n",
    );
    press(&mut home.play("Ann"), "bs");
    assert_eq!(
        log_text(&home.dir).unwrap(),
        "WRUNG's top ten\n 1. 1200  Cy\n 2.   90  Zoë\n 3.   -1  Ann  round 1\n"
    );
    assert_eq!(
        check_log(&home.dir).unwrap_err().reasons(),
        ["line 6: found \"Di lots\"; expected a score, a tab and a name"]
    );
    assert!(home.read("wrung.log").starts_with("High scores\n// mine\n1200\tCy\n"));
}

#[test]
fn an_entry_whose_tab_became_spaces_is_still_its_games() {
    let home = Home::new();
    press(&mut home.play("Ann"), "s");
    home.write(LOG, home.read(LOG).replace('\t', "   "));
    press(&mut home.resume("Ann"), "s");
    assert_eq!(entries(&home), [(0, "Ann".into())]);
}

#[test]
fn a_name_of_a_million_characters_is_clipped() {
    let home = Home::new();
    let letters = "a".repeat(1_000_000);
    let accents = "\u{301}".repeat(1_000_000);
    home.write(LOG, format!("9\t{letters}\n8\tb{accents}\n7\tCy\n{letters}\n"));
    let mut session = home.play("Ann");
    press(&mut session, "s");
    assert!(entries(&home).iter().all(|(_, name)| name.len() < 1000));
    assert!(words(&session).contains("3. 7 Cy 4. 0 Ann round 1"));
    assert!(session.farewell().len() < 2000 && log_text(&home.dir).unwrap().len() < 2000);
}

#[test]
fn a_log_that_is_not_text_is_left_alone_and_the_game_is_saved_all_the_same() {
    let home = Home::new();
    home.write(LOG, "\0\0");
    let mut session = home.play("Ann");
    press(&mut session, "s");
    assert_eq!(session.stage(), Stage::Log);
    assert!(words(&session).contains("The score is not logged."));
    assert!(home.has("ANN.RNG") && log_text(&home.dir).is_err());
    assert_eq!((home.read(LOG).as_str(), best_score(&home.dir)), ("\0\0", None));
}
