//! The figures above the area: the score, the best, the walls, the speeds, and what the mode counts down.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Game, Mode, Side, Speed};
use walris_ecs::BestScore;
use walris_render::Theme;
use walris_render::sprites::{Layers, Layout, depth};
use walris_text::{clock, tr};

use crate::Board;
use crate::highlights::COUNTDOWN_SECONDS;

/// How far above the stage the captions are, at zoom 1.
pub(super) const CAPTION: f32 = 77.0;

#[derive(Clone, Copy, Reflect)]
enum Figure {
    Score,
    Best,
    Walls,
    LaunchSpeed,
    Speed(Side),
    SecondsPlayed,
    SecondsLeft,
    WallsToRise,
}

impl Figure {
    /// `None` where the mode has no such figure.
    fn value(self, game: &Game, best: BestScore) -> Option<i64> {
        Some(match self {
            Self::Score => game.score(),
            Self::Best => best.0?.max(game.score()),
            Self::Walls => game.walls() as i64,
            Self::LaunchSpeed => game.launch_speed().get().into(),
            // Between shapes it shows the next one's speed, and so does not flicker.
            Self::Speed(side) => {
                game.shape(side).map_or(game.launch_speed(), |shape| shape.speed()).get().into()
            }
            Self::SecondsPlayed => game.elapsed().as_secs() as i64,
            Self::SecondsLeft => game.time_left()?.as_secs_f32().ceil() as i64,
            Self::WallsToRise => game.walls_to_next_rise()? as i64,
        })
    }

    fn text(self, value: Option<i64>) -> String {
        match (self, value) {
            (Self::SecondsPlayed | Self::SecondsLeft, Some(seconds)) => clock(seconds as u64),
            (_, Some(value)) => value.to_string(),
            (_, None) => "–".to_owned(),
        }
    }
}

/// Text that shows a figure.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Readout {
    board: Entity,
    figure: Figure,
    /// The size of its type while its number is short.
    size: f32,
    color: Color,
    /// The value in its text, once it has one.
    shown: Option<Option<i64>>,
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

pub(super) fn build(boards: Query<(Entity, &Board, Ref<Layout>)>, mut layers: Layers<Mode>) {
    for (board, session, layout) in &boards {
        let mode = session.game().setup().mode();
        let Some(mut canvas) = layers.refresh(board, &layout, mode) else {
            continue;
        };
        if !layout.has_hud() {
            continue;
        }
        let theme = canvas.theme;
        let quiet = theme.muted.mix(&theme.text, 0.75);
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

        let mut figures = vec![
            (Figure::Score, tr!("hud-score"), left(0.0), 52.0, theme.text),
            (Figure::Best, tr!("hud-best"), right(0.3), 30.0, quiet),
            (Figure::Walls, tr!("hud-walls"), left(0.3), 30.0, theme.text),
            (Figure::LaunchSpeed, tr!("hud-launch-speed"), right(0.56), 30.0, quiet),
        ];
        for side in Side::BOTH {
            figures.push((
                Figure::Speed(side),
                tr!("hud-speed"),
                gauge(side),
                30.0,
                theme.side(side),
            ));
        }

        figures.push(match mode {
            Mode::Marathon => {
                (Figure::WallsToRise, tr!("hud-faster-in"), left(0.56), 30.0, theme.accent)
            }
            Mode::ThreeMinutes => {
                (Figure::SecondsLeft, tr!("hud-time-left"), left(0.56), 30.0, theme.accent)
            }
            _ => (Figure::SecondsPlayed, tr!("hud-time"), left(0.56), 30.0, quiet),
        });
        for (figure, caption, x, size, color) in figures {
            canvas.caption(caption, Vec2::new(x, layout.above(CAPTION)));
            let at = Vec2::new(x, layout.above(CAPTION - 11.0 - 0.55 * size));
            let readout = Readout { board, figure, size: size * zoom, color, shown: None };
            canvas.layer.with_child((
                canvas.art.text("", size * zoom, color, Anchor::CENTER),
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

pub(super) fn show(
    theme: Res<Theme>,
    boards: Query<(&Board, Option<&BestScore>)>,
    mut readouts: Query<(&mut Readout, &mut Text2d, &mut TextFont, &mut TextColor)>,
    mut pips: Query<(&Pip, &mut Sprite)>,
) {
    let value = |board, figure: Figure| {
        let (board, best) = boards.get(board).ok()?;
        figure.value(board.game(), best.copied().unwrap_or_default())
    };
    for (mut readout, mut text, mut font, mut color) in &mut readouts {
        let figure = readout.figure;
        let now = value(readout.board, figure);
        // Laying text out is slow, so it is touched only when its figure changes.
        if Some(now) == readout.shown {
            continue;
        }
        readout.shown = Some(now);
        text.0 = figure.text(now);
        // A long number shrinks, so that it keeps clear of its neighbours.
        let size = readout.size * (4.8 / text.0.chars().count() as f32).min(1.0);
        font.font_size = size.round().max(1.0).into();
        color.0 = match (figure, now) {
            (Figure::SecondsLeft, Some(seconds)) if seconds <= COUNTDOWN_SECONDS as i64 => {
                theme.danger
            }
            (Figure::Best, _)
                if now > boards.get(readout.board).ok().and_then(|(_, best)| best?.0) =>
            {
                theme.accent
            }
            _ => readout.color,
        };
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
