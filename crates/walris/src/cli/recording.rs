//! `--record`: keeps the latest live Classic game in a file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_walris::messages::StateChanged;
use bevy_walris::{Board, Tutorial};
use walris_core::{Function, State, text};

use walris_shell::persistence::ExitErrors;
use walris_shell::{Consequence, report_error};

use crate::window::ProgramSystems;

#[derive(Resource, Clone)]
pub(super) struct RecordingPlugin(pub PathBuf);

impl Plugin for RecordingPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone()).add_systems(Last, write.in_set(ProgramSystems::Persist));
    }
}

/// Writes on quitting, and whenever play stops, so that a crash loses little.
fn write(
    mut commands: Commands,
    mut changes: MessageReader<StateChanged>,
    exits: MessageReader<AppExit>,
    board: Single<&Board, Without<Tutorial>>,
    file: Res<RecordingPlugin>,
    exit_errors: Res<ExitErrors>,
) {
    let has_stopped = changes.read().filter(|change| change.state != State::Running).count() > 0;
    if exits.is_empty() && (!has_stopped || board.in_demo()) {
        return;
    }
    let Some(script) = board.recording() else { return };
    // A game that never began must not overwrite an earlier recording.
    if file.0.exists() && script.events.iter().all(|event| event.function != Function::Pause) {
        return;
    }
    match walris_storage::disk::write(&file.0, &text::write_script(&script)) {
        Ok(()) => {}
        Err(error) if exits.is_empty() => report_error(&mut commands, Consequence::NotSaved, error),
        Err(error) => exit_errors.add(error),
    }
}
