//! What other programs rely on, and a private change could take away unseen.

use std::error::Error;
use std::num::NonZeroU64;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use proptest::prelude::*;
use walris_core::text::Problems;
use walris_core::{
    Event, Function, Game, KeyConflict, Keys, OutOfRange, Outcome, PatternError, Queue, Replay,
    Script, Session, Setup, SetupError, TopTen, UnknownMode,
};

use crate::{press, seeded, setup, wait};

const _: () = {
    const fn is_plain_data<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    is_plain_data::<(Session, Queue, Game, Setup, Replay, Script, Keys, TopTen)>();

    is_plain_data::<walris_core::ReplayCursor>();

    const fn is_error<T: Error + Send + Sync + 'static>() {}
    is_error::<KeyConflict>();
    is_error::<OutOfRange>();
    is_error::<PatternError>();
    is_error::<Problems>();
    is_error::<SetupError>();
    is_error::<UnknownMode>();
};

#[test]
fn a_replay_can_be_built_again_from_its_parts() {
    let mut session = Session::new(setup("20 8 2 20 5", "0 0  0 1"), 1);
    press(&mut session, &[Function::Pause]);
    wait(&mut session, 200);
    let replay = session.replay();
    let script = Script::new(1, replay.script.events.clone());
    assert_eq!(Replay::new(replay.setup.clone(), script, replay.play()), replay);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_replay_of_any_parts_stops_within_a_tick_of_its_claim(
        pairs in prop::collection::vec(
            (prop_oneof![1..20_u64, Just(u64::MAX)], prop::sample::select(&Function::ALL)),
            0..30,
        ),
        tick_length in prop::sample::select(&[Duration::ZERO, Duration::MAX]),
        ticks in 0..500_u64,
    ) {
        let event = |(gap, function)| Event::new(NonZeroU64::new(gap).unwrap(), function);
        let script = Script::new(0, pairs.into_iter().map(event).collect());
        let mut replay = Replay::new(setup("10 8 4 20 5", "0 0  0 1"), script, Outcome::default());
        (replay.tick_length, replay.outcome.ticks) = (tick_length, ticks);
        prop_assert!(replay.play().ticks <= ticks + 1);
    }

    #[test]
    fn phases_in_any_order_never_panic(
        calls in prop::collection::vec((0..7, prop::sample::select(&Function::ALL[..12])), 0..600),
    ) {
        let mut session = Session::new(setup("100 8 4 20 10", "0 0  0 1\n0 0  1 0  1 1"), 1);
        let mut queue = Queue::default();
        press(&mut session, &[Function::Pause]);
        for (phase, function) in calls {
            match phase {
                0 => queue.press(function),
                1 => _ = session.control(&mut queue),
                2 => _ = session.launch(),
                3 => _ = session.steer(),
                4 => _ = session.collision(),
                5 => _ = session.disintegrate(),
                _ => _ = session.collapse(),
            }
        }
        let game = session.game();
        prop_assert_eq!(game.score_history().last(), Some((game.elapsed(), game.score())));
    }
}
