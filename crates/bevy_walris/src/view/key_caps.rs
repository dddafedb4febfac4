//! The keys, in a row under the area: each side's on its own side, and the shared ones between.
//!
//! They go after the first wall, and come back whenever the game is paused.

use bevy::prelude::*;
use walris_core::{Function, PerSide, Side, State, Steer};
use walris_input::{Bindings, Controls};
use walris_render::screen::PanelCover;
use walris_render::sprites::{Canvas, Layers, Layout, Legend, row_width};
use walris_text::tr;

use super::pieces::FocusedSide;
use crate::bot::sides_played;
use crate::{Board, Bot, BoundInput, Focused, Remote};

/// How far under the stage the row is, at zoom 1.
const ROW: f32 = 27.0;

/// What the caps were drawn for, apart from the layout and the controls.
#[derive(Clone, PartialEq)]
pub(super) enum KeyCaps {
    Hidden,
    /// The keys that leave or pause a demo.
    Demo,
    /// The keys of play, for the sides that the bot does not have.
    Play {
        bot_sides: PerSide<bool>,
    },
    /// The keys of one side, and on the partner's side those of the signals.
    Online {
        side: Side,
        signal_keys: Vec<Legend>,
    },
}

pub(super) fn has_controls(bindings: Option<Res<Bindings<BoundInput>>>) -> bool {
    bindings.is_some()
}

pub(super) fn build(
    controls: Controls<BoundInput>,
    mut boards: Query<(Entity, &Board, Option<&Bot>, Ref<Layout>, Has<Focused>, &mut FocusedSide)>,
    remotes: Query<&Remote>,
    mut layers: Layers<KeyCaps>,
) {
    for (entity, board, bot, layout, is_focused, mut focus) in &mut boards {
        focus.set_if_neq(FocusedSide(if is_focused && !board.in_demo() {
            controls.focus()
        } else {
            None
        }));
        let is_learnt = board.game().walls() > 0 && board.state() == State::Running;
        // A bar, such as a lesson's or the viewer's, names the keys that matter itself.
        let caps = if !is_focused || layout.cover != PanelCover::Nothing {
            KeyCaps::Hidden
        } else if board.in_demo() {
            KeyCaps::Demo
        } else if is_learnt {
            KeyCaps::Hidden
        } else if let Ok(Remote { side: Some(side), signal_keys, .. }) = remotes.get(entity) {
            KeyCaps::Online { side: *side, signal_keys: signal_keys.clone() }
        } else {
            KeyCaps::Play { bot_sides: sides_played(board, bot) }
        };
        if layers.is_current(entity, &layout, &caps) && !controls.is_changed() {
            continue;
        }
        let middle = Vec2::new(layout.stage.center().x, layout.below(ROW));
        if caps == KeyCaps::Hidden {
            layers.shrink_away(entity, &layout, middle);
        }
        let mut canvas = layers.redraw(entity, &layout, caps.clone());
        match caps {
            KeyCaps::Hidden => {}
            KeyCaps::Demo => demo_keys(&mut canvas, &controls, middle),
            KeyCaps::Play { bot_sides } => {
                let keys =
                    |side| if bot_sides[side] { Vec::new() } else { side_keys(&controls, side) };
                play_keys(&mut canvas, &controls, PerSide::from_fn(keys), middle);
            }
            KeyCaps::Online { side, signal_keys } => {
                let mut keys = PerSide::<Vec<Legend>>::default();
                keys[side] = side_keys(&controls, side);
                keys[side.other()] = signal_keys;
                play_keys(&mut canvas, &controls, keys, middle);
            }
        }
    }
}

fn demo_keys(canvas: &mut Canvas, controls: &Controls<BoundInput>, middle: Vec2) {
    let Layout { size, zoom, .. } = *canvas.layout;
    canvas.badge_within(
        tr!("hud-demo"),
        88.0 * zoom,
        canvas.theme.accent,
        middle.with_x(48.0 * zoom),
    );
    let keys = [(tr!("key-escape"), tr!("legend-back-to-game"))];
    canvas.key_row(&keys, canvas.theme.text, middle.with_x(0.22 * size.x), 0.2 * size.x);
    let keys = [
        controls.legend(Function::Pause),
        (controls.cap(Function::Restart), tr!("legend-new-game")),
    ];
    canvas.key_row(&keys, canvas.theme.text, middle.with_x(0.82 * size.x), 0.3 * size.x);
}

fn play_keys(
    canvas: &mut Canvas,
    controls: &Controls<BoundInput>,
    keys: PerSide<Vec<Legend>>,
    middle: Vec2,
) {
    let Layout { size, zoom, .. } = *canvas.layout;
    let theme = canvas.theme;
    let mut shared = vec![controls.legend(Function::Pause)];
    if controls.focus().is_some() {
        shared.push((controls.pass_focus_cap(), tr!("legend-other-shape")));
    }
    let shared_width = row_width(&shared) * zoom;
    canvas.key_row(&shared, theme.text, middle, shared_width);

    let room = (size.x - shared_width) / 2.0 - 16.0 * zoom;
    for side in Side::BOTH {
        if !keys[side].is_empty() {
            let color =
                if controls.focus() == Some(side.other()) { theme.muted } else { theme.side(side) };
            let out = shared_width / 2.0 + 10.0 * zoom + room / 2.0;
            let at = middle - Vec2::X * side.forward() as f32 * out;
            canvas.key_row(&keys[side], color, at, room);
        }
    }
}

fn side_keys(controls: &Controls<BoundInput>, side: Side) -> Vec<Legend> {
    let cap = |steer| controls.cap(Function::Steer(side, steer));
    let mut keys = vec![
        (cap(Steer::Up), String::new()),
        (cap(Steer::Down), tr!("legend-move")),
        (cap(Steer::Rotate), tr!("action-rotate")),
        (cap(Steer::Flip), tr!("action-flip")),
        (cap(Steer::Accelerate), tr!("action-accelerate")),
        controls.legend(BoundInput::Dash(side)),
    ];
    keys.retain(|(cap, _)| !cap.is_empty());
    keys
}
