//! The kit's replay viewer, on a board that is showing a replay.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Function, Replay, State};
use walris_kit::panel::{OffersDemo, ReplaySpeed, Viewer, ViewerRequest};

use crate::{Board, Focused, InputQueue};

pub(super) fn act(
    mut requests: MessageReader<ViewerRequest>,
    focused: Single<(&Board, &mut InputQueue), With<Focused>>,
) {
    let (board, mut queue) = focused.into_inner();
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
            ViewerRequest::SaveAsDemo => {}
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
    speed: Option<Res<ReplaySpeed>>,
    offers_demo: Option<Res<OffersDemo>>,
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
        speed: speed.as_deref().copied(),
        can_take_over: board.game().state() != State::Over,
        can_be_demo: offers_demo.map(|_| studied.suits_demo),
    };
    commands.write_message(viewer.panel());
}
