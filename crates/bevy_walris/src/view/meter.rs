//! Duet's meter: a bar among the figures, and a glow at both edges while a rescue is ready.

use bevy::prelude::*;
use walris_core::{Mode, Side, Teamwork};
use walris_render::sprites::{Canvas, Layers, Layout, depth};
use walris_text::tr;

use super::hud::{CAPTION, column, width};
use crate::Board;

/// The width and the height of one step of the bar, and the distance to the next, at zoom 1.
const STEP: Vec2 = Vec2::new(7.0, 30.0);
const PITCH: f32 = 9.0;

pub(super) fn build(boards: Query<(Entity, &Board, Ref<Layout>)>, mut layers: Layers<Option<u8>>) {
    for (entity, board, layout) in &boards {
        let game = board.game();
        let level = (game.setup().mode() == Mode::Duet).then(|| game.teamwork().meter);
        let Some(mut canvas) = layers.refresh(entity, &layout, level) else { continue };
        if let Some(level) = level
            && layout.has_hud()
        {
            bar(&mut canvas, level);
            if level == Teamwork::FULL_METER {
                glowing_edges(&mut canvas);
            }
        }
    }
}

fn bar(canvas: &mut Canvas, level: u8) {
    let layout = canvas.layout;
    let theme = canvas.theme;
    let x = column(layout, Side::Right, 0.55);
    let is_full = level == Teamwork::FULL_METER;
    let caption = if is_full { tr!("hud-rescue-ready") } else { tr!("hud-meter") };
    canvas.caption(caption, width(layout, 0.25), Vec2::new(x, layout.above(CAPTION)));
    for step in 0..Teamwork::FULL_METER {
        // It belongs to both sides, so it has their colours in turn.
        let color = if is_full {
            theme.accent
        } else if step < level {
            theme.side(Side::BOTH[usize::from(step % 2)])
        } else {
            theme.surface.mix(&theme.muted, 0.25)
        };
        let across = (f32::from(step) - f32::from(Teamwork::FULL_METER - 1) / 2.0) * PITCH;
        let at = Vec2::new(x + across * layout.zoom, layout.above(CAPTION - 29.0));
        canvas.rounded(Rect::from_center_size(at, STEP * layout.zoom), 2.0, color, depth::HUD);
    }
}

fn glowing_edges(canvas: &mut Canvas) {
    let area = canvas.layout.area;
    let size = Vec2::new(0.07 * area.width(), area.height());
    for side in Side::BOTH {
        let light = canvas.art.fade(size, canvas.theme.accent.with_alpha(0.4));
        let out = Vec2::X * side.forward() as f32 * (area.width() - size.x) / 2.0;
        let sprite = Sprite { flip_x: side == Side::Left, ..light };
        canvas.add(sprite, area.center() - out, depth::GRID + 0.02);
    }
}
