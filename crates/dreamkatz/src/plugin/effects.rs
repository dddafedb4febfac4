//! What shows for a moment: lines going, and a look of its own for each spell.

use bevy::prelude::*;
use walris_blocks::Field;
use walris_core::Cell;
use walris_render::sprites::{EffectMaker, Effects, Fleeting, centre, tinted};
use walris_text::tr;

use super::aliases::{GameEvent, GameRunner};
use super::area::cat_place;
use super::colours::{FROST, MANA};
use super::entities::tint;
use super::spell_names::spell_name;
use crate::rules::{Change, Event, Game, HEIGHT, Spell, WIDTH};

/// The area's size, and its middle, in the field.
const SIZE: Vec2 = Vec2::new(WIDTH as f32, HEIGHT as f32);
const MIDDLE: Vec2 = Vec2::new(SIZE.x / 2.0, -SIZE.y / 2.0);

pub(super) fn spawn(
    mut events: MessageReader<GameEvent>,
    board: Single<(Entity, &Field), With<GameRunner>>,
    mut maker: EffectMaker,
) {
    let Some(mut effects) = maker.on(board.0, board.1.entity()) else { return };
    let theme = effects.theme;
    for event in events.read() {
        match &event.0 {
            Event::Cleared { rows, .. } => {
                for &y in rows {
                    effects.clear_line(Cell::new(0, y), Cell::new(WIDTH - 1, y), theme.accent);
                }
                let top = centre(Cell::new(0, rows.first().copied().unwrap_or(0)));
                effects.points(
                    format!("+{}", Game::LINE_SCORE * rows.len() as i64),
                    theme.accent,
                    top.with_x(MIDDLE.x),
                );
            }
            Event::Cut(cells) => {
                for &(cell, colour) in cells {
                    effects.shatter(cell, theme.tint(tint(colour)), Vec2::Y * 3.0);
                }
            }
            Event::Block { change: Change::Destroyed, block, .. } => {
                for &cell in block.cells() {
                    effects.shatter(cell, theme.tint(tint(block.colour())), Vec2::ZERO);
                }
            }
            Event::Cast { spell, cells, .. } => cast(&mut effects, *spell, cells),
            Event::RateRose => effects.points(tr!("dreamkatz-faster"), theme.danger, MIDDLE),
            _ => {}
        }
    }
}

fn cast(effects: &mut Effects, spell: Spell, cells: &[Cell]) {
    let mana = effects.theme.tint(MANA);
    let frost = effects.theme.tint(FROST);
    // The spell's name shows at the cat's feet, where it hides nothing. With reduced motion it is
    // the whole effect.
    let (feet, _) = cat_place(effects.layout);
    let x = (feet.x - effects.layout.area.min.x) / effects.layout.tile;
    effects.points(spell_name(spell), mana, Vec2::new(x, 0.5 - SIZE.y));

    let mut outline_each = |color, velocity, growth| {
        for &cell in cells {
            let outline = tinted(&effects.images.ghost, Vec2::ONE, color);
            effects.add(outline, centre(cell), Fleeting::new(0.45, velocity, growth, 1.0));
        }
    };
    match spell {
        Spell::Freeze => outline_each(frost, Vec2::ZERO, 30.0),
        Spell::NewBlock => outline_each(mana, Vec2::Y * 9.0, 0.1),
        Spell::MoveUp => outline_each(mana, Vec2::NEG_Y * 4.0, 0.3),
        Spell::ShortenBlock => outline_each(mana, Vec2::X * 5.0, 0.01),
        Spell::LengthenBlock => outline_each(mana, Vec2::ZERO, 8.0),
        Spell::CutLine => {
            let y = cells.iter().map(|&cell| centre(cell).y).fold(0.0, f32::min);
            sweep(effects, Vec2::new(5.0, 1.6), Vec2::new(-1.0, y), Vec2::X * (SIZE.x + 2.0));
        }
        Spell::CutUpperHalf => sweep(effects, Vec2::new(14.0, 2.0), MIDDLE, Vec2::Y * SIZE.y / 2.0),
        Spell::VerticalCompress => {
            sweep(effects, Vec2::new(14.0, 4.0), MIDDLE.with_y(0.0), Vec2::NEG_Y * SIZE.y)
        }
        Spell::HorizontalCompress => {
            sweep(effects, Vec2::new(4.0, 26.0), MIDDLE.with_x(SIZE.x), Vec2::NEG_X * SIZE.x)
        }
    }
}

/// A bar of light that travels `way` from a point.
fn sweep(effects: &mut Effects, size: Vec2, from: Vec2, way: Vec2) {
    const SECONDS: f32 = 0.4;
    let light = effects.art.glow(size, effects.theme.tint(MANA).darker(0.3));
    effects.flash(light, from, Fleeting::new(SECONDS, way / SECONDS, 1.0, 0.4));
}
