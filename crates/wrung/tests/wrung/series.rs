//! Long waits and runs in a session. The scenes of each reason to stop are beside the rules.

use walris_session::SeededRng;
use wrung::rules::{Command, Event, Game, Series, Side, Size, State};
use wrung::session::{Frame, Key, Session, Stage};

use crate::{Home, press, words};

fn take_frames(session: &mut Session) -> Vec<Frame> {
    std::iter::from_fn(|| session.next_frame()).collect()
}

#[test]
fn each_series_has_two_keys_and_capitals_still_take_one_step() {
    let all = [Series::Wait, Series::Run(Side::Left), Series::Run(Side::Right)].map(Some);
    assert_eq!([Key::WAIT_FOR_EVENT, Key::RUN_LEFT, Key::RUN_RIGHT].map(Key::series), all);
    for keys in [['.', '<', '>'], ['w', '[', ']'], ['W', '[', ']']] {
        assert_eq!(keys.map(|key| Key::Char(key).series()), all);
    }
    assert_eq!(['H', 'J', 'K'].map(|key| Key::Char(key).series()), [None; 3]);
}

#[test]
fn a_series_that_cannot_start_takes_no_turn_and_says_why_until_the_next() {
    let mut session = Home::new().play("Ann");
    press(&mut session, &".".repeat(20));
    take_frames(&mut session);
    let game = session.game().cloned();
    assert!(!session.play_series(Series::Wait));
    assert_eq!((session.game(), session.has_frames()), (game.as_ref(), false));
    assert!(words(&session).starts_with("A monster is near."));
    press(&mut session, "j");
    assert!(words(&session).starts_with("arrows move"));
}

#[test]
fn a_series_is_autosaved_and_does_nothing_under_the_instructions() {
    let mut session = Home::new().play("Ann");
    press(&mut session, "?");
    assert!(!session.play_series(Series::Wait));
    assert_eq!(session.time_to_autosave(), None);
    press(&mut session, "~.");
    assert!(session.time_to_autosave().is_some());
}

/// Plays a series, and checks it against the same turns on a copy. Returns how many it took.
fn play_and_check(session: &mut Session, series: Series) -> usize {
    take_frames(session);
    let mut typed = session.game().unwrap().clone();
    let line = typed.player().line;
    session.play_series(series);
    let frames = take_frames(session);
    for frame in &frames {
        assert_eq!(typed.play(series.command()).as_ref(), Some(&frame.events));
        assert!(!frame.events.contains(&Event::Fell) && typed.player().line == line);
    }
    assert_eq!(session.game(), Some(&typed));
    if let Some(last) = frames.last() {
        assert_eq!(last.screen, session.screen());
        for _ in 0..3 {
            typed.play(Command::Wait);
        }
        assert_ne!(typed.state(), State::Lost, "{}", session.screen());
    }
    frames.len()
}

#[test]
fn a_series_equals_its_turns_typed_singly_and_leaves_three_safe_turns() {
    let all = [Series::Wait, Series::Run(Side::Left), Series::Run(Side::Right)];
    let mut turns = 0;
    for seed in 0..200 {
        let mut rng = SeededRng::new(seed);
        let size = [Size::MIN, Size::DEFAULT][rng.below(2)];
        let game = Game::at_round(size, 1 + rng.below(30) as u32, seed);
        let mut session = Home::new().resume_game(game);
        for _ in 0..40 {
            // Repeats of one command dig holes of each depth, and climb part of a ladder.
            let command = Command::ALL[rng.below(9)];
            for _ in 0..rng.below(4) {
                session.command(command);
            }
            if session.stage() != Stage::Play {
                break;
            }
            turns += play_and_check(&mut session, all[rng.below(3)]);
        }
    }
    assert!(turns > 5000, "only {turns} turns were checked");
}
