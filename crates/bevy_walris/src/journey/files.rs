//! Reads and writes the progress and the players' own stages, in an app that stores files.

use bevy::prelude::*;
use walris_shell::persistence::{ExitErrors, Storage};
use walris_shell::{Consequence, OpenPage, report_error};
use walris_storage::FileError;

use super::state::{CALENDAR, Journey, MAP, OWN_STAGES, Saving};
use crate::Focused;

/// Reads the files for a new board, and again whenever one of these pages opens. So the page shows
/// a stage that was just edited, and the stars from another copy of the program.
pub(super) fn read(
    mut commands: Commands,
    storage: If<Res<Storage>>,
    page: Res<OpenPage>,
    new_boards: Query<(), Added<Focused>>,
    mut journey: ResMut<Journey>,
    mut last_error: Local<Option<FileError>>,
) {
    let is_shown = matches!(page.0, Some(MAP | OWN_STAGES | CALENDAR));
    if new_boards.is_empty() && !(page.is_changed() && is_shown) {
        return;
    }
    match storage.read_progress() {
        Ok(stored) => journey.progress.merge(&stored),
        Err(error) if last_error.as_ref() == Some(&error) => {}
        Err(error) => {
            *last_error = Some(error.clone());
            report_error(&mut commands, Consequence::NoProgress, error);
        }
    }
    let (stages, bad_files) = storage.read_own_stages();
    for error in bad_files.iter().filter(|error| !journey.bad_files.contains(error)) {
        warn!("{error}");
    }
    journey.own_stages = stages;
    journey.bad_files = bad_files;
}

/// Writes new stars and daily results in the frame in which a game ends, so a crash loses none.
pub(super) fn write(
    mut commands: Commands,
    (storage, exit_errors): (If<Res<Storage>>, If<Res<ExitErrors>>),
    exits: MessageReader<AppExit>,
    mut journey: ResMut<Journey>,
) {
    let is_last_chance = journey.saving == Saving::Failed && !exits.is_empty();
    if journey.saving != Saving::Due && !is_last_chance {
        return;
    }
    let mut first_error = storage.merge_progress(&mut journey.progress).err();
    for replay in std::mem::take(&mut journey.unwritten_replays) {
        if let Some(day) = replay.setup.daily()
            && let Err(error) = storage.keep_daily_replay(day, &replay)
        {
            first_error.get_or_insert(error);
            journey.unwritten_replays.push(replay);
        }
    }
    journey.saving = if first_error.is_some() { Saving::Failed } else { Saving::Done };
    match first_error {
        Some(error) if exits.is_empty() => {
            report_error(&mut commands, Consequence::NotSaved, error)
        }
        Some(error) => exit_errors.add(error),
        None => {}
    }
}
