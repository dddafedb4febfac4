//! A picture for each highlight. All of it is behind the tiles, and its words show with reduced motion too.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::sprites::{EffectMaker, Effects, Fleeting, Layout, centre};
use walris_render::text_width;
use walris_text::tr;

use crate::entities::Mirror;
use crate::highlights::{Highlight, Highlighted};

pub(super) fn spawn(
    mut maker: EffectMaker,
    mut highlights: MessageReader<Highlighted>,
    mirrors: Query<&Mirror>,
) {
    for &Highlighted { board, highlight } in highlights.read() {
        let Some(mut effects) =
            mirrors.get(board).ok().and_then(|mirror| maker.on(board, mirror.field))
        else {
            continue;
        };
        let theme = effects.theme;
        let cells = effects.layout.cells;
        let middle = Vec2::new(cells.x, -cells.y) / 2.0;
        match highlight {
            Highlight::PerfectWall { x } => {
                let at = middle.with_x(x as f32 + 0.5);
                effects.beam(x, 2.0, theme.text, 0.4);
                burst(&mut effects, at, 1.3 * cells.y, &[theme.left, theme.right, theme.text]);
                banner(&mut effects, tr!("highlight-perfect"), theme.text, -0.18);
            }
            Highlight::Double { walls } => {
                for ring in 0..walls.min(4) {
                    let sprite =
                        effects.art.ring(cells.y * (0.2 + 0.12 * ring as f32), theme.accent);
                    effects.add_behind(sprite, middle, Fleeting::new(0.6, Vec2::ZERO, 4.0, 0.8));
                }
                banner(&mut effects, tr!("highlight-walls", walls = walls), theme.accent, 0.18);
            }
            Highlight::HeadOn { left_cell } => {
                let at = centre(left_cell) + Vec2::X * 0.5;
                effects.mark(effects.art.glow(Vec2::new(3.0, 9.0).min(cells), theme.text), at, 0.4);
                effects.add(
                    effects.art.ring(1.5, theme.text),
                    at,
                    Fleeting::new(0.3, Vec2::ZERO, 60.0, 0.8),
                );
            }
            Highlight::NewBest => {
                for across in [0.18, 0.82] {
                    burst(
                        &mut effects,
                        middle.with_x(across * cells.x),
                        0.5 * cells.y,
                        &[theme.left, theme.right, theme.accent],
                    );
                }
                banner(&mut effects, tr!("highlight-new-best"), theme.left, -0.4);
                banner(&mut effects, tr!("highlight-new-best"), theme.right, 0.4);
            }
            Highlight::Countdown { seconds } => {
                for side in Side::BOTH {
                    // Faint, because shapes fly over it. A larger glyph would need a huge atlas.
                    let size =
                        (0.4 * effects.layout.area.height()).min(140.0 * effects.layout.zoom);
                    let at = middle - Vec2::X * side.forward() as f32 * 0.32 * cells.x;
                    effects.words(seconds.to_string(), size, theme.danger.with_alpha(0.4), at, 0.9);
                }
            }
        }
    }
}

/// Words in the water, where no shape can cover them. `out` is from the middle, in parts of the stage's width.
fn banner(effects: &mut Effects, text: String, color: Color, out: f32) {
    let Layout { cells, stage, tile, zoom, .. } = *effects.layout;
    let size = (32.0 * zoom).min(0.2 * stage.width() / text_width(&text, 1.0));
    let at = Vec2::new(out * stage.width(), -stage.height() / 2.0 - 25.0 * zoom) / tile;
    effects.words(text, size, color, at + Vec2::new(cells.x, -cells.y) / 2.0, 1.3);
}

/// Sparks fly out from a point at about this speed, in cells a second.
fn burst(effects: &mut Effects, at: Vec2, speed: f32, colors: &[Color]) {
    let sparks = if effects.is_plain { 12 } else { 36 };
    for spark in 0..sparks {
        // The golden angle spreads any number of sparks evenly.
        let velocity =
            Vec2::from_angle(spark as f32 * 2.4) * speed * (0.4 + 0.15 * (spark % 5) as f32);
        let sprite = Sprite::from_color(colors[spark % colors.len()], Vec2::splat(0.28));
        effects.add_behind(sprite, at, Fleeting::new(0.7, velocity, 0.4, 0.5).falling(4.0, 6.0));
    }
}
