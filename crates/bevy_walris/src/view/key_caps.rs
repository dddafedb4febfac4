//! Each side's keys beside its edge, and the shared ones under the area.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Function, Side, Steer};
use walris_kit::art::Art;
use walris_kit::input::{Bindings, Controls, InputMode};
use walris_kit::theme::Theme;

use super::pieces::FocusedSide;
use super::{Layout, depth, replace_layer};
use crate::{Board, Focused};

/// A cap's height, and the distance between caps, at zoom 1.
const CAP: f32 = 32.0;
const PITCH: f32 = 42.0;

#[derive(Component, Default)]
pub(super) struct KeyCaps;

/// What a board's caps were built for, apart from the layout and the controls.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Occasion {
    is_focused: bool,
    in_demo: bool,
    /// A panel has the footer.
    is_covered: bool,
}

pub(super) fn has_controls(bindings: Option<Res<Bindings<Function>>>) -> bool {
    bindings.is_some()
}

pub(super) fn build(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    controls: Controls<Function>,
    mode: Res<InputMode>,
    boards: Query<(Entity, &Board, Ref<Layout>, Has<Focused>, Option<&Occasion>)>,
    layers: Query<(Entity, &ChildOf), With<KeyCaps>>,
) {
    for (entity, board, layout, is_focused, built_for) in &boards {
        let occasion =
            Occasion { is_focused, in_demo: board.in_demo(), is_covered: *mode != InputMode::Play };
        if built_for == Some(&occasion) && !layout.is_changed() && !controls.is_changed() {
            continue;
        }
        let focus = controls.focus().filter(|_| is_focused && !board.in_demo());
        commands.entity(entity).insert((occasion, FocusedSide(focus)));
        let layer = replace_layer(&mut commands, entity, &layers);
        let mut pen = Pen { layer, art: &art, theme: &theme, layout: &layout };
        if is_focused {
            pen.sides(&controls, focus);
        }
        if is_focused && !occasion.is_covered {
            pen.footer(&controls, focus, board.in_demo());
        }
    }
}

struct Pen<'a> {
    layer: EntityCommands<'a>,
    art: &'a Art,
    theme: &'a Theme,
    layout: &'a Layout,
}

impl Pen<'_> {
    fn sides(&mut self, controls: &Controls<Function>, focus: Option<Side>) {
        for side in Side::BOTH {
            let color =
                if focus == Some(side.other()) { self.theme.muted } else { self.theme.side(side) };
            let caps = Steer::ALL.map(|steer| controls.cap(Function::Steer(side, steer)));
            let width = caps.iter().map(|cap| cap_width(cap)).fold(0.0, f32::max);
            for (row, (steer, cap)) in (-2..).zip(Steer::ALL.into_iter().zip(caps)) {
                let y = self.layout.stage.center().y + row as f32 * PITCH * self.layout.zoom;
                let at = Vec2::new(self.layout.outside(side, 22.0 + width / 2.0), y);
                self.cap(cap, width, at, color, (steer.name(), side));
            }
        }
    }

    fn footer(&mut self, controls: &Controls<Function>, focus: Option<Side>, in_demo: bool) {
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

        let Layout { stage, zoom, .. } = *self.layout;
        let span = |(cap, name): &(String, &str)| cap_width(cap) + 44.0 + 7.5 * name.len() as f32;
        let mut x = stage.center().x - (keys.iter().map(span).sum::<f32>() - 34.0) * zoom / 2.0;
        for key in keys {
            let (width, step) = (cap_width(&key.0), span(&key));
            let at = Vec2::new(x + width * zoom / 2.0, stage.max.y + 100.0 * zoom);
            self.cap(key.0, width, at, self.theme.text, (key.1, Side::Right));
            x += step * zoom;
        }
        if in_demo {
            let at = self.layout.text_at(Vec2::new(stage.center().x, stage.max.y + 52.0 * zoom));
            self.layer.with_child((
                self.art.text("DEMO", 24.0 * zoom, self.theme.accent, Anchor::CENTER),
                at,
            ));
        }
    }

    /// A cap, with its name on the given side of it.
    fn cap(&mut self, cap: String, width: f32, at: Vec2, color: Color, (name, side): (&str, Side)) {
        let Self { layer, art, theme, layout } = self;
        let zoom = layout.zoom;
        let size = Vec2::new(width, CAP) * zoom;
        let lip = at + Vec2::Y * 2.0 * zoom;
        layer.with_child((
            art.rounded(size, 7.0 * zoom, color.mix(&theme.surface, 0.6)),
            layout.at(lip, depth::GRID),
        ));
        layer.with_child((art.rounded(size, 7.0 * zoom, theme.surface), layout.at(at, depth::HUD)));
        let type_size = (1.45 * (width - 6.0) / cap.chars().count() as f32).min(18.0);
        layer.with_child((
            art.text(cap, type_size * zoom, color, Anchor::CENTER),
            layout.text_at(at),
        ));

        let beside = at - Vec2::X * side.forward() as f32 * (width / 2.0 + 9.0) * zoom;
        let anchor = if side == Side::Left { Anchor::CENTER_RIGHT } else { Anchor::CENTER_LEFT };
        layer
            .with_child((art.text(name, 14.0 * zoom, theme.muted, anchor), layout.text_at(beside)));
    }
}

fn cap_width(cap: &str) -> f32 {
    (12.0 + 11.0 * cap.chars().count() as f32).clamp(CAP, 64.0)
}
