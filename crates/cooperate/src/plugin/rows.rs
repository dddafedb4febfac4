//! Rows with one full half: the half glows, and the gaps that the partner must fill are hinted.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::DisplayOptions;
use walris_render::sprites::{Layers, Layout, TileImages, depth};

use super::aliases::GameRunner;
use super::board::half;
use super::entities::flipped;
use crate::rules::{Rescue, WaitingRow};

/// The glow's strength at rest, and how far it swings.
const GLOW: (f32, f32) = (0.26, 0.14);

#[derive(Clone, PartialEq)]
struct Row {
    waiting: WaitingRow,
    gaps: Vec<walris_core::Cell>,
    would_rescue: bool,
}

#[derive(PartialEq)]
pub(super) struct Rows(Vec<Row>);

#[derive(Component)]
pub(super) struct Pulsing;

pub(super) fn build(
    board: Single<(Entity, &GameRunner, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Rows>,
) {
    let (board, runner, layout, images) = board.into_inner();
    let game = runner.game();
    let row = |waiting @ WaitingRow { y, filled_by }| Row {
        waiting,
        gaps: game.board().gaps(filled_by.other(), y).collect(),
        would_rescue: matches!(game.rescue(filled_by), Some(Rescue::Possible { rows, .. }) if rows.contains(&y)),
    };
    let rows = Vec::from_iter(game.board().waiting_rows().map(row));
    let Some(mut canvas) = layers.refresh(board, &layout, Rows(rows.clone())) else { return };
    let theme = canvas.theme;
    for Row { waiting: WaitingRow { y, filled_by }, gaps, would_rescue } in rows {
        let full = half(&layout, filled_by, y, y);
        let glow = canvas.art.rounded(
            full.size(),
            3.0 * layout.zoom,
            theme.side(filled_by).lighter(0.2).with_alpha(GLOW.0),
        );
        canvas.add((glow, Pulsing), full.center(), depth::EFFECT - 0.02);
        for gap in gaps.into_iter().map(flipped) {
            if would_rescue {
                canvas.tile(&images.crossed, gap, theme.danger, depth::HINT);
            } else {
                canvas.dot(gap, theme.accent);
            }
        }
        if !would_rescue {
            continue;
        }
        for side in Side::BOTH {
            canvas.rounded(
                layout.edge(side, full.min.y, full.max.y).inflate(layout.zoom),
                2.0,
                theme.danger,
                depth::HUD,
            );
        }
    }
}

pub(super) fn pulse(
    // By the real clock, or a fast replay would make it a flicker.
    time: Res<Time<Real>>,
    options: Res<DisplayOptions>,
    runner: Single<&GameRunner>,
    mut glows: Query<&mut Sprite, With<Pulsing>>,
) {
    let is_still = options.reduced_motion || !runner.is_running();
    let swing = if is_still { 0.0 } else { (4.0 * time.elapsed_secs_wrapped()).sin() };
    for mut glow in &mut glows {
        glow.color.set_alpha(GLOW.0 + GLOW.1 * swing);
    }
}
