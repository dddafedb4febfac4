//! A session, from the name to the log.

use std::fs;
use std::time::Duration;

use walris_session::SeededRng;
use wrung::rules::{Command, Event, Game, Size};
use wrung::screen::{Ink, Screen};
use wrung::session::{Key, Session, Stage};

use crate::{Home, lose, press, scripted, words};

#[test]
fn a_new_game_asks_for_a_name_and_any_letter_can_be_in_it() {
    let home = Home::new();
    let mut session = Session::new(home.dir.clone(), Size::DEFAULT, 7);
    press(&mut session, "\n");
    assert!(words(&session).contains("a name needs at least one character"));
    assert!(!session.command(Command::Wait));
    press(&mut session, "Rs?x");
    session.press(Key::Backspace);
    assert!(words(&session).contains("Your name: Rs?_"));
    press(&mut session, "\n");
    assert_eq!(session.game(), Some(&Game::new(Size::DEFAULT, 7)));
    assert!(words(&session).ends_with("Rs? Score 0 Round 1 Level 1 Eggs 10 Monsters 1"));
}

#[test]
fn digits_letters_in_either_case_and_arrows_agree() {
    let commands = |keys: &str| keys.chars().map(|it| Key::Char(it).command()).collect::<Vec<_>>();
    for keys in ["123456789", "bnmhjkyui", "BNMH KYUI"] {
        assert_eq!(commands(keys), Command::ALL.map(Some));
    }
    assert_eq!(commands("8246"), [Key::Up, Key::Down, Key::Left, Key::Right].map(Key::command));
    assert_eq!(commands("0rlé"), [None; 4]);
}

#[test]
fn the_usual_screen_has_six_platforms_above_its_statistics() {
    let screen = Home::new().play("Ann").screen();
    let has_platform = |row: &[wrung::screen::Cell]| row.iter().any(|it| it.ink == Ink::Platform);
    let lines = screen.rows().enumerate().filter(|(_, row)| has_platform(row));
    assert!(lines.map(|(line, _)| line).eq([2, 6, 10, 14, 18, 22]));
    assert_eq!((screen.columns(), screen.lines()), (80, 24));
}

#[test]
fn a_narrow_screen_shortens_the_labels_and_the_name_but_no_figure() {
    let screen = Screen::of_game(&Game::at_round(Size::MIN, 1_000_000, 0), "Wolfeschlegelste");
    assert!(
        screen.to_string().ends_with("\nWolfeschlege S0 R1000000 L200000 E29 M10\n"),
        "{screen}"
    );
}

#[test]
fn a_fall_is_a_frame_for_each_line_and_ends_on_the_screen_itself() {
    let mut session = Home::new().play("Ann");
    press(&mut session, "bbbh");
    let frames: Vec<_> = std::iter::from_fn(|| session.next_frame()).collect();
    let line =
        |screen: &Screen| screen.to_string().lines().position(|it| it.contains('@')).unwrap();
    let first = line(&frames[0].screen);
    assert!(frames.iter().map(|frame| line(&frame.screen)).eq(first..=first + 4));
    assert_eq!(frames[4].events, [Event::Fell, Event::Landed]);
    assert_eq!(frames[4].screen, session.screen());
}

#[test]
fn the_instructions_say_the_same_on_any_screen_and_explain_each_level() {
    let read = |size| {
        let mut session = Session::new(Home::new().dir, size, 0);
        press(&mut session, "?");
        let mut text = Vec::new();
        while session.stage() == Stage::Instructions {
            let screen = session.screen().to_string();
            assert!(screen.ends_with("Esc close\n"));
            let body = screen.lines().take(usize::from(size.lines()) - 1).skip(1);
            text.extend(body.flat_map(str::split_whitespace).map(str::to_owned));
            press(&mut session, " ");
        }
        assert_eq!(session.stage(), Stage::Name);
        text.join(" ")
    };
    let text = read(Size::MAX);
    assert_eq!([Size::MIN, Size::DEFAULT].map(read), [text.as_str(); 2]);
    for feature in ["2: metamorphs", "### Level 3: rock", "* Level 4: ripe", "C Level 5: leapers"] {
        assert!(text.contains(feature), "{feature}");
    }
}

#[test]
fn the_instructions_take_no_turn_but_reseed_the_game() {
    let home = Home::new();
    let mut session = home.resume_game(Game::at_round(Size::DEFAULT, 6, 0));
    let (screen, game) = (session.screen(), session.game().cloned());
    press(&mut session, "?kkh");
    assert!(words(&session).starts_with("Instructions 2/"));
    press(&mut session, "~");
    assert_eq!(session.screen(), screen);
    assert_ne!(session.game(), game.as_ref());
}

