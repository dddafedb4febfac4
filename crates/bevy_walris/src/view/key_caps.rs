//! Each side's keys beside its edge, and the shared ones under the area.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Function, Side, Steer};
use walris_kit::input::{Bindings, Controls};
use walris_kit::screen::FooterTaken;

use super::canvas::{Canvas, Layers};
use super::pieces::FocusedSide;
use super::{Layout, depth};
use crate::{Board, Focused};

/// A cap's height, and the distance between caps, at zoom 1.
const CAP: f32 = 32.0;
const PITCH: f32 = 42.0;

/// What the caps were drawn for, apart from the layout and the controls.
#[derive(Component, PartialEq)]
pub(super) struct KeyCaps {
    is_focused: bool,
    in_demo: bool,
    has_footer: bool,
}

pub(super) fn has_controls(bindings: Option<Res<Bindings<Function>>>) -> bool {
    bindings.is_some()
}

pub(super) fn build(
    controls: Controls<Function>,
    footer_taken: Option<Res<FooterTaken>>,
    mut boards: Query<(Entity, &Board, Ref<Layout>, Has<Focused>, &mut FocusedSide)>,
    mut layers: Layers<KeyCaps>,
) {
    let has_footer = !footer_taken.is_some_and(|taken| taken.0);
    for (entity, board, layout, is_focused, mut focus) in &mut boards {
        let caps = KeyCaps { is_focused, in_demo: board.in_demo(), has_footer };
        if layers.marker(entity) == Some(&caps) && !layout.is_changed() && !controls.is_changed() {
            continue;
        }
        focus.0 = controls.focus().filter(|_| is_focused && !board.in_demo());
        let mut canvas = layers.redraw(entity, &layout, caps);
        if is_focused {
            sides(&mut canvas, &controls, focus.0);
        }
        if is_focused && has_footer {
            footer(&mut canvas, &controls, focus.0, board.in_demo());
        }
    }
}

fn sides(canvas: &mut Canvas, controls: &Controls<Function>, focus: Option<Side>) {
    let (layout, theme) = (canvas.layout, canvas.theme);
    for side in Side::BOTH {
        let color = if focus == Some(side.other()) { theme.muted } else { theme.side(side) };
        let caps = Steer::ALL.map(|steer| controls.cap(Function::Steer(side, steer)));
        let width = caps.iter().map(|cap| cap_width(cap)).fold(0.0, f32::max);
        for (row, (steer, label)) in (-2..).zip(Steer::ALL.into_iter().zip(caps)) {
            let y = layout.stage.center().y + row as f32 * PITCH * layout.zoom;
            cap(
                canvas,
                label,
                width,
                Vec2::new(layout.outside(side, 22.0 + width / 2.0), y),
                color,
                (steer.name(), side),
            );
        }
    }
}

fn footer(canvas: &mut Canvas, controls: &Controls<Function>, focus: Option<Side>, in_demo: bool) {
    let named = |function: Function| (controls.cap(function), function.name());
    let mut keys = match in_demo {
        true => vec![
            named(Function::Pause),
            (controls.cap(Function::Restart), "new game"),
            ("Esc".into(), "back to game"),
        ],
        false => [Function::Pause, Function::Help, Function::LaunchSpeed].map(named).to_vec(),
    };
    keys.extend(focus.map(|_| (controls.pass_focus_cap(), "other shape")));

    let Layout { stage, zoom, .. } = *canvas.layout;
    let span = |(label, name): &(String, &str)| cap_width(label) + 44.0 + 7.5 * name.len() as f32;
    let mut x = stage.center().x - (keys.iter().map(span).sum::<f32>() - 34.0) * zoom / 2.0;
    for key in keys {
        let (width, step) = (cap_width(&key.0), span(&key));
        let at = Vec2::new(x + width * zoom / 2.0, stage.max.y + 124.0 * zoom);
        cap(canvas, key.0, width, at, canvas.theme.text, (key.1, Side::Right));
        x += step * zoom;
    }
    if in_demo {
        canvas.text(
            "DEMO",
            22.0,
            canvas.theme.accent,
            Anchor::CENTER,
            Vec2::new(stage.center().x, stage.max.y + 78.0 * zoom),
        );
    }
}

/// A cap, with its name on the given side of it.
fn cap(
    canvas: &mut Canvas,
    label: String,
    width: f32,
    at: Vec2,
    color: Color,
    (name, side): (&str, Side),
) {
    let (zoom, theme) = (canvas.layout.zoom, canvas.theme);
    let face = |down: f32| {
        Rect::from_center_size(at + Vec2::Y * down * zoom, Vec2::new(width, CAP) * zoom)
    };
    canvas.rounded(face(2.0), 7.0, color.mix(&theme.surface, 0.6), depth::GRID);
    canvas.rounded(face(0.0), 7.0, theme.surface, depth::HUD);
    let size = (1.6 * (width - 6.0) / label.chars().count() as f32).min(18.0);
    canvas.text(label, size, color, Anchor::CENTER, at);

    let beside = at - Vec2::X * side.forward() as f32 * (width / 2.0 + 9.0) * zoom;
    let anchor = if side == Side::Left { Anchor::CENTER_RIGHT } else { Anchor::CENTER_LEFT };
    canvas.text(name, 14.0, theme.muted, anchor, beside);
}

fn cap_width(label: &str) -> f32 {
    (12.0 + 11.0 * label.chars().count() as f32).clamp(CAP, 64.0)
}
