//! `NAME.RNG`.

use std::fs;

use wrung::files::{Name, NameError, Save, saved_names};
use wrung::rules::{Command, Game, Size};
use wrung::screen::Screen;
use wrung::session::{Session, Stage};

use crate::{Home, press, words};

/// Round 21 on the smallest screen, with every feature and a monster in mid-fall.
const VERSION_1: &str = include_str!("version_1/ANN.RNG");

fn resume_error(home: &Home, name: &str) -> String {
    Session::resume(home.dir.clone(), name, 0).unwrap_err().to_string()
}

#[test]
fn a_version_1_save_still_shows_and_plays_as_it_did() {
    let home = Home::new();
    home.write("ANN.RNG", VERSION_1);
    let mut session = home.resume("ann");
    let mut screens = session.screen().to_string();
    press(&mut session, &"j".repeat(60));
    screens += &session.screen().to_string();
    assert!(screens.lines().eq(include_str!("version_1/screens.txt").lines()), "{screens}");
}

#[test]
fn a_name_resumes_in_any_letter_case_and_its_file_stays_as_it_is() {
    let home = Home::new();
    let mut session = home.play("Zoë Straße");
    press(&mut session, "bbs");
    let file = "ZO%C3%8B STRASSE.RNG";
    let saved = home.read(file);
    for name in ["ZOË STRASSE", " zoë  straße", file] {
        let mut resumed = home.resume(name);
        assert_eq!(resumed.game(), session.game());
        assert!(words(&resumed).contains("Zoë Straße"));
        press(&mut resumed, "b");
        assert_eq!(home.read(file), saved);
    }
}

#[test]
fn awkward_names_each_get_their_own_file_inside_the_folder() {
    let home = Home::on_disk();
    let names = [
        "../a",
        "..\\a",
        "/a",
        "a/",
        "a",
        "a.",
        "a_",
        "%2Fa",
        ".",
        "..",
        "C:a",
        "con",
        "CON.txt",
        "lpt1",
        "com¹",
        "é",
        "e\u{301}",
        "e",
        "太郎",
        "次郎",
        "WRUNG.LOG",
        ".lock",
        "a.RNG",
        "*",
    ];
    for name in names {
        press(&mut home.play(name), "s");
    }
    assert_eq!(saved_names(&home.dir).len(), names.len());
    for name in names {
        assert_eq!(Save::find(&home.dir, name).unwrap().name.as_str(), name);
    }
    assert_eq!(fs::read_dir(home.parent.as_ref().unwrap()).unwrap().count(), 1);
    assert!(home.has("%43ON.RNG") && home.has("%4CPT1.RNG"));
}

#[test]
fn some_texts_are_not_names() {
    assert_eq!(Name::new(" \t\u{1b}\u{200b}"), Err(NameError::Empty));
    assert_eq!(Name::new("-"), Err(NameError::Dash));
    assert_eq!(Name::new(&"a".repeat(17)), Err(NameError::TooLong));
    assert_eq!(Name::new(&"ΐ".repeat(16)), Err(NameError::TooLong));
    assert_eq!(Name::new("a\nb").unwrap().as_str(), "a b");
}

#[test]
fn an_unknown_name_lists_the_saves_there_are_and_writes_nothing() {
    let home = Home::on_disk();
    assert!(resume_error(&home, "Cy").ends_with("; nobody has one yet"));
    assert!(!home.path().exists());
    press(&mut home.play("Zoë"), "s");
    press(&mut home.play("Ann"), "s");
    for name in ["Cy", "", "../walris/ANN"] {
        let error = resume_error(&home, name);
        assert!(error.starts_with(&format!("there is no saved game for \"{name}\"")), "{error}");
        assert!(error.ends_with("; these have one: ANN, ZOË"), "{error}");
    }
}

#[test]
fn a_new_game_under_a_saved_name_asks_first_and_keeps_the_old_save() {
    let home = Home::new();
    press(&mut home.play("Ann"), "bs");
    let first = home.read("ANN.RNG");

    let mut session = home.play("ANN");
    assert!(words(&session).contains("Ann has a saved game, in round 1 with a score of -1."));
    press(&mut session, "s\n");
    assert_eq!(session.game().unwrap().score(), -1);
    press(&mut session, "s");
    assert!(!home.has("ANN.RNG.old"));

    press(&mut home.play("ann"), "nbbs");
    press(&mut home.play("ann"), "nbbbs");
    assert_eq!(home.read("ANN.RNG.old"), first);
    assert!(home.read("ANN.RNG.old-2").contains("score: -2"));
    assert_eq!(home.resume("Ann").game().unwrap().score(), -3);
}

#[test]
fn a_save_copied_to_another_name_leaves_its_original_alone() {
    let home = Home::new();
    home.write("ANN.RNG", VERSION_1);
    home.write("bo.rng", VERSION_1);
    press(&mut home.resume("Bo"), "js");
    assert_eq!(home.read("ANN.RNG"), VERSION_1);
    assert!(home.read("bo.rng").contains("name: \"Bo\""));
}

#[test]
fn a_damaged_or_newer_save_is_an_error_and_is_left_alone() {
    let damaged = [
        (String::new(), "line 1"),
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "line "),
        (VERSION_1.replace("version: 1", "version: 2"), "from a newer Walris"),
        ("(game: Other(levels: [1]), name: 7, version: 2)".to_owned(), "from a newer Walris"),
        (VERSION_1.replace("round: 21", "round: 0"), "it is damaged: its round is 0"),
        (VERSION_1.replace("lines: 16", "lines: 0"), "it is damaged: its screen"),
    ];
    for (text, expected) in damaged {
        let home = Home::new();
        let mut playing = home.play("Ann");
        home.write("ANN.RNG", &text);
        let error = resume_error(&home, "Ann");
        assert!(error.contains("ANN.RNG: ") && error.contains(expected), "{error}");

        let mut session = Session::new(home.dir.clone(), Size::DEFAULT, 0);
        assert!(session.enter_name("Ann").unwrap_err().contains(expected));
        assert_eq!(session.stage(), Stage::Name);

        assert!(playing.save().is_err());
        assert_eq!(home.read("ANN.RNG"), text);
    }
}

#[test]
fn no_changed_number_in_a_save_can_cause_a_panic_or_a_hang() {
    let home = Home::new();
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = VERSION_1.match_indices(is_digit).map(|(start, _)| start);
    let (mut refused, mut played) = (0, 0);
    for start in starts.filter(|&start| !VERSION_1[..start].ends_with(is_digit)) {
        let (before, after) =
            (&VERSION_1[..start], VERSION_1[start..].trim_start_matches(is_digit));
        for number in ["0", "3", "13", "39", "65535", "4294967295"] {
            home.write("ANN.RNG", [before, number, after].concat());
            let Ok(Save { mut game, .. }) = Save::find(&home.dir, "Ann") else {
                refused += 1;
                continue;
            };
            played += 1;
            play_on(&mut game);
        }
    }
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}

fn play_on(game: &mut Game) {
    for command in [[Command::Wait; 9], Command::ALL].concat().repeat(3) {
        game.play(command);
        game.next_round();
    }
    assert_eq!(game.check(), Ok(()));
    assert_eq!(Screen::of_game(game, "Ann").lines(), game.field().size().lines());
}
