//! With `RUST_LOG=walris=debug`, a line for each thing that happens: for bug reports and tests.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_walris::messages::{
    Disintegrated, GameOver, GameReplaced, LaunchSpeedRaised, StageEnded, StateChanged, Steered,
    WallCollapsed,
};
use walris_input::{Presses, Seated};
use walris_render::sprites::Layout;
use walris_session::Replay;
use walris_shell::LifecycleEvent;
use walris_shell::runner::{GameEvent, RunnerGame};
use walris_ui::{Notice, ShownPanel, Widget};

use super::systems::ProgramSystems;
use crate::Game;

pub(super) fn plugin(app: &mut App) {
    let lines = (
        log::<WindowFocused>,
        log::<StateTransitionEvent<Game>>,
        log::<GameReplaced>,
        log::<StateChanged>,
        log::<LaunchSpeedRaised>,
        log::<Steered>,
        log::<Disintegrated>,
        log::<WallCollapsed>,
        log::<GameOver>,
        log::<StageEnded>,
        log::<wrung::plugin::GameEvent>,
        log::<wrung::plugin::StageReached>,
        (log::<Notice>, log::<super::announcements::Announcement>, log::<bevy_walris::Signalled>)
            .chain(),
        log::<Seated>,
        log_pads,
        log_area,
        log_panel,
        log_buttons,
        log_typing,
        log_input_grace,
    );
    app.add_systems(Last, lines.chain().in_set(ProgramSystems::Log));
}

/// Adds the lines of a game with a runner.
pub(super) fn runner_plugin<R: RunnerGame>(app: &mut App) {
    let log_changes = |mut events: MessageReader<LifecycleEvent<Replay<R>>>| {
        for event in events.read() {
            debug!("session: {:?}", event.change);
        }
    };
    let lines = (log::<GameEvent<R>>, log_changes).chain().before(log_panel);
    app.add_systems(Last, lines.in_set(ProgramSystems::Log));
}

fn log<M: Message + Debug>(mut messages: MessageReader<M>) {
    for message in messages.read() {
        debug!("{message:?}");
    }
}

/// A rectangle as `X Y W H`, in window pixels.
fn place(rect: Rect) -> String {
    format!("{:.0} {:.0} {:.0} {:.0}", rect.min.x, rect.min.y, rect.width(), rect.height())
}

fn log_pads(pads: Query<(), With<Gamepad>>, mut last: Local<usize>) {
    if *last != pads.count() {
        *last = pads.count();
        debug!("pads: {}", *last);
    }
}

fn log_area(layouts: Query<&Layout, Changed<Layout>>) {
    for layout in &layouts {
        debug!("area: {}", place(layout.area));
    }
}

fn log_panel(shown: Res<ShownPanel>, mut last: Local<Option<Option<&'static str>>>) {
    if *last != Some(shown.id()) {
        *last = Some(shown.id());
        debug!("panel: {}", shown.id().unwrap_or("none"));
    }
}

/// Lists a panel's buttons when it appears, and again if they change or move.
fn log_buttons(shown: Res<ShownPanel>, mut last: Local<Vec<String>>) {
    if !bevy::log::tracing::enabled!(bevy::log::Level::DEBUG) {
        return;
    }
    let mut lines = Vec::new();
    for (widget, rect) in shown.drawn_buttons() {
        let id = widget.id().unwrap_or_default();
        lines.push(format!("button: {id} {}", place(rect)));
    }
    if lines != *last {
        for line in &lines {
            debug!("{line}");
        }
        *last = lines;
    }
}

fn log_typing(shown: Res<ShownPanel>, mut last: Local<Vec<String>>) {
    let mut texts = Vec::new();
    for (_, widget) in shown.panel().iter().flat_map(|panel| panel.widgets()) {
        if let Widget::TextField(field) = widget {
            if last.get(texts.len()) != Some(&field.text) {
                debug!("name: {}", field.text);
            }
            texts.push(field.text.clone());
        }
    }
    *last = texts;
}

fn log_input_grace(presses: Res<Presses>, mut was_in_grace: Local<bool>) {
    if *was_in_grace != presses.is_in_grace() {
        debug!("play keys: {}", if presses.is_in_grace() { "in use" } else { "rested" });
    }
    *was_in_grace = presses.is_in_grace();
}
