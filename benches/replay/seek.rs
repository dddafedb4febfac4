//! Seeks in ten hours of the bot's play, as the viewer does once it has been through the replay.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::Criterion;
use walris_bot::{Bot, Pace};
use walris_core::{Function, PerSide, Queue, Replay, ReplayCursor, Session, Setup, State};
use walris_session::{Cursor, Keyframes};

const TEN_HOURS: Duration = Duration::from_secs(36_000);
const PLACES: u64 = 1000;

fn play_for_ten_hours() -> Replay {
    let mut session = Session::new(Setup::default(), 0);
    let mut bot = Bot::new(PerSide { left: true, right: true }, Pace::Steady);
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    while session.game().elapsed() < TEN_HOURS {
        if let Some((side, steer)) = bot.think(session.game()) {
            queue.offer(side, steer);
        }
        session.tick(&mut queue);
        assert_eq!(session.state(), State::Running, "lost at {:?}", session.game().elapsed());
    }
    session.replay()
}

pub fn bench(criterion: &mut Criterion) {
    let replay = Arc::new(play_for_ten_hours());
    let mut keyframes = Keyframes::default();
    let mut cursor = ReplayCursor::new(Arc::clone(&replay));
    while !cursor.advance(u64::MAX, 1) {
        keyframes.offer(&cursor);
    }
    let seek = |keyframes: &Keyframes<Replay>, tick| {
        let mut cursor = keyframes.before(&replay, tick);
        Cursor::run_to(&mut cursor, tick);
        assert_eq!(black_box(cursor).game().ticks(), tick);
    };

    let ticks = replay.outcome.ticks;
    let time = |&tick: &u64| {
        let start = Instant::now();
        seek(&keyframes, tick);
        start.elapsed()
    };
    let places = Vec::from_iter((1..=PLACES).map(|place| place * ticks / PLACES));
    // The best of three leaves out the moments at which another process had the core.
    let slowest = *places.iter().max_by_key(|tick| (0..3).map(|_| time(tick)).min()).unwrap();
    eprintln!(
        "The ten hours have {} presses and {} walls.",
        replay.script.events.len(),
        replay.outcome.walls
    );

    criterion.bench_function("replay/seek/slowest", |bencher| {
        bencher.iter(|| seek(&keyframes, slowest))
    });
    criterion.bench_function("replay/seek/from_start", |bencher| {
        bencher.iter(|| seek(&Keyframes::default(), ticks));
    });
}
