//! A picture for each highlight. All of it is behind the tiles, and its words show with reduced motion too.

use bevy::prelude::*;
use walris_core::{Cell, Mode, Side, Teamwork};
use walris_render::sprites::{EffectMaker, Effects, Fleeting, Layout, centre};
use walris_render::{Drawing, Tint, art, text_width};
use walris_text::tr;

use crate::Board;
use crate::entities::Mirror;
use crate::highlights::{Highlight, Highlighted};

pub(super) fn spawn(
    mut maker: EffectMaker,
    mut highlights: MessageReader<Highlighted>,
    boards: Query<(&Board, &Mirror)>,
) {
    for &Highlighted { board, highlight } in highlights.read() {
        let Ok((session, mirror)) = boards.get(board) else { continue };
        let Some(mut effects) = maker.on(board, mirror.field) else { continue };
        let theme = effects.theme;
        let cells = effects.layout.cells;
        let middle = Vec2::new(cells.x, -cells.y) / 2.0;
        match highlight {
            Highlight::PerfectWall { x } => {
                let at = middle.with_x(x as f32 + 0.5);
                effects.beam(x, 2.0, theme.text, 0.4);
                burst(&mut effects, at, 1.3 * cells.y, &[theme.left, theme.right, theme.text]);
                banner(&mut effects, tr!("highlight-perfect"), theme.text, -0.28);
            }
            Highlight::Double { walls } => {
                for ring in 0..walls.min(4) {
                    let sprite =
                        effects.art.ring(cells.y * (0.2 + 0.12 * ring as f32), theme.accent);
                    effects.add_behind(sprite, middle, Fleeting::new(0.6, Vec2::ZERO, 4.0, 0.8));
                }
                let text = if session.game().setup().mode() == Mode::Duet {
                    tr!("highlight-walls-paid", walls = walls)
                } else {
                    tr!("highlight-walls", walls = walls)
                };
                banner(&mut effects, text, theme.accent, 0.28);
            }
            Highlight::Shared { x } => shared_wall(&mut effects, x),
            // The meter is among the figures, and shows its own level.
            Highlight::Meter { .. } => {}
            Highlight::Rescue { side } => rescue(&mut effects, side),
            Highlight::Fish { cell } => leaping_fish(&mut effects, cell),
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
            // A signal's bubble lasts as long as the board says.
            Highlight::Signal(_) => {}
            Highlight::Count { seconds } => {
                let size = (0.6 * effects.layout.area.height()).min(140.0 * effects.layout.zoom);
                effects.figure(seconds.to_string(), size, theme.text, middle, 0.95);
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

/// Each side's colour shines from its half of the wall, and each side is told what that pays.
fn shared_wall(effects: &mut Effects, x: i32) {
    let cells = effects.layout.cells;
    let text = tr!("highlight-shared", factor = Teamwork::SHARED_FACTOR);
    let size = size_to_fit(effects, &text, 0.3 * cells.x);
    for side in Side::BOTH {
        let color = effects.theme.side(side);
        let outward = -side.forward() as f32;
        let light = effects.art.fade(Vec2::new(4.0, cells.y), color.with_alpha(0.7));
        let beside = Vec2::new(x as f32 + 0.5 + 2.5 * outward, -cells.y / 2.0);
        effects.mark(Sprite { flip_x: side == Side::Right, ..light }, beside, 0.8);
        let at = Vec2::new(cells.x * (0.5 + 0.33 * outward), -0.12 * cells.y);
        effects.words(text.clone(), size, color, at, 1.3);
    }
}

/// A wave washes the ice out of the third of the area at a side's edge.
fn rescue(effects: &mut Effects, side: Side) {
    let cells = effects.layout.cells;
    let theme = effects.theme;
    let size = Vec2::new(cells.x / 3.0, cells.y);
    let middle = Vec2::new(cells.x / 2.0 - side.forward() as f32 * size.x, -cells.y / 2.0);
    effects.mark(Sprite::from_color(theme.accent.with_alpha(0.45), size), middle, 1.2);
    burst(effects, middle, cells.y, &[theme.left, theme.right, theme.text]);
    let text = tr!("highlight-rescue");
    let type_size = size_to_fit(effects, &text, 0.9 * size.x);
    effects.words(text, type_size, theme.text, middle.with_y(-0.2 * cells.y), 1.8);
}

/// The fish jumps out of its wall and dives into the water.
fn leaping_fish(effects: &mut Effects, cell: Cell) {
    /// In cells a second, gained in each second.
    const GRAVITY: f32 = 24.0;
    const LEAP: f32 = 7.0;
    let at = centre(cell);
    let drop = effects.layout.cells.y + at.y + 0.5;
    let seconds = (LEAP + (LEAP * LEAP + 2.0 * GRAVITY * drop).sqrt()) / GRAVITY;
    let fish = Drawing::new(art::JOURNEY, "fish", Tint::Text);
    let (fish, across) = if cell.y % 2 == 0 { (fish, 1.0) } else { (fish.mirrored(), -1.0) };
    let flight = Fleeting::new(seconds, Vec2::new(2.5 * across, LEAP), 1.0, 0.15);
    effects.add_drawing(fish, 1.2, at, flight.falling(GRAVITY, -1.2 * across));
    effects.mark(effects.art.glow(Vec2::splat(3.0), effects.theme.text), at, 0.6);
}

/// The size in pixels for large words that are to be no wider than so many cells.
fn size_to_fit(effects: &Effects, text: &str, cells: f32) -> f32 {
    (44.0 * effects.layout.zoom).min(cells * effects.layout.tile / text_width(text, 1.0))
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
