//! Draws the row of figures above the area, and each side's speed gauge.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Side, Speed};
use walris_ecs::BestScore;
use walris_render::sprites::{Canvas, Layers, Layout, depth};
use walris_render::{Drawing, Theme, text_width};

use super::figures::{Facts, Figure, Row, row_of};
use crate::Board;
use crate::daily_par::DailyPar;

/// How far above the stage the captions are, at zoom 1.
pub(super) const CAPTION: f32 = 77.0;

/// Text that shows a figure.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Readout {
    board: Entity,
    #[reflect(ignore)]
    figure: Figure,
    /// The size of its type while its number is short.
    size: f32,
    /// The value and the colour of its text, once it has one.
    shown: Option<(Option<i64>, Color)>,
}

/// One bar of a side's speed gauge.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Pip {
    board: Entity,
    side: Side,
    speed: i64,
}

/// The `x` that is `part` of the way from the middle of the row of figures to a side's end of it.
pub(super) fn column(layout: &Layout, side: Side, part: f32) -> f32 {
    let widest = layout.size.x / 2.0 - 44.0 * layout.zoom;
    let reach =
        (layout.stage.width() / 2.0 - 28.0 * layout.zoom).max(390.0 * layout.zoom).min(widest);
    layout.stage.center().x - side.forward() as f32 * part * reach
}

/// The width of a stretch of the row of figures, given as a part of half the row.
pub(super) fn width(layout: &Layout, part: f32) -> f32 {
    column(layout, Side::Right, part) - column(layout, Side::Right, 0.0)
}

pub(super) fn build(boards: Query<(Entity, &Board, Ref<Layout>)>, mut layers: Layers<Row>) {
    for (board, session, layout) in &boards {
        let row = row_of(session.game().setup());
        let Some(mut canvas) = layers.refresh(board, &layout, row) else {
            continue;
        };
        if !layout.has_hud() {
            continue;
        }
        let theme = canvas.theme;

        let zoom = layout.zoom;
        let left = |part| column(&layout, Side::Left, part);
        let right = |part| column(&layout, Side::Right, part);
        let gauge = |side| column(&layout, side, 0.8);

        // The aurora is at its brightest behind the figures.
        let margin = 38.0 * zoom;
        let plate = Rect::new(
            left(1.0) - margin,
            layout.above(CAPTION + 12.0),
            right(1.0) + margin,
            layout.above(5.0),
        );
        canvas.rounded(plate, 12.0, theme.background.with_alpha(0.55), depth::GLOW + 0.015);

        let mut places = Vec::new();
        for (figure, part) in row.into_iter().zip([0.56, 0.3, 0.0, -0.3, -0.56]) {
            places.extend(figure.map(|figure| (figure, column(&layout, Side::Left, part))));
        }
        places.extend(Side::BOTH.map(|side| (Figure::Speed(side), gauge(side))));
        for (figure, x) in places {
            let size = if Some(figure) == row[2] { 52.0 } else { 30.0 };
            caption(&mut canvas, figure, x);
            let at = Vec2::new(x, layout.above(CAPTION - 11.0 - 0.55 * size));
            let readout = Readout { board, figure, size: size * zoom, shown: None };
            canvas.layer.with_child((
                canvas.art.text("", size * zoom, theme.text, Anchor::CENTER),
                layout.text_at(at),
                readout,
            ));
        }

        for side in Side::BOTH {
            for speed in 1..=Speed::MAX.get() {
                // The bars grow in the direction of flight.
                let size = Vec2::new(5.0, 5.0 + 1.3 * f32::from(speed)) * zoom;
                let along = side.forward() as f32 * (f32::from(speed) - 5.5) * 7.5 * zoom;
                let at = Vec2::new(gauge(side) + along, layout.above(10.0) - size.y / 2.0);
                let pip = Pip { board, side, speed: speed.into() };
                canvas.add(
                    (canvas.art.rounded(size, 2.0 * zoom, theme.surface), pip),
                    at,
                    depth::HUD,
                );
            }
        }
    }
}

/// A feat's caption has a star before it.
fn caption(canvas: &mut Canvas, figure: Figure, x: f32) {
    let zoom = canvas.layout.zoom;
    let text = figure.caption();
    let mut at = Vec2::new(x, canvas.layout.above(CAPTION));
    let mut room = width(canvas.layout, if let Figure::Speed(_) = figure { 0.19 } else { 0.26 });
    if let Figure::Feat(_) = figure {
        room -= 18.0 * zoom;
        at.x += 9.0 * zoom;
        let words = text_width(&text, canvas.caption_size(&text, room));
        let before = at - Vec2::X * (words / 2.0 + 10.0) * zoom;
        let star = Rect::from_center_size(before, Vec2::splat(15.0 * zoom));
        canvas.drawing(Drawing::star(true), star, depth::HUD);
    }
    canvas.caption(text, room, at);
}

pub(super) fn show(
    theme: Res<Theme>,
    boards: Query<(&Board, Option<&BestScore>, Option<&DailyPar>)>,
    mut readouts: Query<(&mut Readout, &mut Text2d, &mut TextFont, &mut TextColor)>,
    mut pips: Query<(&Pip, &mut Sprite)>,
) {
    let facts = |board| {
        let (board, best, par) = boards.get(board).ok()?;
        let game = board.game();
        let par = par.and_then(|par| par.of(game.setup().daily()?));
        Some(Facts { game, best: best.and_then(|best| best.0), par })
    };
    let value = |board, figure: Figure| figure.value(facts(board)?);
    for (mut readout, mut text, mut font, mut color) in &mut readouts {
        let Some(facts) = facts(readout.board) else { continue };
        let figure = readout.figure;
        let now = (figure.value(facts), figure.color(facts, &theme));
        // Laying text out is slow, so it is touched only when its figure changes.
        if Some(now) == readout.shown {
            continue;
        }
        readout.shown = Some(now);
        text.0 = figure.text(facts);
        // A long number shrinks, so that it keeps clear of its neighbours.
        let size = readout.size * (4.8 / text.0.chars().count() as f32).min(1.0);
        font.font_size = size.round().max(1.0).into();
        color.0 = now.1;
    }
    for (pip, mut sprite) in &mut pips {
        let is_lit = value(pip.board, Figure::Speed(pip.side)) >= Some(pip.speed);
        let color =
            if is_lit { theme.side(pip.side) } else { theme.surface.mix(&theme.muted, 0.35) };
        if sprite.color != color {
            sprite.color = color;
        }
    }
}
