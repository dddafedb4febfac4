//! The shared figures, and each player's keys.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::sprites::{Layers, Layout};
use walris_session::{BotSeats, Rules, Session};
use walris_shell::runner::RunnerBot;
use walris_text::tr;

use walris_render::screen::FooterTaken;

use super::aliases::{Controls, GameRunner};
use super::board::visible;
use crate::rules::ROWS_PER_LEVEL;

#[derive(PartialEq)]
pub(super) struct Figures {
    score: i64,
    combo: u32,
    has_footer: bool,
}

pub(super) fn figures(
    board: Single<(Entity, &GameRunner, Ref<Layout>)>,
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<Figures>,
) {
    let (board, runner, layout) = board.into_inner();
    let game = runner.game();
    let zoom = layout.zoom;
    let figures = Figures { score: game.score(), combo: game.combo(), has_footer: !footer_taken.0 };
    let Some(mut canvas) = layers.refresh(board, &layout, figures) else { return };
    let theme = canvas.theme;
    let area = visible(&layout);

    let top = |x| Vec2::new(x, area.min.y - 47.0 * zoom);

    canvas.figure(
        tr!("hud-level"),
        game.level(),
        26.0,
        theme.text,
        top(layout.outside(Side::Left, 52.0)),
    );
    canvas.figure(
        tr!("hud-rows"),
        game.lines(),
        26.0,
        theme.text,
        top(layout.outside(Side::Right, 52.0)),
    );
    if footer_taken.0 {
        // Between the places where the two pieces appear.
        return canvas.figure(
            tr!("hud-score"),
            game.score(),
            26.0,
            theme.text,
            top(area.center().x),
        );
    }
    let below = |down| Vec2::new(area.center().x, layout.in_footer(down));
    let left = game.rows_to_next_level();
    let gauge = Rect::from_center_size(below(6.0), Vec2::new(area.width(), 6.0 * zoom));
    canvas.gauge(gauge, 1.0 - left as f32 / ROWS_PER_LEVEL as f32, theme.accent);
    canvas.caption(tr!("cooperate-next-level", rows = left, level = game.level() + 1), below(22.0));
    canvas.figure(tr!("hud-score"), game.score(), 46.0, theme.text, below(52.0));
    if game.combo() > 1 {
        canvas.badge(
            tr!("cooperate-combo", combo = game.combo()),
            theme.accent,
            below(86.0).with_x(area.max.x),
        );
    }
}

#[derive(PartialEq)]
pub(super) struct Keys(BotSeats);

pub(super) fn keys(
    board: Single<(Entity, &GameRunner, &RunnerBot, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<Keys>,
) {
    let (board, runner, bot, layout) = board.into_inner();
    let seats = runner.watched().map_or(bot.0, |replay| replay.crew.into());
    if layers.is_current(board, &layout, &Keys(seats)) && !controls.is_changed() {
        return;
    }
    let mut canvas = layers.redraw(board, &layout, Keys(seats));
    let middle = visible(&layout).center().y;
    for side in Side::BOTH {
        let color = canvas.theme.side(side);
        if seats.0[side] {
            canvas.badge(tr!("hud-bot"), color, Vec2::new(layout.outside(side, 150.0), middle));
        } else {
            let actions = controls.bindings.actions.iter().filter(|action| action.is_per_side());
            let keys = actions.map(|action| controls.legend(action.input(side))).collect();
            canvas.key_column(keys, color, (side, 104.0), middle - 126.0 * layout.zoom, 42.0);
        }
    }
}
