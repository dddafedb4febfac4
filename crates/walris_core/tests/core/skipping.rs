//! Verifying, seeking and simulating skip idle ticks. Each must equal playing every tick.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use walris_core::{Ending, Event, Function, Mode, Replay, Script, Session, Side, Steer, text};

use crate::properties::any_session;
use crate::{press, request, seeded, setup, wait};

/// Sparse steering, with a few of the other functions numbered below `count`.
fn any_script(count: u8) -> impl Strategy<Value = Script> {
    let event = (prop_oneof![1..4u64, 1..120u64], prop_oneof![12 => 0..10u8, 1 => 10..count]);
    (any::<u64>(), vec(event, 0..60)).prop_map(|(seed, events)| {
        let events = [(1, Function::Pause.number())].into_iter().chain(events);
        let event = |(gap, number)| {
            Event::new(NonZeroU64::new(gap).unwrap(), Function::from_number(number).unwrap())
        };
        Script::new(seed, events.map(event).collect())
    })
}

/// Its recorded length is arbitrary, as that of a damaged file may be.
pub fn any_replay() -> impl Strategy<Value = Replay> {
    let pace = (0..Mode::ALL.len(), 1_000..=100_000u64, 0..4_000u64);
    (any_session(), any_script(13), pace).prop_map(|(session, script, (mode, micros, ticks))| {
        let mut replay = session.replay();
        replay.setup = replay.setup.with_mode(Mode::ALL[mode]);
        replay.tick_length = Duration::from_micros(micros);
        replay.script = Arc::new(script);
        replay.outcome.ticks = ticks;
        replay
    })
}

/// Watches every tick, and compares the result with verifying, and with seeking to some of them.
pub fn assert_skipping_changes_nothing(replay: Replay, ticks_between_seeks: u64) {
    let replay = Arc::new(replay);
    let mut plain = Session::new(replay.setup.clone(), 0);
    request(&mut plain, |queue| queue.watch(Arc::clone(&replay)));
    let mut seeker = plain.clone();
    let mut wall_ticks = Vec::new();
    while !plain.demo_has_ended() {
        let before = plain.game().ticks();
        wait(&mut plain, 1);
        let tick = plain.game().ticks();
        wall_ticks.resize(plain.game().walls() as usize, tick);
        if tick > before && tick < replay.outcome.ticks && tick.is_multiple_of(ticks_between_seeks)
        {
            request(&mut seeker, |queue| queue.seek(tick));
            assert_eq!(seeker.game(), plain.game());
        }
    }
    request(&mut seeker, |queue| queue.seek(u64::MAX));
    assert_eq!(seeker.game(), plain.game());
    assert_eq!(replay.wall_ticks(), wall_ticks);

    let (played, game) = (replay.play(), plain.game());
    assert_eq!(
        (played.ending, played.ticks, played.score, played.tiles),
        (game.ending(), game.ticks(), game.score(), game.area().to_string())
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn verifying_and_seeking_equal_playing_every_tick(replay in any_replay(), every in 20..200u64) {
        assert_skipping_changes_nothing(replay, every);
    }

    #[test]
    fn simulating_equals_playing_every_tick(
        mut plain in any_session(),
        script in any_script(15),
        ticks in 0..3_000u64,
    ) {
        plain.reconfigure(plain.setup().clone(), script);
        let mut skipping = plain.clone();
        prop_assert_eq!(skipping.play_demo(Some(ticks)), ticks);
        plain.start_demo();
        wait(&mut plain, ticks);
        prop_assert_eq!(skipping.game(), plain.game());
    }
}

#[test]
fn skipping_stops_where_time_runs_out_between_two_steps() {
    for tick_ms in [7, 10, 97] {
        let setup = setup(&format!("{tick_ms} 1024 2 20 1"), "0 0").with_mode(Mode::ThreeMinutes);
        let mut session = Session::new(setup, 1);
        press(&mut session, &[Function::Pause]);
        // Unsteered shapes would step on every whole second, the last one included.
        wait(&mut session, 5);
        press(&mut session, &Side::BOTH.map(|side| Function::Steer(side, Steer::Accelerate)));
        wait(&mut session, 30_000);
        let mut replay = session.replay();
        assert_eq!(replay.outcome.ending, Some(Ending::OutOfTime));
        // The recorded length must not be what stops it.
        replay.outcome.ticks = u64::MAX;
        assert_eq!(replay.play(), session.replay().outcome);
    }
}

#[test]
fn skipping_stops_where_a_demo_has_played_on_for_long_enough() {
    let mut session = Session::new(setup("1 1024 2 20 1", "0 0"), 1);
    session.reconfigure(session.setup().clone(), text::read_script("7 0").unwrap());
    assert_eq!((session.play_demo(None), session.game().ticks()), (60_007, 60_007));
}
