//! The shared figures, and each player's keys.

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::art::{Layers, Layout};
use walris_session::Rules;

use walris_kit::input::BotSeats;
use walris_kit::screen::FooterTaken;

use super::board::visible;
use super::{Cabinet, Controls};
use crate::rules::ROWS_PER_LEVEL;

#[derive(Component, PartialEq)]
pub(super) struct Figures {
    score: i64,
    combo: u32,
    has_footer: bool,
}

pub(super) fn figures(
    board: Single<(Entity, &Cabinet, Ref<Layout>)>,
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<Figures>,
) {
    let (board, cabinet, layout) = board.into_inner();
    let (game, zoom) = (cabinet.game(), layout.zoom);
    let figures = Figures { score: game.score(), combo: game.combo(), has_footer: !footer_taken.0 };
    let Some(mut canvas) = layers.refresh(board, &layout, figures) else { return };
    let (theme, area) = (canvas.theme, visible(&layout));

    let top = |x| Vec2::new(x, area.min.y - 47.0 * zoom);

    canvas.figure("LEVEL", game.level(), 26.0, theme.text, top(layout.outside(Side::Left, 52.0)));
    canvas.figure("ROWS", game.lines(), 26.0, theme.text, top(layout.outside(Side::Right, 52.0)));
    if footer_taken.0 {
        // Between the places where the two pieces appear.
        return canvas.figure("SCORE", game.score(), 26.0, theme.text, top(area.center().x));
    }
    let below = |down| Vec2::new(area.center().x, layout.in_footer(down));
    let (left, next) = (game.rows_to_next_level(), game.level() + 1);
    let gauge = Rect::from_center_size(below(6.0), Vec2::new(area.width(), 6.0 * zoom));
    canvas.gauge(gauge, 1.0 - left as f32 / ROWS_PER_LEVEL as f32, theme.accent);
    canvas.caption(format!("{left} more for level {next}"), below(22.0));
    canvas.figure("SCORE", game.score(), 46.0, theme.text, below(52.0));
    if game.combo() > 1 {
        canvas.badge(
            format!("Combo × {}", game.combo()),
            theme.accent,
            below(86.0).with_x(area.max.x),
        );
    }
}

#[derive(Component, PartialEq)]
pub(super) struct Keys(BotSeats);

pub(super) fn keys(
    board: Single<(Entity, &Cabinet, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<Keys>,
) {
    let (board, cabinet, layout) = board.into_inner();
    let seats = cabinet.watched().map_or(cabinet.bot_seats(), |replay| replay.crew.into());
    if layers.marker(board) == Some(&Keys(seats)) && !layout.is_changed() && !controls.is_changed()
    {
        return;
    }
    let mut canvas = layers.redraw(board, &layout, Keys(seats));
    let middle = visible(&layout).center().y;
    for side in Side::BOTH {
        let color = canvas.theme.side(side);
        if seats.0[side] {
            canvas.badge("BOT".to_owned(), color, Vec2::new(layout.outside(side, 150.0), middle));
        } else {
            let verbs = controls.bindings.verbs.iter().filter(|verb| verb.is_own());
            let keys = verbs.map(|verb| (controls.cap(verb.action(side)), verb.name)).collect();
            canvas.key_column(keys, color, (side, 104.0), middle - 126.0 * layout.zoom, 42.0);
        }
    }
}
