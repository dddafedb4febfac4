//! Counts what each try of a stage, and each daily game, has earned.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Crew, Replay, Stage};
use walris_session::Change;
use walris_shell::persistence::Storage;
use walris_shell::{LifecycleEvent, Practice};
use walris_storage::DayRecord;

use super::state::{Journey, Saving};
use crate::{Board, Focused};

pub(super) fn follow(
    mut events: MessageReader<LifecycleEvent<Replay>>,
    boards: Query<&Board, (With<Focused>, Without<Practice>)>,
    storage: Option<Res<Storage>>,
    mut journey: ResMut<Journey>,
    mut being_tried: Local<Option<Stage>>,
) {
    for LifecycleEvent { board, change, live } in events.read() {
        let Ok(board) = boards.get(*board) else { continue };
        match change {
            Change::Started if !board.in_demo() => *being_tried = live.setup.stage().cloned(),
            // People give up a try that they can see is lost. An undo only goes back within it.
            Change::Replaced if !live.is_taken_over => count_loss(&mut journey, being_tried.take()),
            Change::Ended if board.stars().goal => {
                *being_tried = None;
                keep_stars(&mut journey, board);
            }
            Change::Ended => {
                count_loss(&mut journey, being_tried.take());
                if let Some(storage) = &storage {
                    keep_day(&mut journey, board, live, storage);
                }
            }
            _ => {}
        }
    }
}

fn count_loss(journey: &mut Journey, stage: Option<Stage>) {
    if let Some(stage) = stage {
        *journey.losses.entry(stage.id().to_owned()).or_default() += 1;
    }
}

fn keep_stars(journey: &mut Journey, board: &Board) {
    if let Some(stage) = board.game().setup().stage()
        && journey.lists(stage)
        && board.crew() != Crew::Bots
    {
        journey.progress.add_stars(stage.id(), board.stars());
        journey.saving = Saving::Due;
    }
}

/// Whether a daily game counts for its day: people had a hand in it, from its start and at full speed.
pub(super) fn counts_for_its_day(board: &Board) -> bool {
    board.crew() != Crew::Bots && !board.is_taken_over() && !board.is_slowed()
}

fn keep_day(journey: &mut Journey, board: &Board, replay: &Arc<Replay>, storage: &Storage) {
    if let Some(day) = replay.setup.daily()
        && counts_for_its_day(board)
    {
        journey.progress.add_day(day, DayRecord::new(board.game(), board.crew(), storage.now()));
        journey.unwritten_replays.push(Arc::clone(replay));
        journey.saving = Saving::Due;
    }
}
