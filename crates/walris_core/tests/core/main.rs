//! The rules and the readers, through the crate's public interface.

mod allocation;
mod builders;
mod crew;
mod cursor;
mod daily;
mod demo;
mod duet;
mod exactness;
mod files;
mod messages;
mod modes;
mod pinned;
mod promises;
mod properties;
#[cfg(feature = "reflect")]
mod reflection;
mod replays;
mod skipping;
mod stages;
mod stars;
mod states;
mod undo;

use proptest::test_runner::{Config as Trials, RngSeed};
use walris_core::{Function, Queue, Session, Setup, text};

/// The same trials in every run, so that a failure is never luck.
fn seeded(cases: u32) -> Trials {
    Trials { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Trials::default() }
}

fn setup(config: &str, shapes: &str) -> Setup {
    let config = text::read_config(config).unwrap();
    Setup::new(config, text::read_shapes(shapes, config).unwrap()).unwrap()
}

/// Plays one tick for each function.
fn press(session: &mut Session, functions: &[Function]) {
    for &function in functions {
        let mut queue = Queue::default();
        queue.press(function);
        session.tick(&mut queue);
    }
}

/// Plays one tick, with whatever `ask` queues.
fn request(session: &mut Session, ask: impl Fn(&mut Queue)) {
    let mut queue = Queue::default();
    ask(&mut queue);
    session.tick(&mut queue);
}

fn wait(session: &mut Session, ticks: u64) {
    (0..ticks).for_each(|_| _ = session.tick(&mut Queue::default()));
}

/// A session that has played `original`'s recording to its end.
fn replay(original: &Session) -> Session {
    let setup = original.game().setup().clone();
    let script = text::read_script(&text::write_script(&original.recording().unwrap())).unwrap();
    let mut session = Session::new(setup.clone(), 0);
    session.reconfigure(setup, script);
    session.play_demo(None);
    session
}
