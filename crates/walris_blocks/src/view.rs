//! What every falling-block board has: its layout, its score, its key legends and its jingles.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_audio::{Sound, jingles};
use walris_core::PerSide;
use walris_ecs::BestScore;
use walris_render::sprites::{Canvas, Layers, Layout, Legend, Measure};
use walris_session::{Change, Replay, Session};
use walris_shell::LifecycleEvent;
use walris_shell::runner::GameRunner;
use walris_text::{number, tr};

use crate::BlockGame;

pub(crate) fn measure<R: BlockGame>(
    mut measure: Measure,
    board: Single<Entity, With<GameRunner<R>>>,
) {
    let layout = Layout::fit(R::CELLS.as_vec2(), R::MARGINS, f32::INFINITY, measure.window());
    measure.lay_out(*board, layout);
}

/// Draws the score, large, with the best one under it. `top` is the middle of its caption.
pub fn score_and_best(canvas: &mut Canvas, score: i64, best: BestScore, top: Vec2, width: f32) {
    let Canvas { theme, layout, .. } = *canvas;
    canvas.caption(tr!("hud-score"), width, top);
    canvas.text_within(number(score), 46.0, width, theme.text, top + Vec2::Y * 36.0 * layout.zoom);
    if let Some(best) = best.0 {
        let color = if score > best { theme.accent } else { canvas.caption_color() };
        let text = tr!("menu-best", score = best.max(score));
        canvas.text_within(
            text,
            16.0 * layout.text_scale,
            width,
            color,
            top + Vec2::Y * 74.0 * layout.zoom,
        );
    }
}

/// A layer of key legends, which go after the first line and come back whenever the game is paused.
#[derive(SystemParam)]
pub struct KeyLegends<'w, 's> {
    layers: Layers<'w, 's, Option<PerSide<Vec<Legend>>>>,
}

impl KeyLegends<'_, '_> {
    /// Shows each side's keys in a column within its room. `keys` is not called while they are hidden.
    pub fn show<R: BlockGame>(
        &mut self,
        (board, runner, layout): (Entity, &GameRunner<R>, &Ref<Layout>),
        keys: impl FnOnce() -> PerSide<Vec<Legend>>,
        rooms: PerSide<Rect>,
    ) {
        let is_learnt = runner.game().lines() > 0 && runner.is_running();
        let is_wanted = layout.has_hud() && runner.phase().is_live() && !is_learnt;
        let shown = if is_wanted { Some(keys()) } else { None };
        if self.layers.is_current(board, layout, &shown) {
            return;
        }
        if !is_wanted {
            self.layers.shrink_away(board, layout, rooms.left.center());
        }
        let mut canvas = self.layers.redraw(board, layout, shown.clone());
        for (side, keys) in shown.iter().flat_map(PerSide::iter) {
            let is_alone = R::sides(runner.on_screen().options()).len() == 1;
            let color = if is_alone { canvas.theme.text } else { canvas.theme.side(side) };
            canvas.key_column(keys, color, rooms[side]);
        }
    }
}

pub(crate) fn play_jingles<R: BlockGame>(
    mut events: MessageReader<LifecycleEvent<Replay<R>>>,
    sound: Res<Sound>,
) {
    for event in events.read() {
        sound.play(match event.change {
            Change::Started => jingles::start(),
            Change::Stopped => jingles::stop(),
            Change::Ended => jingles::game_over(),
            Change::Replaced => jingles::new_game(),
            Change::Switched => jingles::tick(),
        });
    }
}
