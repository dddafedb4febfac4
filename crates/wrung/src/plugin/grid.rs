//! The character grid, in the theme's colours. Only the lines that changed are spawned anew.

use std::borrow::Cow;

use bevy::prelude::*;
use walris_core::Side;
use walris_render::screen::PanelCover;
use walris_render::sprites::{Art, Layout, Margins, Measure, depth};
use walris_render::{Theme, Tint, text_width};

use super::console::Console;
use super::legend::STRIP;
use crate::rules::{Game, Size};
use crate::screen::{Cell, Ink, Screen, glyph_width};

/// A cell's width and height, for each pixel of its type's size.
const CELL: Vec2 = Vec2::new(0.6, 1.15);
/// Around the grid, at zoom 1.
const MARGIN: f32 = 14.0;

/// The lines on screen, each with its entity.
#[derive(Component, Default)]
pub(super) struct Drawn(Vec<(Vec<Cell>, Entity)>);

/// What the grid shows: the session's screen, or at the front door a game that nobody plays.
fn shown_screen(console: &Console, cover: PanelCover) -> Cow<'_, Screen> {
    if cover == PanelCover::FrontDoor {
        Cow::Owned(Screen::of_game(&Game::new(Size::DEFAULT, 1), ""))
    } else {
        Cow::Borrowed(console.screen())
    }
}

/// Lays the board out as the largest grid of whole pixels that fits. The cells are not square, so
/// the layout's `tile` size is not used.
pub(super) fn measure(mut measure: Measure, console: Single<(Entity, &Console)>) {
    let (board, console) = *console;
    let view = measure.window();
    let margins = Margins { above: MARGIN, beside: MARGIN, below: STRIP, least_stage: Vec2::ZERO };
    let mut layout = Layout::fit(Vec2::ONE, margins, 1.0, view);

    let count = Vec2::new(console.screen().columns().into(), console.screen().lines().into());
    let excess = Vec2::Y * (layout.footer - view.cover.footer() * layout.zoom);
    let room = (view.size - margins.under(view.cover).size() * layout.zoom - excess) * view.density;
    let cell = (CELL * (room / (count * CELL)).min_element()).floor().max(Vec2::ONE);
    let corner = (layout.area.center() * view.density - cell * count / 2.0).round();
    layout.area = Rect::from_corners(corner / view.density, (corner + cell * count) / view.density);
    layout.stage = layout.area;
    measure.lay_out(board, layout);
}

fn tint(ink: Ink) -> Tint {
    match ink {
        Ink::Platform => Tint::Speed(6),
        Ink::Rock | Ink::Faint => Tint::Muted,
        Ink::Ladder => Tint::Side(Side::Right),
        Ink::Player | Ink::Hole => Tint::Side(Side::Left),
        Ink::Egg | Ink::Text => Tint::Text,
        Ink::RipeEgg | Ink::Accent => Tint::Accent,
        Ink::Monster(_) | Ink::Leaper(_) | Ink::Warning => Tint::Danger,
    }
}

pub(super) fn draw(
    mut commands: Commands,
    (art, theme): (Res<Art>, Res<Theme>),
    board: Single<(Entity, Ref<Console>, Ref<Layout>, &mut Drawn)>,
) {
    let (board, console, layout, mut drawn) = board.into_inner();
    if !layout.is_changed() && !console.is_changed() {
        return;
    }
    let screen = shown_screen(&console, layout.cover);
    let place = layout.area;
    if layout.is_changed() || drawn.0.len() != usize::from(screen.lines()) {
        for (_, line) in drawn.0.drain(..) {
            commands.entity(line).despawn();
        }
    }

    let cell = place.size() / Vec2::new(screen.columns().into(), screen.lines().into());
    let pen = Pen { art: &art, theme: &theme, layout: &layout, cell };
    for (y, cells) in screen.rows().enumerate() {
        if drawn.0.get(y).is_some_and(|(old, _)| old == cells) {
            continue;
        }
        let mut line =
            commands.spawn((Transform::default(), Visibility::default(), ChildOf(board)));
        // The top line says what to press next, which under the ending is no longer true.
        if y == 0 && layout.cover == PanelCover::Ending {
            line.insert(Visibility::Hidden);
        }
        pen.write(&mut line, cells, place.min + Vec2::Y * y as f32 * cell.y);
        let new = (cells.to_vec(), line.id());
        match drawn.0.get_mut(y) {
            Some(old) => commands.entity(std::mem::replace(old, new).1).despawn(),
            None => drawn.0.push(new),
        }
    }
}

