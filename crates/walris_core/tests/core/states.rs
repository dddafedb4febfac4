//! The table of states, the queue, and what a restart keeps.

use std::time::Duration;

use walris_core::Function::{Demo, Help, LaunchSpeed, Pause, Restart};
use walris_core::{Function, Queue, Session, Setup, Side, State, Steer};

use crate::{press, wait};

const LEFT_UP: Function = Function::Steer(Side::Left, Steer::Up);
const RIGHT_UP: Function = Function::Steer(Side::Right, Steer::Up);

fn session_in(state: State) -> Session {
    let mut session = Session::new(Setup::default(), 1);
    press(&mut session, &[Pause]);
    match state {
        State::Running => {}
        State::Paused => press(&mut session, &[Pause]),
        State::Help => press(&mut session, &[Help]),
        State::Over => wait(&mut session, 20_000),
    }
    assert_eq!(session.state(), state);
    session
}

/// What a function did, in the words of the rules' table.
fn effect(state: State, function: Function) -> String {
    let before = session_in(state);
    let mut after = before.clone();
    press(&mut after, &[function]);
    if after.in_demo() {
        "demo".into()
    } else if after.game().seed() != before.game().seed() {
        format!("new {}", after.state())
    } else if after.game().launch_speed() > before.game().launch_speed() {
        "raise".into()
    } else if after.state() != state {
        after.state().to_string()
    } else if after.shows_help() != before.shows_help() {
        "shows help".into()
    } else {
        String::new()
    }
}

#[test]
fn each_function_does_what_the_table_says() {
    let table = [
        (State::Running, ["raise", "paused", "help", "", ""]),
        (State::Paused, ["raise", "running", "help", "new paused", "demo"]),
        (State::Help, ["", "running", "paused", "new paused", "demo"]),
        (State::Over, ["", "", "shows help", "new paused", "demo"]),
    ];
    for (state, effects) in table {
        let found =
            [LaunchSpeed, Pause, Help, Restart, Demo].map(|function| effect(state, function));
        assert_eq!(found, effects, "when {state}");
    }
}

#[test]
fn the_tick_that_resumes_is_played_and_the_tick_that_pauses_is_not() {
    let mut session = Session::new(Setup::default(), 1);
    wait(&mut session, 5);
    assert_eq!((session.game().ticks(), session.game().shape(Side::Left)), (0, None));
    press(&mut session, &[Pause]);
    assert_eq!(session.game().ticks(), 1);
    press(&mut session, &[Pause]);
    assert_eq!(session.game().ticks(), 1);
}

#[test]
fn a_tick_takes_one_press_and_repeats_wait_behind_presses_without_piling_up() {
    let mut session = session_in(State::Running);
    let mut queue = Queue::default();
    (0..5).for_each(|_| queue.repeat(RIGHT_UP));
    (0..2).for_each(|_| queue.press(LEFT_UP));
    let steered = [(); 4].map(|()| {
        session.control(&mut queue);
        session.steer().map(|steered| steered.side)
    });
    assert_eq!(steered, [Some(Side::Left), Some(Side::Left), Some(Side::Right), None]);
}

#[test]
fn an_interruption_pauses_even_behind_a_resume_and_never_resumes() {
    let mut session = session_in(State::Paused);
    let mut queue = Queue::default();
    queue.press(Pause);
    queue.interrupt();
    queue.interrupt();
    let states = [(); 3].map(|()| {
        session.tick(&mut queue);
        session.state()
    });
    assert_eq!(states, [State::Running, State::Paused, State::Paused]);
}

#[test]
fn a_live_game_keeps_the_tick_that_it_began_with() {
    let mut session = Session::new(Setup::default(), 1);
    session.adopt_tick_length(Duration::from_secs(5));
    assert_eq!(session.game().tick_length(), Duration::from_millis(100));
    session.adopt_tick_length(Duration::from_micros(15_625));
    press(&mut session, &[Pause]);
    session.adopt_tick_length(Duration::from_millis(1));
    wait(&mut session, 62);
    assert_eq!(session.game().shape(Side::Left).unwrap().corner().x, 0);
    wait(&mut session, 1);
    assert_eq!(session.game().shape(Side::Left).unwrap().corner().x, 1, "64 ticks make a second");
}

#[test]
fn a_new_setup_waits_for_the_next_game_once_this_one_has_begun() {
    let mut session = session_in(State::Paused);
    session.reconfigure(crate::setup("10 8 4 20 1", "0 0"), session.recording().unwrap());
    assert_eq!(session.game().area().width(), 25);
    press(&mut session, &[Restart]);
    assert_eq!(session.game().area().width(), 8);
}

#[test]
fn the_launch_speed_is_chosen_either_way_before_a_game_and_replays_as_presses() {
    let mut session = Session::new(crate::setup("10 25 12 20 3", "0 0"), 7);
    let choose = |session: &mut Session, speed| {
        let speed = walris_core::Speed::new(speed).unwrap();
        crate::request(session, |queue| queue.choose_launch_speed(speed));
        session.game().launch_speed().get()
    };
    assert_eq!([9, 1, 5].map(|speed| choose(&mut session, speed)), [9, 3, 5]);

    press(&mut session, &[Function::Pause]);
    crate::wait(&mut session, 500);
    press(&mut session, &[Function::Pause]);
    assert_eq!(choose(&mut session, 3), 5, "the game has begun");
    assert_eq!(crate::replay(&session).game(), session.game());
}
