//! Each side's keys beside its edge, and the shared ones under the area.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Function, PerSide, Side, Steer};
use walris_input::{Bindings, Controls};
use walris_render::screen::FooterTaken;
use walris_render::sprites::{Canvas, Layers, Layout};

use walris_text::tr;

use super::pieces::FocusedSide;
use crate::{Board, Bot, Focused};

/// The distance between caps, at zoom 1.
const PITCH: f32 = 42.0;

/// What the caps were drawn for, apart from the layout and the controls.
#[derive(PartialEq)]
pub(super) struct KeyCaps {
    is_focused: bool,
    in_demo: bool,
    has_footer: bool,
    bot_seats: PerSide<bool>,
}

pub(super) fn has_controls(bindings: Option<Res<Bindings<Function>>>) -> bool {
    bindings.is_some()
}

pub(super) fn build(
    controls: Controls<Function>,
    footer_taken: Option<Res<FooterTaken>>,
    mut boards: Query<(Entity, &Board, Option<&Bot>, Ref<Layout>, Has<Focused>, &mut FocusedSide)>,
    mut layers: Layers<KeyCaps>,
) {
    let has_footer = !footer_taken.is_some_and(|taken| taken.0);
    for (entity, board, bot, layout, is_focused, mut focus) in &mut boards {
        let bot_seats = match bot {
            Some(bot) if !board.in_demo() => bot.seats,
            _ => PerSide::default(),
        };
        let caps = KeyCaps { is_focused, in_demo: board.in_demo(), has_footer, bot_seats };
        if layers.is_current(entity, &layout, &caps) && !controls.is_changed() {
            continue;
        }
        focus.0 = if is_focused && !board.in_demo() { controls.focus() } else { None };
        let mut canvas = layers.redraw(entity, &layout, caps);
        if is_focused {
            sides(&mut canvas, &controls, focus.0, bot_seats);
        }
        if is_focused && has_footer {
            footer(&mut canvas, &controls, focus.0, board.in_demo());
        }
    }
}

fn sides(
    canvas: &mut Canvas,
    controls: &Controls<Function>,
    focus: Option<Side>,
    bot_seats: PerSide<bool>,
) {
    let layout = canvas.layout;
    let theme = canvas.theme;
    for side in Side::BOTH {
        if bot_seats[side] {
            let at = Vec2::new(layout.outside(side, 60.0), layout.stage.center().y);
            canvas.badge(tr!("hud-bot"), theme.side(side), at);
            continue;
        }
        let color = if focus == Some(side.other()) { theme.muted } else { theme.side(side) };
        let keys = Steer::ALL.map(|steer| controls.legend(Function::Steer(side, steer)));
        let top = layout.stage.center().y - 2.0 * PITCH * layout.zoom;
        canvas.key_column(keys.to_vec(), color, (side, 22.0), top, PITCH);
    }
}

fn footer(canvas: &mut Canvas, controls: &Controls<Function>, focus: Option<Side>, in_demo: bool) {
    let mut keys = vec![controls.legend(Function::Pause)];
    if in_demo {
        keys.push((controls.cap(Function::Restart), tr!("legend-new-game")));
        keys.push((tr!("key-escape"), tr!("legend-back-to-game")));
    } else {
        keys.push(controls.legend(Function::Help));
        keys.push(controls.legend(Function::LaunchSpeed));
    }
    if focus.is_some() {
        keys.push((controls.pass_focus_cap(), tr!("legend-other-shape")));
    }

    let Layout { stage, zoom, .. } = *canvas.layout;
    canvas.key_row(
        keys,
        canvas.theme.text,
        Vec2::new(stage.center().x, stage.max.y + 124.0 * zoom),
    );
    if in_demo {
        canvas.text(
            tr!("hud-demo"),
            22.0,
            canvas.theme.accent,
            Anchor::CENTER,
            Vec2::new(stage.center().x, stage.max.y + 78.0 * zoom),
        );
    }
}
