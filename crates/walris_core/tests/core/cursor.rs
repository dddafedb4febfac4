//! Playing a replay a little at a time gives what playing it at once does.

use std::num::NonZeroU64;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use walris_core::{
    Control, Event, Function, Outcome, Queue, Replay, ReplayCursor, Script, Session, Setup,
};

use crate::replays::any_game;
use crate::skipping::any_replay;
use crate::{press, request, seeded, setup, wait};

/// A game that was recorded, or a replay whose claims are arbitrary.
fn any_true_or_false_replay() -> impl Strategy<Value = Arc<Replay>> {
    prop_oneof![any_game().prop_map(|(session, _)| session.replay()), any_replay()]
        .prop_map(Arc::new)
}

/// A cursor that reached `tick` with these budgets in turn, going round.
fn chopped(mut cursor: ReplayCursor, tick: u64, budgets: &[u32]) -> ReplayCursor {
    for &budget in budgets.iter().chain(&[1]).cycle() {
        if cursor.advance(tick, budget) {
            break;
        }
    }
    cursor
}

/// The session after one tick with whatever `ask` queues, and what that tick reported.
fn after(session: &Session, ask: impl FnOnce(&mut Queue)) -> (Session, Option<Control>) {
    let (mut session, mut queue) = (session.clone(), Queue::default());
    ask(&mut queue);
    let control = session.tick(&mut queue);
    assert!(queue.is_empty());
    (session, control)
}

fn watching(replay: &Arc<Replay>) -> Session {
    let mut session = Session::new(Setup::default(), 0);
    request(&mut session, |queue| queue.watch(Arc::clone(replay)));
    session
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_budgets_in_either_direction_give_the_session_that_a_seek_gives(
        replay in any_true_or_false_replay(),
        stops in vec(any::<prop::sample::Index>(), 4),
        budgets in vec(0..9_u32, 0..6),
        is_held: bool,
    ) {
        let mut viewer = watching(&replay);
        if is_held {
            press(&mut viewer, &[Function::Pause]);
        }
        let mut ticks: Vec<_> =
            stops.iter().map(|stop| stop.index(replay.outcome.ticks as usize + 2) as u64).collect();
        ticks.push(u64::MAX);
        let mut cursor = ReplayCursor::new(Arc::clone(&replay));
        for tick in ticks {
            cursor = chopped(cursor, tick, &budgets);
            prop_assert_eq!(
                after(&viewer, |queue| queue.seek_to(cursor.clone())),
                after(&viewer, |queue| queue.seek(tick))
            );
        }
        prop_assert_eq!(cursor.outcome(), replay.play());
    }

    #[test]
    fn a_cursor_that_was_stopped_anywhere_can_return_to_its_own_tick(
        replay in any_true_or_false_replay(),
    ) {
        let start = ReplayCursor::new(replay);
        let mut cursor = start.clone();
        for _ in 0..60 {
            cursor.advance(u64::MAX, 1);
            let tick = cursor.game().ticks();
            prop_assert_eq!(chopped(cursor.clone(), tick, &[99]), chopped(start.clone(), tick, &[99]));
        }
    }

    #[test]
    fn any_budgets_give_the_session_that_resuming_gives(
        replay in any_true_or_false_replay(),
        budgets in vec(0..9_u32, 0..6),
    ) {
        let session = Session::new(Setup::default(), 0);
        let resumed = after(&session, |queue| queue.resume(Arc::clone(&replay)));
        let start = ReplayCursor::new(replay);
        for tick in [u64::MAX, 5] {
            let cursor = chopped(start.clone(), tick, &budgets);
            prop_assert_eq!(&after(&session, |queue| queue.resume_from(cursor)), &resumed);
        }
    }
}

fn ten_seconds(seed: u64) -> Arc<Replay> {
    let mut session = Session::new(setup("10 8 2 20 1", "0 0  0 1"), seed);
    press(&mut session, &[Function::Pause]);
    wait(&mut session, 999);
    Arc::new(session.replay())
}

fn cursor_at(replay: Arc<Replay>, tick: u64) -> ReplayCursor {
    chopped(ReplayCursor::new(replay), tick, &[])
}

#[test]
fn only_a_cursor_of_the_replay_on_screen_moves_it() {
    let replay = ten_seconds(1);
    let viewer = watching(&replay);

    let (moved, control) = after(&viewer, |queue| queue.seek_to(cursor_at(ten_seconds(1), 400)));
    assert_eq!((moved.game().ticks(), control), (400, Some(Control::Sought)));
    assert!(Arc::ptr_eq(moved.watched().unwrap(), &replay));

    for session in [viewer, Session::new(Setup::default(), 0)] {
        let dropped = after(&session, |queue| queue.seek_to(cursor_at(ten_seconds(2), 400)));
        assert_eq!(dropped, after(&session, |_| {}));
    }
}

#[test]
fn only_the_last_of_several_seeks_is_made() {
    let replay = ten_seconds(1);
    let (moved, _) = after(&watching(&replay), |queue| {
        queue.seek_to(cursor_at(Arc::clone(&replay), 100));
        queue.seek(200);
        queue.seek_to(cursor_at(Arc::clone(&replay), 300));
    });
    assert_eq!(moved.game().ticks(), 300);
}

#[test]
fn each_event_within_a_pause_costs_a_step() {
    let events = vec![Event::new(NonZeroU64::MAX, Function::Help); 100_000];
    let replay = Replay::new(Setup::default(), Script::new(0, events), Outcome::default());
    let mut cursor = ReplayCursor::new(Arc::new(replay));
    assert!(!cursor.advance(u64::MAX, 99_999));
    assert!(cursor.advance(u64::MAX, 1));
}

#[test]
fn a_clone_does_not_copy_the_script() {
    let events = vec![Event::new(NonZeroU64::MIN, Function::Help); 100_000];
    let replay = Replay::new(Setup::default(), Script::new(0, events), Outcome::default());
    let cursor = cursor_at(Arc::new(replay), u64::MAX);
    let allocated = allocation_counter::measure(|| drop(std::hint::black_box(cursor.clone())));
    assert!(allocated.bytes_total as usize + size_of::<ReplayCursor>() < 8 << 10);
}
