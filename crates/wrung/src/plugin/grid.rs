//! The character grid, in the theme's colours. Only the lines that changed are spawned anew.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::screen::{FOOTER, FooterTaken};
use walris_render::sprites::{Art, Layout, Margins, Measure, depth};
use walris_render::{Theme, Tint};

use super::console::Console;
use super::legend::STRIP;
use crate::screen::{Cell, Ink, Screen};

/// A cell's width and height, for each pixel of its type's size.
const CELL: Vec2 = Vec2::new(0.6, 1.15);
/// Around the grid, at zoom 1.
const MARGIN: f32 = 14.0;

/// The lines on screen, and where they were drawn.
#[derive(Component, Default)]
pub(super) struct Drawn {
    place: Rect,
    ground: Option<Entity>,
    lines: Vec<(Vec<Cell>, Entity)>,
}

/// The cells are not square, so the layout gives only the view's size, zoom and density.
pub(super) fn measure(mut measure: Measure, console: Single<Entity, With<Console>>) {
    let (size, density) = measure.window();
    let margins = Margins { above: 0.0, beside: 0.0, below: 0.0, least_stage: Vec2::ZERO };
    measure.lay_out(*console, Layout::fit(Vec2::ONE, margins, 1.0, size, density));
}

/// The largest grid of whole pixels that leaves `footer` free.
fn place(screen: &Screen, layout: &Layout, footer: f32) -> Rect {
    let count = Vec2::new(screen.columns().into(), screen.lines().into());
    let free = layout.size - Vec2::Y * footer * layout.zoom;
    let room = (free - 2.0 * MARGIN * layout.zoom) * layout.density;
    let cell = (CELL * (room / (count * CELL)).min_element()).floor().max(Vec2::ONE);
    let corner = ((free * layout.density - cell * count) / 2.0).round();
    Rect::from_corners(corner / layout.density, (corner + cell * count) / layout.density)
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
    (art, theme, footer_taken): (Res<Art>, Res<Theme>, Res<FooterTaken>),
    board: Single<(Entity, Ref<Console>, Ref<Layout>, &mut Drawn)>,
) {
    let (board, console, layout, mut drawn) = board.into_inner();
    let screen = console.screen();
    let place = place(screen, &layout, if footer_taken.0 { FOOTER } else { STRIP });
    if drawn.place != place
        || layout.is_changed()
        || drawn.lines.len() != usize::from(screen.lines())
    {
        let old = std::mem::replace(&mut *drawn, Drawn { place, ..default() });
        for &entity in old.lines.iter().map(|(_, line)| line).chain(&old.ground) {
            commands.entity(entity).despawn();
        }
        let ground =
            art.rounded(place.inflate(8.0 * layout.zoom).size(), 10.0 * layout.zoom, theme.area);
        drawn.ground = Some(
            commands.spawn((ground, layout.at(place.center(), depth::AREA), ChildOf(board))).id(),
        );
    } else if !console.is_changed() {
        return;
    }

    let cell = place.size() / Vec2::new(screen.columns().into(), screen.lines().into());
    let pen = Pen { art: &art, theme: &theme, layout: &layout, cell };
    for (y, cells) in screen.rows().enumerate() {
        if drawn.lines.get(y).is_some_and(|(old, _)| old == cells) {
            continue;
        }
        let mut line =
            commands.spawn((Transform::default(), Visibility::default(), ChildOf(board)));
        pen.write(&mut line, cells, place.min + Vec2::Y * y as f32 * cell.y);
        let new = (cells.to_vec(), line.id());
        match drawn.lines.get_mut(y) {
            Some(old) => commands.entity(std::mem::replace(old, new).1).despawn(),
            None => drawn.lines.push(new),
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
        for (x, &Cell { glyph, ink }) in
            cells.iter().enumerate().filter(|(_, cell)| cell.glyph != ' ')
        {
            let (at, color) =
                (corner + size * Vec2::new(x as f32 + 0.5, 0.5), theme.tint(tint(ink)));
            line.with_child((art.glyph(glyph, size.x / CELL.x, color), layout.text_at(at)));
            // Something behind a glyph makes a gap in a platform, or a lone dot, show from the couch.
            let behind = match (ink, glyph) {
                (Ink::Platform | Ink::Rock, _) => {
                    Sprite::from_color(color.mix(&theme.area, 0.78), size)
                }
                (Ink::Egg | Ink::RipeEgg, _) => art.rounded(
                    size * Vec2::new(1.0, 0.72),
                    size.x / 2.0,
                    color.mix(&theme.area, 0.7),
                ),
                (Ink::Monster(_) | Ink::Leaper(_), _) | (Ink::Player, '@') => {
                    art.glow(Vec2::splat(2.4 * size.y), color.with_alpha(0.16))
                }
                _ => continue,
            };
            let down = if glyph == '.' { 0.14 * size.y } else { 0.0 };
            line.with_child((behind, layout.at(at + Vec2::Y * down, depth::GRID)));
        }
    }
}
