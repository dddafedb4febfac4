//! The figures beside the area, and each player's steering keys.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::sprites::{Layers, Layout};
use walris_text::tr;

use walris_session::Rules;

use super::aliases::cap;
use super::aliases::{Controls, GameRunner};
use super::colours::{FROST, MANA};
use crate::rules::{Action, Options, Spell};

#[derive(PartialEq)]
pub(super) struct Hud {
    lines: u64,
    mana: u32,
    is_frozen: bool,
    options: Options,
}

pub(super) fn build(
    board: Single<(Entity, &GameRunner, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<Hud>,
) {
    let (board, runner, layout) = board.into_inner();
    let game = runner.game();
    let zoom = layout.zoom;
    let hud = Hud {
        lines: game.lines(),
        mana: game.mana(),
        is_frozen: game.is_frozen(),
        options: game.options(),
    };
    if layers.is_current(board, &layout, &hud) && !controls.is_changed() {
        return;
    }
    let mut canvas = layers.redraw(board, &layout, hud);
    let theme = canvas.theme;
    let at = |side, down: f32| Vec2::new(layout.outside(side, 120.0), layout.above(-down));

    canvas.figure(tr!("hud-score"), game.score(), 48.0, theme.text, at(Side::Left, 14.0));
    canvas.figure(tr!("hud-lines"), game.lines(), 28.0, theme.text, at(Side::Left, 108.0));
    canvas.figure(tr!("hud-mana"), game.mana(), 48.0, theme.tint(MANA), at(Side::Right, 14.0));
    let dearest = Spell::ALL.map(Spell::cost).into_iter().max().unwrap_or(1);
    let gauge = Rect::from_center_size(at(Side::Right, 86.0), Vec2::new(130.0, 7.0) * zoom);
    canvas.gauge(gauge, game.mana() as f32 / dearest as f32, theme.tint(MANA));
    if game.is_frozen() {
        canvas.badge(tr!("hud-frozen"), theme.tint(FROST), at(Side::Right, 116.0));
    } else if let Some(lines) = game.lines_to_next_rise() {
        canvas.figure(tr!("hud-faster-in"), lines, 28.0, theme.accent, at(Side::Right, 108.0));
    }

    // One player may use either set of keys, so both are shown unless a pad makes them the same.
    let is_alone = !game.options().two_players;
    for side in Side::BOTH {
        let keys = steering_keys(&controls, side, game.options());
        if is_alone
            && side == Side::Right
            && keys == steering_keys(&controls, Side::Left, game.options())
        {
            continue;
        }
        let color = if is_alone { theme.text } else { theme.side(side) };
        canvas.key_column(keys, color, (side, 70.0), layout.stage.max.y - 140.0 * zoom, 40.0);
    }
}

/// The cap and the name of each of a side's steering keys.
fn steering_keys(controls: &Controls, side: Side, options: Options) -> Vec<(String, String)> {
    let mut keys = vec![
        (cap(controls, side, Action::Left), tr!("legend-left")),
        (cap(controls, side, Action::Right), tr!("legend-right")),
        (cap(controls, side, Action::FastFall(true)), tr!("action-fall-fast")),
    ];
    if options.rotation {
        keys.push((cap(controls, side, Action::Rotate), tr!("action-rotate")));
    }
    keys
}
