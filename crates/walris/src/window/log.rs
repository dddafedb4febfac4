//! With `RUST_LOG=walris=debug`, a line for each thing that happens: for bug reports and tests.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_walris::messages::{
    Disintegrated, GameOver, GameReplaced, LaunchSpeedRaised, StateChanged, Steered, WallCollapsed,
};
use walris_kit::cabinet::{Happened, SessionChanged};
use walris_kit::panel::{Notice, Shown};
use walris_session::Rules;

use super::Store;
use crate::game::Game;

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
        log::<wrung::plugin::Happened>,
        log::<wrung::plugin::Reached>,
        log::<Notice>,
        log_panel,
    );
    app.add_systems(Last, lines.chain().after(Store));
}

/// Adds the lines of Cooperate or DreamKatz.
pub(super) fn cabinet<R: Rules>(app: &mut App) {
    app.add_systems(
        Last,
        (log::<Happened<R>>, log::<SessionChanged<R>>).chain().after(Store).before(log_panel),
    );
}

fn log<M: Message + Debug>(mut messages: MessageReader<M>) {
    for message in messages.read() {
        debug!("{message:?}");
    }
}

fn log_panel(shown: Res<Shown>, mut last: Local<Option<Option<&'static str>>>) {
    if last.replace(shown.id()) != Some(shown.id()) {
        debug!("panel: {}", shown.id().unwrap_or("none"));
    }
}