struct Pen<'a> {
    art: &'a Art,
    theme: &'a Theme,
    layout: &'a Layout,
    cell: Vec2,
}

impl Pen<'_> {
    fn write(&self, line: &mut EntityCommands, cells: &[Cell], corner: Vec2) {
        let Self { art, theme, layout, cell: size } = *self;
        for (x, &Cell { glyph, ink }) in cells.iter().enumerate() {
            let middle = f32::from(glyph_width(glyph)) / 2.0;
            let at = corner + size * Vec2::new(x as f32 + middle, 0.5);
            let color = theme.tint(tint(ink));
            if ink == Ink::Hole {
                self.hole(line, glyph, at, color);
                continue;
            }
            if glyph == ' ' {
                continue;
            }
            // The player and the monsters are drawn larger than a cell, to stand out.
            let is_alive =
                matches!((ink, glyph), (Ink::Monster(_) | Ink::Leaper(_), _) | (Ink::Player, '@'));
            let height = if is_alive { 1.5 } else { 1.0 } * size.x / CELL.x;
            let ink_colour = if ink == Ink::RipeEgg { theme.area } else { color };
            let mut place = layout.text_at(at);
            // Other letters come from a font of no fixed width, and a wide one is squeezed into its cell.
            if !glyph.is_ascii() {
                let room = 2.0 * middle * size.x;
                place.scale.x = (room / text_width(&glyph.to_string(), height.round())).min(1.0);
            }
            line.with_child((art.glyph(glyph, height, ink_colour), place));

            // Something behind a glyph makes a platform, or a lone dot, show from the couch.
            let behind = match (ink, glyph) {
                (Ink::Platform | Ink::Rock, _) => {
                    Sprite::from_color(color.mix(&theme.area, 0.62), size)
                }
                (Ink::Egg | Ink::RipeEgg, _) => {
                    art.rounded(size * Vec2::new(1.0, 0.72), size.x / 2.0, color)
                }
                _ if is_alive => art.glow(Vec2::splat(2.4 * size.y), color.with_alpha(0.2)),
                _ => continue,
            };
            let down = if glyph == '.' { 0.14 * size.y } else { 0.0 };
            line.with_child((behind, layout.at(at + Vec2::Y * down, depth::GRID)));
        }
    }

    /// A hole is two bright sides around the earth that is left in it: two thirds, one third or none.
    fn hole(&self, line: &mut EntityCommands, glyph: char, at: Vec2, color: Color) {
        let cell = Rect::from_center_size(at, self.cell);
        let earth =
            |part: f32| Rect { min: cell.min.with_y(cell.max.y - part * cell.height()), ..cell };
        let side = |x: f32| {
            Rect::from_center_size(at.with_x(x), Vec2::new(2.0 * self.layout.hair(), cell.height()))
        };

        let mut add = |rect: Rect, color| {
            line.with_child((
                Sprite::from_color(color, rect.size()),
                self.layout.at(rect.center(), depth::HINT),
            ));
        };
        let soil = color.mix(&self.theme.area, 0.5);
        match glyph {
            '-' => add(earth(0.66), soil),
            '_' => add(earth(0.3), soil),
            _ => {}
        }
        add(side(cell.min.x), color);
        add(side(cell.max.x), color);
    }
}
