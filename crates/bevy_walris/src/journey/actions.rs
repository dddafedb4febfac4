//! What the buttons of the stages and the daily game do.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Daily, Stage};
use walris_input::Pressed;
use walris_session::{Phase, Session};
use walris_shell::persistence::Storage;
use walris_shell::{Consequence, OpenPage, ShellGame, StartingAgain, report_error};

use super::state::Journey;
use crate::{Board, BoundInput, Focused, InputQueue};

#[derive(Message, Clone)]
pub(super) enum JourneyAction {
    OpenStage(Stage),
    OpenDaily(Daily),
    /// Closes the map or the calendar, and with it a stage or a day that is not under way.
    Close,
    Undo,
    WatchSolution(Stage),
    /// Watches the game that has just ended.
    WatchThisGame,
    WatchBestOf(Daily),
    /// Chooses a day on the calendar, and turns that to the month that begins with `month`.
    TurnCalendar {
        day: Daily,
        month: Daily,
    },
    TurnOwnStages(usize),
}

pub(super) fn respond(
    mut commands: Commands,
    mut actions: MessageReader<JourneyAction>,
    focused: Single<(&Board, &mut InputQueue), With<Focused>>,
    storage: Option<Res<Storage>>,
    mut journey: ResMut<Journey>,
) {
    let (board, mut queue) = focused.into_inner();
    for action in actions.read() {
        match action {
            JourneyAction::OpenStage(stage) => queue.open_stage(stage),
            JourneyAction::OpenDaily(day) => queue.open_daily(*day),
            // The page closes by itself when the usual game is back.
            JourneyAction::Close if can_leave(board) => queue.leave_stage(),
            JourneyAction::Close => commands.insert_resource(OpenPage(None)),
            JourneyAction::Undo => queue.undo(),
            JourneyAction::WatchSolution(stage) => {
                if let Some(solution) = stage.solution_replay() {
                    queue.watch(Arc::new(solution));
                }
            }
            JourneyAction::WatchThisGame => queue.watch(Arc::new(board.replay())),
            JourneyAction::WatchBestOf(day) => {
                match storage.as_ref().map(|storage| storage.read_daily_replay(*day)) {
                    Some(Ok(replay)) => queue.watch(Arc::new(replay)),
                    Some(Err(error)) => report_error(&mut commands, Consequence::NoReplay, error),
                    None => {}
                }
            }
            JourneyAction::TurnCalendar { day, month } => journey.calendar = Some((*day, *month)),
            JourneyAction::TurnOwnStages(page) => journey.own_page = *page,
        }
    }
}

/// Whether Close leaves the stage or the day on the board. A paused try stays, and so does a stage
/// that a host app made the board's usual game, since there is then nothing to go back to.
fn can_leave(board: &Board) -> bool {
    board.has_own_panels()
        && board.setup() != board.game().setup()
        && board.phase() != Phase::Paused
}

/// In a stage or a daily game the restart key also starts the new try, so that a retry is one press.
pub(super) fn retry_on_restart_key(
    mut commands: Commands,
    mut presses: MessageReader<Pressed<BoundInput>>,
    focused: Single<(Entity, &Board, &mut InputQueue), With<Focused>>,
) {
    let (entity, board, mut queue) = focused.into_inner();
    let is_pressed = presses.read().filter(|press| press.0 == Board::RESTART).count() > 0;
    if is_pressed && board.has_own_panels() && matches!(board.phase(), Phase::Paused | Phase::Over)
    {
        queue.press(walris_core::Function::Pause);
        commands.entity(entity).try_insert(StartingAgain);
    }
}
