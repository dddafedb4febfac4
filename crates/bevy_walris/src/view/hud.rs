//! The figures above the area: the score, the walls, the launch speed and each shape's speed.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Game, Side, Speed};
use walris_kit::art::Art;
use walris_kit::theme::Theme;

use super::layout::GUTTER;
use super::{Layout, depth, replace_layer};
use crate::Board;

#[derive(Component, Default)]
pub(super) struct Hud;

#[derive(Clone, Copy)]
enum Figure {
    Score,
    Walls,
    LaunchSpeed,
    Speed(Side),
}

impl Figure {
    fn value(self, game: &Game) -> i64 {
        match self {
            Self::Score => game.score(),
            Self::Walls => game.walls() as i64,
            Self::LaunchSpeed => game.launch_speed().get().into(),
            // Between shapes it shows the next one's speed, and so does not flicker.
            Self::Speed(side) => {
                game.shape(side).map_or(game.launch_speed(), |shape| shape.speed()).get().into()
            }
        }
    }
}

/// Text that shows a figure.
#[derive(Component)]
pub(super) struct Readout {
    board: Entity,
    figure: Figure,
    shown: Option<i64>,
}

/// One bar of a side's speed gauge.
#[derive(Component)]
pub(super) struct Pip {
    board: Entity,
    side: Side,
    speed: i64,
}

pub(super) fn build(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    boards: Query<(Entity, &Layout), Changed<Layout>>,
    layers: Query<(Entity, &ChildOf), With<Hud>>,
) {
    for (board, layout) in &boards {
        let zoom = layout.zoom;
        let mut hud = replace_layer(&mut commands, board, &layers);
        let middle = layout.stage.center().x;
        let gauge = |side| layout.outside(side, GUTTER / 2.0 + 4.0);
        for (figure, caption, x, size, color) in [
            (Figure::Score, "SCORE", middle, 56.0, theme.text),
            (Figure::Walls, "WALLS", middle - 180.0 * zoom, 32.0, theme.text),
            (Figure::LaunchSpeed, "LAUNCH SPEED", middle + 180.0 * zoom, 32.0, theme.text),
            (Figure::Speed(Side::Left), "SPEED", gauge(Side::Left), 32.0, theme.side(Side::Left)),
            (
                Figure::Speed(Side::Right),
                "SPEED",
                gauge(Side::Right),
                32.0,
                theme.side(Side::Right),
            ),
        ] {
            let at = |above| layout.text_at(Vec2::new(x, layout.above(above)));
            hud.with_child((art.text(caption, 13.0 * zoom, theme.muted, Anchor::CENTER), at(96.0)));
            let readout = Readout { board, figure, shown: None };
            hud.with_child((
                art.text("", size * zoom, color, Anchor::CENTER),
                at(84.0 - size / 2.0),
                readout,
            ));
        }
        for side in Side::BOTH {
            for speed in 1..=Speed::MAX.get() {
                // The bars grow in the direction of flight.
                let size = Vec2::new(8.0, 6.0 + 1.4 * f32::from(speed)) * zoom;
                let along = side.forward() as f32 * (f32::from(speed) - 5.5) * 12.0 * zoom;
                let at = Vec2::new(gauge(side) + along, layout.above(24.0) - size.y / 2.0);
                let pip = Pip { board, side, speed: speed.into() };
                hud.with_child((
                    art.rounded(size, 2.0 * zoom, theme.surface),
                    layout.at(at, depth::HUD),
                    pip,
                ));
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
    let value =
        |board, figure: Figure| boards.get(board).ok().map(|board| figure.value(board.game()));
    for (mut readout, mut text) in &mut readouts {
        let now = value(readout.board, readout.figure);
        // Laying text out is slow, so it is touched only when its figure changes.
        if let Some(number) = now.filter(|_| now != readout.shown) {
            (readout.shown, text.0) = (now, number.to_string());
        }
    }
    for (pip, mut sprite) in &mut pips {
        let is_lit = value(pip.board, Figure::Speed(pip.side)) >= Some(pip.speed);
        let color = if is_lit { theme.side(pip.side) } else { theme.surface };
        sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(color);
    }
}
