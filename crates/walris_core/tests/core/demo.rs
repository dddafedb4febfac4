//! Demo mode and recording.

use walris_core::Function::{Demo, Help, LaunchSpeed, Pause, Restart};
use walris_core::{Function, Queue, Session, Setup, State, text};

use crate::{press, replay, setup, wait};

fn with_script(setup: Setup, script: &str) -> Session {
    let mut session = Session::new(setup.clone(), 99);
    session.reconfigure(setup, text::read_script(script).unwrap());
    session
}

/// Upright pairs that meet, vanish as walls, and so never end the game.
fn endless() -> Setup {
    setup("100 4 2 20 10", "0 0  0 1")
}

#[test]
fn the_built_in_demo_is_plain_pairs_and_clears_several_walls() {
    assert!(walris_assets::DEMO.chars().all(|c| c.is_ascii_digit() || c.is_ascii_whitespace()));
    let mut session = Session::new(Setup::default(), 1);
    session.play_demo(None);
    assert!(session.game().walls() >= 8, "only {} walls", session.game().walls());
}

#[test]
fn a_demo_takes_its_seed_from_the_script() {
    for (script, seed) in [("", 0), ("# seed: 41\n1 4", 41)] {
        let mut session = with_script(Setup::default(), script);
        press(&mut session, &[Demo]);
        assert_eq!(session.game().seed(), seed);
    }
}

#[test]
fn a_demo_ends_at_its_last_event_if_stopped_and_60_000_ticks_later_if_not() {
    assert_eq!(with_script(endless(), "3 0  4 11").play_demo(None), 7);
    assert_eq!(with_script(endless(), "7 0").play_demo(None), 60_007);
}

#[test]
fn a_number_of_ticks_is_played_whatever_the_state() {
    let mut session = with_script(endless(), "");
    assert_eq!(session.play_demo(Some(70_000)), 70_000);
    assert_eq!(session.game().ticks(), 70_000);
    assert_eq!(with_script(endless(), "1 0  1 11").play_demo(Some(u64::MAX)), u64::MAX);
}

#[test]
fn a_script_that_starts_itself_over_is_played_once_and_a_huge_gap_takes_no_time() {
    let mut session = with_script(endless(), "1 0  1 11  9000000000000 14");
    assert_eq!(session.play_demo(None), 9_000_000_000_002);
}

#[test]
fn the_viewers_pause_and_help_hold_the_clock_and_other_keys_do_nothing() {
    let mut plain = with_script(Setup::default(), "5 0  30 7  30 4");
    let mut held = plain.clone();
    plain.play_demo(Some(100));

    press(&mut held, &[Demo]);
    press(&mut held, &Function::ALL[..=10]);
    press(&mut held, &[Demo, Pause]);
    wait(&mut held, 500);
    assert_eq!(held.state(), State::Paused);
    press(&mut held, &[Help]);
    wait(&mut held, 500);
    assert!(held.shows_help());
    press(&mut held, &[Pause]);
    wait(&mut held, 100 - 11 - 1 - 1);
    assert_eq!(held.game(), plain.game());
}

#[test]
fn restart_leaves_a_running_demo_and_leaving_returns_to_the_suspended_game() {
    let mut session = Session::new(Setup::default(), 5);
    press(&mut session, &[Pause, LaunchSpeed, Pause]);
    let suspended = session.game().clone();
    press(&mut session, &[Demo]);
    wait(&mut session, 300);

    let mut restarted = session.clone();
    press(&mut restarted, &[Restart]);
    assert!(!restarted.in_demo());
    assert_eq!((restarted.state(), restarted.game().ticks()), (State::Paused, 0));

    let mut queue = Queue::default();
    queue.leave_demo();
    session.tick(&mut queue);
    assert_eq!(session.game(), &suspended);
}

#[test]
fn a_recording_leaves_out_what_did_not_count_and_ends_paused() {
    let up = Function::ALL[0];
    let mut session = Session::new(Setup::default(), 5);
    press(&mut session, &[up, LaunchSpeed]);
    wait(&mut session, 5_000);
    press(&mut session, &[Pause, Restart, Demo, up]);
    assert_eq!(
        text::write_script(&session.recording().unwrap()),
        "# seed: 5\n2 10\n101 11\n3 0\n1 11\n"
    );
}

#[test]
fn a_game_that_never_began_replays_without_beginning() {
    let mut session = Session::new(Setup::default(), 5);
    press(&mut session, &[LaunchSpeed]);
    assert_eq!(replay(&session).game(), session.game());
}

#[test]
fn a_game_that_ends_long_after_its_last_press_replays_to_its_end() {
    let mut session = Session::new(setup("1 100 4 20 1", "0 0"), 5);
    press(&mut session, &[Pause]);
    wait(&mut session, 3_000_000);
    assert!(session.state() == State::Over && session.game().ticks() > 60_000);
    assert_eq!(replay(&session).game(), session.game());
}

#[test]
fn the_recording_outlasts_a_restart_until_the_next_game_begins() {
    let mut session = Session::new(Setup::default(), 5);
    press(&mut session, &[Pause, Pause, Restart, Restart]);
    assert_eq!(session.recording().unwrap().seed, 5);
    press(&mut session, &[Pause]);
    assert_eq!(session.recording().unwrap().seed, session.game().seed());
}
