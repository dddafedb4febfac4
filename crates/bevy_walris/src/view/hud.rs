//! The figures above the area: the score, the walls, the speeds, and what the mode counts down.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Game, Side, Speed};
use walris_render::Theme;
use walris_render::sprites::{Layers, Layout, depth};
use walris_text::{clock, tr};

use crate::Board;

/// How far above the stage the captions are, at zoom 1.
pub(super) const CAPTION: f32 = 106.0;

#[derive(Clone, Copy, Reflect)]
enum Figure {
    Score,
    Walls,
    LaunchSpeed,
    Speed(Side),
    SecondsLeft,
    WallsToRise,
}

impl Figure {
    /// `None` where the mode has no such figure.
    fn value(self, game: &Game) -> Option<i64> {
        Some(match self {
            Self::Score => game.score(),
            Self::Walls => game.walls() as i64,
            Self::LaunchSpeed => game.launch_speed().get().into(),
            // Between shapes it shows the next one's speed, and so does not flicker.
            Self::Speed(side) => {
                game.shape(side).map_or(game.launch_speed(), |shape| shape.speed()).get().into()
            }
            Self::SecondsLeft => game.time_left()?.as_secs_f32().ceil() as i64,
            Self::WallsToRise => game.walls_to_next_rise()? as i64,
        })
    }

    fn text(self, value: i64) -> String {
        match (self, value) {
            (Self::SecondsLeft, _) => clock(value as u64),
            (Self::WallsToRise, _) => tr!("hud-walls-to-rise", walls = value),
            _ => value.to_string(),
        }
    }
}

/// Text that shows a figure.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Readout {
    board: Entity,
    figure: Figure,
    shown: Option<i64>,
}

/// One bar of a side's speed gauge.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Pip {
    board: Entity,
    side: Side,
    speed: i64,
}

pub(super) fn build(
    boards: Query<(Entity, &Layout), (Changed<Layout>, With<Board>)>,
    mut layers: Layers<()>,
) {
    for (board, layout) in &boards {
        let mut canvas = layers.redraw(board, layout, ());
        let theme = canvas.theme;
        let zoom = layout.zoom;
        let [middle, walls, launch] =
            [0.0, -142.0, 142.0].map(|out| layout.stage.center().x + out * zoom);
        let gauge = |side| layout.outside(side, 18.0);
        for (figure, caption, x, above, size, color) in [
            (Figure::Score, tr!("hud-score"), middle, 70.0, 52.0, theme.text),
            (Figure::Walls, tr!("hud-walls"), walls, 78.0, 30.0, theme.text),
            (Figure::LaunchSpeed, tr!("hud-launch-speed"), launch, 78.0, 30.0, theme.text),
            (
                Figure::Speed(Side::Left),
                tr!("hud-speed"),
                gauge(Side::Left),
                78.0,
                30.0,
                theme.side(Side::Left),
            ),
            (
                Figure::Speed(Side::Right),
                tr!("hud-speed"),
                gauge(Side::Right),
                78.0,
                30.0,
                theme.side(Side::Right),
            ),
            (Figure::SecondsLeft, String::new(), middle, 26.0, 26.0, theme.accent),
            (Figure::WallsToRise, String::new(), launch, 48.0, 15.0, theme.accent),
        ] {
            canvas.caption(caption, Vec2::new(x, layout.above(CAPTION)));
            let text = canvas.art.text("", size * zoom, color, Anchor::CENTER);
            canvas.layer.with_child((
                text,
                layout.text_at(Vec2::new(x, layout.above(above))),
                Readout { board, figure, shown: None },
            ));
        }
        for side in Side::BOTH {
            for speed in 1..=Speed::MAX.get() {
                // The bars grow in the direction of flight.
                let size = Vec2::new(7.0, 6.0 + 1.4 * f32::from(speed)) * zoom;
                let along = side.forward() as f32 * (f32::from(speed) - 5.5) * 11.0 * zoom;
                let at = Vec2::new(gauge(side) + along, layout.above(34.0) - size.y / 2.0);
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
    boards: Query<&Board>,
    mut readouts: Query<(&mut Readout, &mut Text2d)>,
    mut pips: Query<(&Pip, &mut Sprite)>,
) {
    let value = |board, figure: Figure| figure.value(boards.get(board).ok()?.game());
    for (mut readout, mut text) in &mut readouts {
        let now = value(readout.board, readout.figure);
        // Laying text out is slow, so it is touched only when its figure changes.
        if now != readout.shown {
            readout.shown = now;
            text.0 = now.map(|value| readout.figure.text(value)).unwrap_or_default();
        }
    }
    for (pip, mut sprite) in &mut pips {
        let is_lit = value(pip.board, Figure::Speed(pip.side)) >= Some(pip.speed);
        let color = if is_lit { theme.side(pip.side) } else { theme.surface };
        if sprite.color != color {
            sprite.color = color;
        }
    }
}
