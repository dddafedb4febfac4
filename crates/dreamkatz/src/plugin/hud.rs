//! The figures beside the area, and each player's steering keys.

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::art::{Layers, Layout};
use walris_kit::theme::Tint;
use walris_session::Rules;

use super::area::FROST;
use super::controls::cap;
use super::{Cabinet, Controls};
use crate::rules::{Action, Options, Spell};

/// The colour of mana.
pub(super) const MANA: Tint = Tint::Hue(6);

const STEERING: [(Action, &str); 4] = [
    (Action::Left, "left"),
    (Action::Right, "right"),
    (Action::FastFall(true), "fall fast"),
    (Action::Rotate, "rotate"),
];

#[derive(Component, PartialEq)]
pub(super) struct Hud {
    lines: u64,
    mana: u32,
    is_frozen: bool,
    options: Options,
}

pub(super) fn build(
    board: Single<(Entity, &Cabinet, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<Hud>,
) {
    let (board, cabinet, layout) = board.into_inner();
    let (game, zoom) = (cabinet.game(), layout.zoom);
    let hud = Hud {
        lines: game.lines(),
        mana: game.mana(),
        is_frozen: game.is_frozen(),
        options: game.options(),
    };
    if layers.marker(board) == Some(&hud) && !layout.is_changed() && !controls.is_changed() {
        return;
    }
    let mut canvas = layers.redraw(board, &layout, hud);
    let theme = canvas.theme;
    let at = |side, down: f32| Vec2::new(layout.outside(side, 120.0), layout.above(-down));

    canvas.figure("SCORE", game.score(), 48.0, theme.text, at(Side::Left, 14.0));
    canvas.figure("LINES", game.lines(), 28.0, theme.text, at(Side::Left, 108.0));
    canvas.figure("MANA", game.mana(), 48.0, theme.tint(MANA), at(Side::Right, 14.0));
    let dearest = Spell::ALL.map(Spell::cost).into_iter().max().unwrap_or(1);
    let gauge = Rect::from_center_size(at(Side::Right, 86.0), Vec2::new(130.0, 7.0) * zoom);
    canvas.gauge(gauge, game.mana() as f32 / dearest as f32, theme.tint(MANA));
    if game.is_frozen() {
        canvas.badge("FROZEN".to_owned(), theme.tint(FROST), at(Side::Right, 116.0));
    } else if let Some(lines) = game.lines_to_next_rise() {
        canvas.figure("FASTER IN", lines, 28.0, theme.accent, at(Side::Right, 108.0));
    }

    // One player may use either set of keys, so both are shown unless a pad makes them the same.
    let is_alone = !game.options().two_players;
    let steering =
        STEERING.iter().filter(|(action, _)| game.options().rotation || *action != Action::Rotate);
    let caps = |side| {
        Vec::from_iter(steering.clone().map(|&(action, name)| (cap(&controls, side, action), name)))
    };
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| side == Side::Left || !is_alone || caps(side) != caps(Side::Left))
    {
        let color = if is_alone { theme.text } else { theme.side(side) };
        canvas.key_column(caps(side), color, (side, 70.0), layout.stage.max.y - 140.0 * zoom, 40.0);
    }
}
