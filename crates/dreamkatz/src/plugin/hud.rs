//! The figures beside the area, and each player's steering keys.

use bevy::prelude::*;
use walris_blocks::{BlockImages, KeyLegends, score_and_best};
use walris_core::{PerSide, Side};
use walris_ecs::BestScore;
use walris_render::sprites::{Layers, Layout, Legend};
use walris_session::{Phase, Rules, Session};
use walris_shell::runner::RunnerInput;
use walris_text::tr;

use super::aliases::{Controls, GameRunner};
use super::area::cat_place;
use super::entities::tint;
use crate::rules::{Action, Block, Input, Options};

#[derive(PartialEq)]
pub(super) struct Hud {
    lines: u64,
    best: BestScore,
    options: Options,
    /// The next block. It is `None` during a pause, which hides it as it does the area.
    next: Option<Block>,
}

/// The part of the view that the figures, the keys and the cat share.
fn column(layout: &Layout) -> Rect {
    let right = layout.area.min.x - 14.0 * layout.zoom;
    Rect::new(
        (right - 330.0 * layout.zoom).max(6.0 * layout.zoom),
        layout.area.min.y,
        right,
        layout.area.max.y,
    )
}

pub(super) fn build(
    board: Single<(Entity, &GameRunner, &BestScore, Ref<Layout>, &BlockImages)>,
    mut layers: Layers<Hud>,
) {
    let (board, runner, &best, layout, images) = board.into_inner();
    let game = runner.game();
    let next = if runner.phase() == Phase::Paused { None } else { Some(game.next_block()) };
    let hud = Hud { lines: game.lines(), best, options: game.options(), next };
    let Some(mut canvas) = layers.refresh(board, &layout, hud) else { return };
    if !layout.has_hud() {
        return;
    }
    let theme = canvas.theme;
    let zoom = layout.zoom;
    let column = column(&layout);
    let figures_width = column.width() - 116.0 * zoom;
    let figures = column.min + Vec2::new(figures_width / 2.0, 10.0 * zoom);
    score_and_best(&mut canvas, game.score(), best, figures, figures_width);
    let lines = figures + Vec2::Y * 104.0 * zoom;
    canvas.figure(tr!("hud-lines"), game.lines(), 30.0, figures_width, theme.text, lines);

    let preview = figures.with_x(column.max.x - 54.0 * zoom);
    if let Some(lines_left) = game.lines_to_next_rise() {
        canvas.figure(
            tr!("hud-faster-in"),
            lines_left,
            30.0,
            104.0 * zoom,
            theme.accent,
            lines.with_x(preview.x),
        );
    }
    canvas.caption(tr!("hud-next"), 104.0 * zoom, preview);
    let frame =
        Rect::from_center_size(preview + Vec2::Y * 44.0 * zoom, Vec2::new(104.0, 60.0) * zoom);
    canvas.frame(frame, theme.muted.mix(&theme.area, 0.5), 1.5);
    if let Some(block) = next {
        let tile = images.sprite(None, 18.0 * zoom, theme.tint(tint(block.colour())));
        canvas.miniature(block.cells().iter().copied(), &tile, frame.center());
    }
}

pub(super) fn keys(
    board: Single<(Entity, &GameRunner, Ref<Layout>)>,
    controls: Controls,
    mut legends: KeyLegends,
) {
    let (board, runner, layout) = board.into_inner();
    let options = runner.game().options();
    let column = column(&layout);
    let (feet, width) = cat_place(&layout);
    let (top, bottom) = (column.min.y + 170.0 * layout.zoom, feet.y - 0.93 * width);
    let rooms = PerSide {
        left: Rect::new(column.min.x, top, column.center().x, bottom),
        right: Rect::new(column.center().x, top, column.max.x, bottom),
    };
    legends.show((board, runner, &layout), || listed_keys(&controls, options), rooms);
}

fn listed_keys(controls: &Controls, options: Options) -> PerSide<Vec<Legend>> {
    // One player may use either set of keys, so both are shown unless a pad makes them the same.
    let mut keys = PerSide::from_fn(|side| steering_keys(controls, side, options));
    if keys.left == keys.right && !options.two_players {
        keys.right.clear();
    }
    keys.left.push(controls.legend(RunnerInput::Pause));
    keys
}

fn steering_keys(controls: &Controls, side: Side, options: Options) -> Vec<Legend> {
    let mut actions = vec![Action::Left, Action::Right, Action::FastFall(true)];
    if options.rotation {
        actions.push(Action::Rotate);
    }
    actions
        .into_iter()
        .map(|action| controls.legend(RunnerInput::Play(Input::new(side, action))))
        .collect()
}
