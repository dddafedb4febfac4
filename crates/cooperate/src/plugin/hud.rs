//! The shared figures, and each player's keys.

use bevy::prelude::*;
use walris_blocks::{KeyLegends, score_and_best};
use walris_core::{PerSide, Side};
use walris_ecs::BestScore;
use walris_render::sprites::{Layers, Layout, Legend};
use walris_session::{BotSeats, Rules, Session};
use walris_shell::runner::{RunnerBot, RunnerInput};
use walris_text::tr;

use super::aliases::{Controls, GameRunner};
use super::board::walrus_place;
use super::queues;
use crate::rules::ROWS_PER_LEVEL;

#[derive(PartialEq)]
pub(super) struct Figures {
    score: i64,
    best: BestScore,
    combo: u32,
    seats: BotSeats,
}

fn seats(runner: &GameRunner, bot: &RunnerBot) -> BotSeats {
    runner.watched().map_or(bot.0, |replay| replay.crew.into())
}

/// The figures are beside the board, where no piece can cover them.
pub(super) fn figures(
    board: Single<(Entity, &GameRunner, &RunnerBot, &BestScore, Ref<Layout>)>,
    mut layers: Layers<Figures>,
) {
    let (board, runner, bot, &best, layout) = board.into_inner();
    let game = runner.game();
    let seats = seats(runner, bot);
    let figures = Figures { score: game.score(), best, combo: game.combo(), seats };
    let Some(mut canvas) = layers.refresh(board, &layout, figures) else { return };
    if !layout.has_hud() {
        return;
    }
    let theme = canvas.theme;
    let zoom = layout.zoom;
    let width = layout.beside(Side::Left).width().min(300.0 * zoom);
    let top =
        |side| Vec2::new(layout.outside(side, width / 2.0 / zoom), layout.area.min.y + 12.0 * zoom);
    score_and_best(&mut canvas, game.score(), best, top(Side::Left), 0.9 * width);

    let right = top(Side::Right);
    canvas.figure(
        tr!("hud-level"),
        game.level(),
        30.0,
        84.0 * zoom,
        theme.text,
        right - Vec2::X * 44.0 * zoom,
    );
    canvas.figure(
        tr!("hud-rows"),
        game.lines(),
        30.0,
        84.0 * zoom,
        theme.text,
        right + Vec2::X * 44.0 * zoom,
    );
    let gauge = Rect::from_center_size(right + Vec2::Y * 54.0 * zoom, Vec2::new(140.0, 6.0) * zoom);
    canvas.gauge(
        gauge,
        1.0 - game.rows_to_next_level() as f32 / ROWS_PER_LEVEL as f32,
        theme.accent,
    );
    let (news, color) = match game.combo() {
        0 | 1 => (
            tr!("cooperate-next-level", rows = game.rows_to_next_level(), level = game.level() + 1),
            canvas.caption_color(),
        ),
        combo => (tr!("cooperate-combo", combo = combo), theme.accent),
    };
    canvas.text_within(
        news,
        16.0,
        (0.9 * width).min(170.0 * zoom),
        color,
        right + Vec2::Y * 74.0 * zoom,
    );

    for side in Side::BOTH {
        if seats.plays(side) {
            canvas.badge(tr!("hud-bot"), theme.side(side), key_room(&layout, side).center());
        }
    }
}

/// Outside the queue, between the figures and the walrus.
fn key_room(layout: &Layout, side: Side) -> Rect {
    let near = queues::WIDTH * layout.tile / layout.zoom;
    let far = (layout.beside(side).width() / layout.zoom - 4.0).min(near + 170.0);
    let (feet, width) = walrus_place(layout, side);
    Rect::new(
        layout.outside(side, near),
        layout.area.min.y + 116.0 * layout.zoom,
        layout.outside(side, far),
        feet.y - width,
    )
}

pub(super) fn keys(
    board: Single<(Entity, &GameRunner, &RunnerBot, Ref<Layout>)>,
    controls: Controls,
    mut legends: KeyLegends,
) {
    let (board, runner, bot, layout) = board.into_inner();
    let keys_of = |side: Side| -> Vec<Legend> {
        if seats(runner, bot).plays(side) {
            return Vec::new();
        }
        let actions = controls.bindings.actions.iter().filter(|action| action.is_per_side());
        let inputs = actions.map(|action| action.input(side)).chain([RunnerInput::Pause]);
        inputs.map(|input| controls.legend(input)).collect()
    };
    let rooms = PerSide::from_fn(|side| key_room(&layout, side));
    legends.show((board, runner, &layout), || PerSide::from_fn(keys_of), rooms);
}
