//! A tick allocates nothing, unless it replaces the game or outgrows the recording's room.

use std::sync::Arc;

use walris_core::{Ending, Function, Mode, Queue, Session, Setup, Side, Steer};

use crate::duet::with_full_meter;
use crate::stages::{Draft, TWO_GAPS};
use crate::{press, request, setup, wait};

/// Plays `ticks` ticks, each with the function that `input` gives, and counts their allocations.
fn allocations(session: &mut Session, ticks: u64, input: impl Fn(u64) -> Option<Function>) -> u64 {
    let mut queue = Queue::default();
    let allocations_in = |tick| {
        input(tick).into_iter().for_each(|function| queue.press(function));
        allocation_counter::measure(|| _ = session.tick(&mut queue)).count_total
    };
    (0..ticks).map(allocations_in).sum()
}

/// A running game of bars as tall as the area, which meet head on and are each a wall.
fn bars(width: u16, height: u16, mode: Mode) -> Session {
    let bar: String = (0..height).map(|y| format!("0 {y} ")).collect();
    let setup = setup(&format!("10 {width} {height} 20 8"), &bar);
    let mut session = Session::new(setup.with_mode(mode), 1);
    press(&mut session, &[Function::Pause]);
    session
}

#[test]
fn flight_and_steering_allocate_nothing() {
    for config in ["10 25 12 20 1", "10 1024 64 20 1"] {
        let mut session = Session::new(setup(config, walris_assets::SHAPES), 1);
        press(&mut session, &[Function::Pause]);
        assert_eq!(
            allocations(&mut session, 60, |tick| Function::from_number(tick as u8 % 20 % 11)),
            0
        );
        assert_eq!((session.game().ticks(), session.game().area().tiles().count()), (61, 0));
    }
}

#[test]
fn launches_collisions_and_collapses_allocate_nothing_in_any_mode() {
    for &mode in Mode::ALL {
        for (width, height) in [(25, 12), (1024, 64)] {
            let mut session = bars(width, height, mode);
            assert_eq!(allocations(&mut session, 20_000, |_| None), 0);
            assert!(session.game().walls() >= 4);
        }
    }
}

#[test]
fn misses_and_the_end_of_a_game_allocate_nothing() {
    let mut session = Session::new(setup("100 8 4 20 10", "0 0"), 1);
    press(&mut session, &[Function::Pause]);
    let dodge = |tick| (tick == 0).then_some(Function::Steer(Side::Left, Steer::Up));
    assert_eq!(allocations(&mut session, 200, dodge), 0);
    assert!(session.game().tally(Side::Left).misses > 0 && session.game().ending().is_some());
}

#[test]
fn winning_and_losing_a_stage_allocate_nothing() {
    for (goal, limit, ending) in [
        ("FreeFish", "None", Ending::Won),
        ("Walls(9)", "Shapes(2)", Ending::OutOfShapes),
        ("Score(999)", "Seconds(1)", Ending::OutOfTime),
    ] {
        let mut session = Draft { goal, limit, ..Draft::of(TWO_GAPS) }.start();
        assert_eq!(allocations(&mut session, 200, |_| None), 0);
        assert_eq!(session.game().ending(), Some(ending));
    }
}

#[test]
fn a_rescue_allocates_nothing() {
    let mut session = with_full_meter(9, "0 0");
    assert_eq!(allocations(&mut session, 200, |_| None), 0);
    assert_eq!(session.game().teamwork().rescues, 1);
}

#[test]
fn a_demo_and_a_replay_allocate_nothing_as_they_play() {
    let mut session = bars(25, 12, Mode::Classic);
    wait(&mut session, 1_000);
    let replay = Arc::new(session.replay());
    request(&mut session, |queue| queue.watch(Arc::clone(&replay)));
    assert_eq!(allocations(&mut session, 2_000, |_| None), 0);
    assert_eq!(session.game().walls(), replay.outcome.walls);

    let mut session = Session::new(Setup::default(), 1);
    session.start_demo();
    assert_eq!(allocations(&mut session, 10_000, |_| None), 0);
    assert!(session.game().walls() > 0);
}

#[test]
fn the_recording_has_room_for_21_600_functions_and_then_doubles() {
    let mut session = bars(25, 12, Mode::Classic);
    let flip = |_| Some(Function::Steer(Side::Left, Steer::Flip));
    assert_eq!(allocations(&mut session, 21_600 - 1, flip), 0);
    assert_eq!(allocations(&mut session, 21_600, flip), 1);
    assert_eq!(allocations(&mut session, 43_200, flip), 1);
}
