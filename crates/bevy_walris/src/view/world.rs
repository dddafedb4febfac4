//! How the walruses and the sky follow the game.

use bevy::prelude::*;
use walris_core::{Ending, Fate, Game, PerSide, Side, State, Steer};
use walris_ecs::BestScore;
use walris_render::Scenery;
use walris_render::screen::PanelCover;
use walris_render::sprites::{Layers, Layout, Mascots, Mood, Sky};
use walris_text::tr;

use super::ghosts::Forecast;
use super::hints::threatened_launch;
use crate::bot::sides_played;
use crate::highlights::{Highlight, Highlighted};
use crate::messages::{Launched, Missed, Steered, WallCollapsed};
use crate::worlds::world_of;
use crate::{Board, Bot, Remote};

/// Each step of the launch speed does as much for the sky as this many walls.
const WALLS_PER_SPEED: u32 = 3;

pub(super) fn follow_game(
    cover: Res<PanelCover>,
    mut boards: Query<(
        &Board,
        Option<&Bot>,
        &Forecast,
        Option<&BestScore>,
        &mut Mascots,
        &mut Sky,
    )>,
) {
    for (board, bot, forecast, best, mut mascots, mut sky) in &mut boards {
        let game = board.game();
        let speed_steps = u32::from(game.launch_speed().get() - 1);
        sky.stage = (game.walls() as u32).saturating_add(WALLS_PER_SPEED * speed_steps);
        sky.is_moving = board.state() == State::Running;
        sky.scenery = world_of(game.setup()).map(|world| Scenery::ALL[world]);

        let is_best = best.copied().unwrap_or_default().is_reached_by(game.score());
        for side in Side::BOTH {
            mascots.resting[side] = match game.ending() {
                Some(Ending::Won) => Mood::Cheer,
                Some(_) if game.setup().stage().is_some() => Mood::Sad,
                Some(_) if is_best && *cover == PanelCover::Ending => Mood::Cheer,
                Some(Ending::Blocked(_)) => Mood::Sad,
                Some(_) => Mood::Idle,
                None if !sky.is_moving && *cover == PanelCover::Card => Mood::Asleep,
                None if matches!(forecast.0[side], Some(Fate::Misses(_)))
                    && !sides_played(board, bot)[side] =>
                {
                    Mood::Panic
                }
                None => mood_in_play(game, side, forecast),
            };
        }
    }
}

fn mood_in_play(game: &Game, side: Side, forecast: &Forecast) -> Mood {
    if threatened_launch(game, side).is_some() && game.ticks() > 0 {
        return Mood::Panic;
    }
    // The next shape leaves as soon as this one has stopped.
    match (game.shape(side), forecast.0[side]) {
        (Some(shape), Some(Fate::Lands(ghost)))
            if shape.corner().x.abs_diff(ghost.corner().x)
                <= u32::from(shape.speed().get()) / 3 =>
        {
            Mood::WindUp
        }
        _ if game.is_waiting(side) => Mood::WindUp,
        _ => Mood::Idle,
    }
}

pub(super) fn react(
    (mut launches, mut steering): (MessageReader<Launched>, MessageReader<Steered>),
    (mut walls, mut misses): (MessageReader<WallCollapsed>, MessageReader<Missed>),
    mut highlights: MessageReader<Highlighted>,
    mut boards: Query<&mut Mascots>,
) {
    let mut react = |board, sides: &[Side], mood| {
        if let Ok(mut mascots) = boards.get_mut(board) {
            for &side in sides {
                mascots.react(side, mood);
            }
        }
    };
    for launch in launches.read() {
        react(launch.board, &[launch.side], Mood::Shove);
    }
    for steered in steering.read().filter(|it| it.steer == Steer::Accelerate && !it.ignored) {
        react(steered.board, &[steered.side], Mood::Shove);
    }
    for crash in highlights.read().filter(|it| matches!(it.highlight, Highlight::HeadOn { .. })) {
        react(crash.board, &Side::BOTH, Mood::Wince);
    }
    for miss in misses.read() {
        react(miss.board, &[miss.side], Mood::Wince);
    }
    for wall in walls.read() {
        react(wall.board, &Side::BOTH, Mood::Cheer);
    }
}

/// A badge on the cliff of each walrus that the bot plays.
pub(super) fn mark_bots(
    boards: Query<(Entity, &Board, Option<&Bot>, Ref<Layout>, Has<Remote>)>,
    mut layers: Layers<PerSide<bool>>,
) {
    for (entity, board, bot, layout, is_online) in &boards {
        // Online, the players' names are there.
        let bot_sides = if is_online { default() } else { sides_played(board, bot) };
        let Some(mut canvas) = layers.refresh(entity, &layout, bot_sides) else { continue };
        for side in Side::BOTH {
            if bot_sides[side] && layout.has_hud() {
                let at = Vec2::new(
                    layout.beside(side).center().x,
                    layout.waterline() - 22.0 * layout.zoom,
                );
                canvas.badge(tr!("hud-bot"), canvas.theme.side(side), at);
            }
        }
    }
}
