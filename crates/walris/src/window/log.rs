//! With `RUST_LOG=walris=debug`, a line for each thing that happens: for bug reports and tests.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_walris::messages::{
    Disintegrated, GameOver, GameReplaced, LaunchSpeedRaised, StateChanged, Steered, WallCollapsed,
};
use walris_kit::panel::{Notice, Shown};

use super::Store;

pub(super) fn plugin(app: &mut App) {
    let lines = (
        log::<WindowFocused>,
        log::<GameReplaced>,
        log::<StateChanged>,
        log::<LaunchSpeedRaised>,
        log::<Steered>,
        log::<Disintegrated>,
        log::<WallCollapsed>,
        log::<GameOver>,
        log::<Notice>,
        log_panel,
    );
    app.add_systems(Last, lines.chain().after(Store));
}

fn log<M: Message + Debug>(mut messages: MessageReader<M>) {
    for message in messages.read() {
        debug!("{message:?}");
    }
}

fn log_panel(shown: Res<Shown>, mut last: Local<Option<&'static str>>) {
    if std::mem::replace(&mut *last, shown.id()) != shown.id() {
        debug!("panel: {}", shown.id().unwrap_or("none"));
    }
}
