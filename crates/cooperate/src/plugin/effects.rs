//! What shows for a moment: drops, clears and what they scored, and rescues.

use bevy::prelude::*;
use walris_blocks::Field;
use walris_core::{Cell, Side};
use walris_render::sprites::{EffectMaker, Effects, Fleeting, centre};
use walris_text::tr;

use super::aliases::{GameEvent, GameRunner};
use super::entities::flipped;
use crate::rules::{Clear, Event, HALF_WIDTH, VISIBLE_HEIGHT, WIDTH, columns_of};

pub(super) fn spawn(
    mut events: MessageReader<GameEvent>,
    board: Single<(Entity, &Field), With<GameRunner>>,
    mut maker: EffectMaker,
) {
    let Some(mut effects) = maker.on(board.0, board.1.entity()) else { return };
    let theme = effects.theme;
    for event in events.read() {
        match event.0 {
            Event::HardDropped { from, to } => {
                for (top, bottom) in from.cells().into_iter().zip(to.cells()) {
                    let [top, bottom] = [top, bottom].map(|cell| centre(flipped(cell)));
                    let trail = effects.art.glow(
                        Vec2::new(1.6, top.distance(bottom)),
                        theme.side(to.side).darker(0.35),
                    );
                    effects.add(
                        trail,
                        top.midpoint(bottom),
                        Fleeting::new(0.15, Vec2::ZERO, 1.0, 1.0),
                    );
                }
            }
            Event::HalfFilled { side, y } => {
                let glow =
                    effects.art.glow(Vec2::new(1.5 * HALF_WIDTH as f32, 3.0), theme.side(side));
                effects.flash(glow, middle_of(side, y), Fleeting::new(0.4, Vec2::ZERO, 1.0, 1.0));
            }
            Event::Cleared(ref clear) => cleared(&mut effects, clear),
            Event::LevelledUp(level) => {
                announce(
                    &mut effects,
                    tr!("cooperate-level-reached", level = level),
                    theme.text,
                    VISIBLE_HEIGHT - 3,
                );
            }
            Event::Rescued(side) => effects.points(
                tr!("cooperate-rescued"),
                theme.side(side),
                middle_of(side, VISIBLE_HEIGHT - 6),
            ),
            _ => {}
        }
    }
}

/// The middle of a side's half of a row, in the field.
fn middle_of(side: Side, y: i32) -> Vec2 {
    centre(flipped(Cell::new(0, y))).with_x(columns_of(side).start as f32 + HALF_WIDTH as f32 / 2.0)
}

fn cleared(effects: &mut Effects, Clear { rows, points, combo }: &Clear) {
    let theme = effects.theme;
    for row in rows {
        effects.clear_line(
            flipped(Cell::new(0, row.y)),
            flipped(Cell::new(WIDTH - 1, row.y)),
            theme.accent,
        );
    }
    let gained = format!("+{}", points.total());
    let text = if points.bonus > 0 { tr!("cooperate-together", points = gained) } else { gained };
    // The clears of a combo come quickly, so each has another height.
    announce(effects, text, theme.accent, VISIBLE_HEIGHT - 6 - 2 * (combo % 3) as i32);
}

/// Words across the row `y`, behind the tiles. They are brief, since another clear may follow at once.
fn announce(effects: &mut Effects, text: String, color: Color, y: i32) {
    let at = middle_of(Side::Left, y).with_x(HALF_WIDTH as f32);
    effects.words(text, 1.6 * effects.layout.tile, color, at, 0.8);
}