#[test]
fn only_enter_leaves_a_cleared_round_which_can_also_be_saved() {
    let (home, mut game) = (Home::new(), Game::new(Size::DEFAULT, 1));
    assert!(scripted::clear_round(&mut game));
    press(&mut home.resume_game(game), "s");
    let mut session = home.resume("Ann");
    press(&mut session, "jjj   ");
    assert!(words(&session).starts_with("Round 1 cleared! Press Enter."));
    press(&mut session, "\n");
    assert_eq!((session.stage(), session.game().unwrap().round()), (Stage::Play, 2));
}

#[test]
fn a_loss_is_logged_at_once_then_shown_and_cannot_be_saved() {
    let home = Home::new();
    let mut session = home.play("Ann");
    lose(&mut session);
    assert!(home.read("WRUNG.LOG").contains("Ann"));
    press(&mut session, "s");
    assert!(words(&session).contains("1. 0 Ann round 1 Ann was eaten in round 1"));
    press(&mut session, "\n");
    assert_eq!((session.stage(), session.quit()), (Stage::Done, Ok(())));
    assert!(!home.has("ANN.RNG"));
}

#[test]
fn a_button_that_is_still_being_tapped_chooses_nothing_until_it_has_rested() {
    let tap = |session: &mut Session, after_ms| {
        session.advance(Duration::from_millis(after_ms));
        session.press_action_button();
        while session.next_frame().is_some() {}
    };
    let mut session = Home::new().play("Ann");
    for _ in 0..500 {
        tap(&mut session, 200);
    }
    assert_eq!(session.stage(), Stage::Lost);
    tap(&mut session, 1000);
    assert_eq!(session.stage(), Stage::Log);
    tap(&mut session, 0);
    assert_eq!(session.stage(), Stage::Done);
}

#[test]
fn no_key_of_play_answers_a_loss_or_the_log() {
    let mut session = Home::new().play("Ann");
    lose(&mut session);
    for stage in [Stage::Lost, Stage::Log] {
        press(&mut session, "123456789 bnmhjkyuiBNMHJKYUI");
        for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
            session.press(key);
        }
        assert_eq!(session.stage(), stage);
        press(&mut session, "\n");
    }
}

#[test]
fn s_saves_from_the_instructions_too() {
    let home = Home::new();
    let mut session = home.play("Ann");
    press(&mut session, "?S");
    assert_eq!(home.resume("Ann").game(), session.game());
    assert!(session.farewell().starts_with("Saved in round 1 with a score of 0."));
}

#[test]
fn a_failed_save_says_why_and_the_game_goes_on() {
    let home = Home::on_disk();
    let mut session = home.play("Ann");
    let in_the_way = home.path().join("ANN.RNG");
    fs::create_dir(&in_the_way).unwrap();
    press(&mut session, "bs");
    assert!(words(&session).starts_with("The game is not saved ANN.RNG: it is a folder"));
    assert!(session.quit().is_err() && !home.read("WRUNG.LOG").contains("Ann"));
    press(&mut session, "\nb");
    fs::remove_dir(&in_the_way).unwrap();
    press(&mut session, "s");
    assert_eq!(home.resume("Ann").game().unwrap().score(), -2);
}

#[test]
fn quitting_saves_only_if_a_turn_would_be_lost() {
    let home = Home::new();
    home.play("Ann").quit().unwrap();
    assert!(!home.has("ANN.RNG"));
    let mut session = home.play("Ann");
    press(&mut session, "b");
    session.quit().unwrap();
    assert_eq!((session.stage(), home.resume("Ann").game()), (Stage::Done, session.game()));
}

#[test]
fn any_keys_and_resizes_leave_a_screen_of_the_right_size() {
    let home = Home::new();
    let named = [Key::Enter, Key::Enter, Key::Enter, Key::Escape, Key::Backspace, Key::Right];
    let keys: Vec<Key> = "bbhjkmn??qs太\u{301}\0".chars().map(Key::Char).chain(named).collect();
    for seed in 0..60 {
        let mut rng = SeededRng::new(seed);
        let mut session = Session::new(home.dir.clone(), Size::MIN, seed);
        for _ in 0..100 {
            session.press(keys[rng.below(keys.len())]);
            session.resize([Size::MIN, Size::DEFAULT][rng.below(2)]);
            let (screen, size) = (session.screen(), session.size());
            assert_eq!((screen.columns(), screen.lines()), (size.columns(), size.lines()));
        }
    }
}
