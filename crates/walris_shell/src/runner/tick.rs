//! One tick of a runner: its queue is carried out, its bots think, and its rules play.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{PerSide, Side};
use walris_session::{Change, Phase, Replay, Rules, Session};

use super::board::{GameRunner, RunnerBot, RunnerQueue};
use super::game::{RunnerGame, Think};
use crate::LifecycleEvent;

/// Something happened in the game on screen.
#[derive(Message, Clone, Debug)]
pub struct GameEvent<R: Rules>(pub R::Event);

pub(super) fn play<R: RunnerGame>(
    board: Single<(Entity, &mut GameRunner<R>, &mut RunnerQueue<R>, Ref<RunnerBot>)>,
    mut lifecycle: MessageWriter<LifecycleEvent<Replay<R>>>,
    mut game_events: MessageWriter<GameEvent<R>>,
    mut bots: Local<PerSide<Option<Think<R>>>>,
    mut events: Local<Vec<R::Event>>,
) {
    let (board, mut runner, mut queue, seats) = board.into_inner();
    let mut report = |change: Option<Change>, runner: &GameRunner<R>| {
        if let Some(change) = change {
            lifecycle.write(LifecycleEvent { board, change, live: Arc::new(runner.live_replay()) });
        }
    };
    for command in queue.0.drain(..) {
        report(runner.0.command(command), &runner);
    }

    let mut bot_inputs = PerSide::default();
    for side in Side::BOTH {
        if seats.is_changed() {
            bots[side] = if seats.plays(side) { R::bot(side) } else { None };
        }
        if runner.phase() == Phase::Running
            && let Some(think) = &mut bots[side]
        {
            bot_inputs[side] = think(runner.game());
        }
    }
    report(runner.0.tick(bot_inputs, &mut events), &runner);
    game_events.write_batch(events.drain(..).map(GameEvent));
}
