//! How the characters and the sky follow a game.

use bevy::prelude::*;
use walris_core::Side;
use walris_ecs::BestScore;
use walris_render::sprites::{Mascots, Mood, Sky};
use walris_session::{Phase, Session};
use walris_shell::runner::{GameEvent, GameRunner};

use crate::BlockGame;

pub(crate) fn follow_game<R: BlockGame>(
    mut events: MessageReader<GameEvent<R>>,
    board: Single<(&GameRunner<R>, &BestScore, &mut Mascots, &mut Sky)>,
) {
    let (runner, best, mut mascots, mut sky) = board.into_inner();
    let game = runner.game();
    sky.stage = game.lines() as u32;
    sky.is_moving = runner.is_running();

    let is_best = best.is_reached_by(game.score());
    for side in Side::BOTH {
        mascots.resting[side] = match runner.phase() {
            Phase::Over if is_best => Mood::Cheer,
            Phase::Over => Mood::Sad,
            Phase::Paused => Mood::Asleep,
            _ if game.is_in_danger(side) => Mood::Panic,
            _ => Mood::Idle,
        };
    }
    for GameEvent(event) in events.read() {
        match R::reaction(event) {
            Some((Some(side), mood)) => mascots.react(side, mood),
            Some((None, mood)) => mascots.both_react(mood),
            None => {}
        }
    }
}
