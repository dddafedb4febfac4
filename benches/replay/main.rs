//! Times the verification of a replay of one hour's play, with the default files.

mod player;
mod seek;

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use walris_core::{Function, Queue, Replay, Session, Setup, Side, State};

const HOUR: Duration = Duration::from_secs(3600);

/// The player loses most games sooner. The rules are pinned, so it always lasts on this one.
const SEED: u64 = 2;

/// Each side may press once in so many ticks: about three times a second, out of step.
const TICKS_A_PRESS: [(Side, u64); 2] = [(Side::Left, 31), (Side::Right, 37)];

fn play_for_an_hour() -> Replay {
    let mut session = Session::new(Setup::default(), SEED);
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    while session.game().elapsed() < HOUR {
        session.tick(&mut queue);
        let game = session.game();
        assert_eq!(game.state(), State::Running, "the game was lost at {:?}", game.elapsed());
        for (side, ticks) in TICKS_A_PRESS {
            if game.ticks().is_multiple_of(ticks)
                && let Some(steer) = player::choose(game, side)
            {
                queue.press(Function::Steer(side, steer));
            }
        }
    }
    session.replay()
}

/// Plays every tick, as the viewer does, and gives the score.
fn watch(replay: &Arc<Replay>) -> i64 {
    let mut session = Session::new(replay.setup.clone(), 0);
    let mut queue = Queue::default();
    queue.watch(Arc::clone(replay));
    session.tick(&mut queue);
    while !session.demo_has_ended() {
        session.tick(&mut queue);
    }
    session.game().score()
}

fn replay(criterion: &mut Criterion) {
    let replay = Arc::new(play_for_an_hour());
    let (outcome, presses) = (&replay.outcome, replay.script.events.len());
    eprintln!("The hour has {} ticks, {presses} presses, {} walls.", outcome.ticks, outcome.walls);

    criterion.bench_function("replay/verify/hour", |bencher| {
        bencher.iter(|| assert_eq!(&black_box(&replay).play(), outcome));
    });
    criterion.bench_function("replay/every_tick/hour", |bencher| {
        bencher.iter(|| assert_eq!(watch(black_box(&replay)), outcome.score));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = replay, seek::bench
}
criterion_main!(benches);
