//! Lets the picture behind the front door move only while somebody is there to see it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent};
use walris_input::Presses;
use walris_render::DisplayOptions;
use walris_render::screen::{FrontDoorMoves, PanelCover};

/// The picture comes to rest after this long without input, so that the window can sleep.
const IDLE_LIMIT: Duration = Duration::from_secs(60);

pub(crate) fn follow(
    mut commands: Commands,
    (time, cover, options): (Res<Time<Real>>, Res<PanelCover>, Res<DisplayOptions>),
    (presses, mut window_events): (Res<Presses>, MessageReader<WindowEvent>),
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    mut moves: ResMut<FrontDoorMoves>,
    mut idle: Local<Duration>,
) {
    let is_input = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::KeyboardInput(_)
                | WindowEvent::CursorMoved(_)
                | WindowEvent::TouchInput(_)
        )
    };
    let has_input = window_events.read().filter(is_input).count() > 0 || !presses.held().is_empty();
    let is_shown = *cover == PanelCover::FrontDoor && window.is_some_and(|window| window.focused);
    *idle = if has_input || !is_shown { Duration::ZERO } else { *idle + time.delta() };

    if moves.set_if_neq(FrontDoorMoves(is_shown && *idle < IDLE_LIMIT && !options.reduced_motion)) {
        debug!("front door: {}", if moves.0 { "moving" } else { "at rest" });
    }
    if moves.0 {
        commands.write_message(RequestRedraw);
    }
}
