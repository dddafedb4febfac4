//! Replays: their outcome, seeking, taking over, and continuing.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use walris_core::{Function, Mode, Queue, Session, Setup, State};

use crate::properties::{any_input, any_session, play};
use crate::{press, request, seeded, setup, wait};

/// A session of other games, in which to open a replay.
fn watching(original: &Session) -> Session {
    let mut session = Session::new(Setup::default(), 0);
    request(&mut session, |queue| queue.watch(Arc::new(original.replay())));
    session
}

/// A game in any mode and at an odd tick, and how it looked after each tick that was played.
pub fn any_game() -> impl Strategy<Value = (Session, Vec<walris_core::Game>)> {
    (any_session(), any_input(13), 0..Mode::ALL.len(), any::<bool>()).prop_map(
        |(mut session, input, mode, is_ended)| {
            request(&mut session, |queue| queue.choose_mode(Mode::ALL[mode]));
            session.adopt_tick_length(Duration::from_micros(62_625));
            let mut after_each_tick = vec![session.game().clone()];
            for function in [Some(Function::Pause)].into_iter().chain(input) {
                play(&mut session, function);
                if session.game().ticks() as usize == after_each_tick.len() {
                    after_each_tick.push(session.game().clone());
                }
            }
            request(&mut session, Queue::interrupt);
            if session.shows_help() {
                press(&mut session, &[Function::Help]);
            }
            if is_ended {
                request(&mut session, Queue::end_game);
            }
            (session, after_each_tick)
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_replay_gives_its_outcome((session, _) in any_game()) {
        let replay = session.replay();
        prop_assert_eq!(&replay.play(), &replay.outcome);
        prop_assert_eq!(replay.wall_ticks().len() as u64, replay.outcome.walls);
    }

    #[test]
    fn seeking_either_way_to_any_tick_equals_playing_to_it(
        (session, after_each_tick) in any_game(),
        stops in proptest::collection::vec(any::<prop::sample::Index>(), 6),
    ) {
        let mut viewer = watching(&session);
        let last = after_each_tick.len() - 1;
        for tick in stops.iter().map(|stop| stop.index(last)) {
            request(&mut viewer, |queue| queue.seek(tick as u64));
            prop_assert_eq!(viewer.game(), &after_each_tick[tick]);
            wait(&mut viewer, 1);
            prop_assert_eq!(viewer.game(), &after_each_tick[tick + 1]);
        }
        request(&mut viewer, |queue| queue.seek(u64::MAX));
        prop_assert_eq!(viewer.game(), session.game());
    }

    #[test]
    fn a_saved_and_continued_game_equals_the_uninterrupted_one((mut session, _) in any_game(), rest in any_input(13)) {
        let mut continued = Session::new(Setup::default(), 0);
        let untouched = continued.game().clone();
        request(&mut continued, |queue| queue.resume(Arc::new(session.replay())));
        if session.state() == State::Over {
            prop_assert_eq!(continued.game(), &untouched);
            return Ok(());
        }
        for function in [Some(Function::Pause)].into_iter().chain(rest) {
            play(&mut session, function);
            play(&mut continued, function);
        }
        prop_assert_eq!(continued.game(), session.game());
        prop_assert_eq!(continued.replay().play(), session.replay().outcome);
        prop_assert!(!continued.is_taken_over());
    }
}

fn ten_seconds() -> Session {
    let mut session = Session::new(setup("10 8 2 20 1", "0 0  0 1"), 1);
    press(&mut session, &[Function::Pause]);
    wait(&mut session, 999);
    session
}

#[test]
fn a_held_replay_steps_one_tick_at_a_time_and_stays_held_when_it_seeks() {
    let mut viewer = watching(&ten_seconds());
    press(&mut viewer, &[Function::Pause]);
    request(&mut viewer, |queue| queue.seek(40));
    (0..3).for_each(|_| request(&mut viewer, Queue::step));
    wait(&mut viewer, 10);
    assert_eq!((viewer.game().ticks(), viewer.state()), (43, State::Paused));
}

#[test]
fn a_game_that_is_taken_over_is_live_and_paused_and_stays_marked_through_a_save() {
    let mut viewer = watching(&ten_seconds());
    wait(&mut viewer, 450);
    request(&mut viewer, Queue::take_over);
    assert_eq!(
        (viewer.in_demo(), viewer.state(), viewer.game().ticks()),
        (false, State::Paused, 450)
    );
    press(&mut viewer, &[Function::Pause, Function::ALL[4]]);
    wait(&mut viewer, 500);
    let replay = viewer.replay();
    assert_eq!(replay.play(), replay.outcome);

    let mut later = Session::new(Setup::default(), 0);
    request(&mut later, |queue| queue.resume(Arc::new(replay.clone())));
    assert!(later.is_taken_over());
    press(&mut later, &[Function::Restart]);
    assert!(!later.is_taken_over());
}

#[test]
fn three_minutes_replay_to_their_end() {
    let mut session =
        Session::new(setup("1 8 2 20 1", "0 0  0 1").with_mode(Mode::ThreeMinutes), 1);
    press(&mut session, &[Function::Pause]);
    wait(&mut session, 200_000);
    assert_eq!((session.state(), session.replay().play()), (State::Over, session.replay().outcome));
}

#[test]
fn a_replay_stops_soon_after_its_recorded_length_whatever_its_script_says() {
    let mut replay = ten_seconds().replay();
    replay.script = Arc::new(walris_core::text::read_script("1 11  9000000000000 0").unwrap());
    assert_eq!(replay.play().ticks, 1_001);
}

#[test]
fn only_a_classic_game_under_the_same_rules_suits_a_demo() {
    let mut replay = ten_seconds().replay();
    assert!(replay.suits_demo(&setup("10 8 2 64 1", "5 5  5 6")));
    for (config, shapes) in
        [("20 8 2 20 1", "0 0  0 1"), ("10 9 2 20 1", "0 0  0 1"), ("10 8 2 20 1", "0 0")]
    {
        assert!(!replay.suits_demo(&setup(config, shapes)));
    }
    replay.setup = replay.setup.with_mode(Mode::Marathon);
    assert!(!replay.suits_demo(&replay.setup));
}
