//! The kit's replay viewer, on a board that is showing a replay.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Function, Replay, Script, State};
use walris_kit::panel::{ReplaySpeed, Viewer, ViewerRequest};

use crate::{Board, Focused, InputQueue};

/// The players want the replay on screen to be the demo. Storing it is up to the app.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct DemoChosen {
    /// The [`Board`] that shows it.
    pub board: Entity,
    /// The replay as a script, which suits the board's own setup.
    pub script: Arc<Script>,
}

pub(super) fn act(
    mut requests: MessageReader<ViewerRequest>,
    focused: Single<(Entity, &Board, &mut InputQueue), With<Focused>>,
    mut chosen: MessageWriter<DemoChosen>,
) {
    let (entity, board, mut queue) = focused.into_inner();
    for request in requests.read() {
        match *request {
            ViewerRequest::PlayOrPause if board.demo_has_ended() => {
                queue.seek(0);
                if board.demo_is_held() {
                    queue.press(Function::Pause);
                }
            }
            ViewerRequest::PlayOrPause => queue.press(Function::Pause),
            ViewerRequest::Step => queue.step(),
            ViewerRequest::Seek(tick) => queue.seek(tick),
            ViewerRequest::TakeOver => queue.take_over(),
            ViewerRequest::Close => queue.leave_demo(),
            ViewerRequest::SaveAsDemo => {
                chosen.write_batch(board.watched().map(|replay| DemoChosen {
                    board: entity,
                    script: Arc::clone(&replay.script),
                }));
            }
        }
    }
}

/// What takes a whole playing of the replay to find out, and so is kept.
pub(super) struct Studied {
    replay: Arc<Replay>,
    wall_ticks: Vec<u64>,
    suits_demo: bool,
}

pub(super) fn offer(
    mut commands: Commands,
    board: Single<&Board, With<Focused>>,
    speed: Res<ReplaySpeed>,
    mut studied: Local<Option<Studied>>,
) {
    studied.take_if(|studied| {
        !board.watched().is_some_and(|replay| Arc::ptr_eq(replay, &studied.replay))
    });
    let Some(replay) = board.watched() else { return };
    let studied = studied.get_or_insert_with(|| Studied {
        replay: Arc::clone(replay),
        wall_ticks: replay.wall_ticks(),
        suits_demo: replay.suits_demo(board.setup()),
    });
    let viewer = Viewer {
        tick_length: replay.tick_length,
        length: replay.outcome.ticks,
        position: board.game().ticks(),
        marks: &studied.wall_ticks,
        is_playing: !board.demo_is_held() && !board.demo_has_ended(),
        speed: *speed,
        can_take_over: board.game().state() != State::Over,
        can_be_demo: Some(studied.suits_demo),
    };
    commands.write_message(viewer.panel());
}
