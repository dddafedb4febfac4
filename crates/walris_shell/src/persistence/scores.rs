//! Keeps each score in its table's file, with its replay, from the moment that its game ends.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Entry, TopTen};
use walris_session::{Change, Table};
use walris_storage::{DataDir, FileError, PendingScore, Stored};
use walris_text::tr;

use super::exit_errors::ExitErrors;
use super::storage::Storage;
use crate::problem::{SaveAgain, UnsavedScores};
use crate::{Consequence, HighScores, LifecycleEvent, ScoreEvent, report_error};

#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(super) struct ScoreWrites<R: Stored> {
    /// The entry that the name prompt is asking about, if it reached its file.
    #[reflect(ignore)]
    asked: Option<PendingScore<R>>,
    /// What the players have decided and the files do not say yet, oldest first.
    #[reflect(ignore)]
    waiting: VecDeque<ScoreWrite<R>>,
}

impl<R: Stored> Default for ScoreWrites<R> {
    fn default() -> Self {
        Self { asked: None, waiting: VecDeque::new() }
    }
}

enum ScoreWrite<R> {
    /// The score is not in its file yet.
    Enter(Arc<R>, Entry),
    /// The score is in its file under a provisional name.
    Rename(PendingScore<R>, Entry),
    Withdraw(PendingScore<R>),
}

impl<R: Stored> ScoreWrite<R> {
    fn table(&self) -> Table {
        match self {
            Self::Enter(game, _) => game.summary().table,
            Self::Rename(pending, _) | Self::Withdraw(pending) => pending.game().summary().table,
        }
    }

    /// Returns the top ten as it is stored afterwards. After an error, it can be tried again.
    fn carry_out(&mut self, dir: &DataDir) -> Result<TopTen, FileError> {
        match self {
            Self::Enter(game, entry) => match dir.enter_score(game, entry.name())? {
                (_, Some(pending)) => {
                    let replay_error = pending.replay_error().cloned();
                    *self = Self::Rename(pending, entry.clone());
                    match replay_error {
                        Some(error) => Err(error),
                        None => self.carry_out(dir),
                    }
                }
                // Another copy of the program has filled the table meanwhile.
                (top_ten, None) => Ok(top_ten),
            },
            Self::Rename(pending, entry) => dir.name_score(pending, entry.name()),
            Self::Withdraw(pending) => dir.withdraw_score(pending),
        }
    }
}

pub(super) fn read<R: Stored>(
    mut commands: Commands,
    storage: Res<Storage>,
    mut scores: ResMut<HighScores<R>>,
) {
    for table in R::tables() {
        let (top_ten, error) = storage.read_top_ten::<R>(table);
        scores.set_top_ten(table, top_ten);
        if let Some(error) = error {
            report_error(&mut commands, Consequence::ScoresLeftOut, error);
        }
    }
}

/// A write that fails is tried again on request, at each new game, and on quitting.
pub(super) fn write<R: Stored>(
    mut commands: Commands,
    (storage, exit_errors): (Res<Storage>, Res<ExitErrors>),
    (mut events, exits): (MessageReader<ScoreEvent<R>>, MessageReader<AppExit>),
    (mut retries, mut lifecycle): (MessageReader<SaveAgain>, MessageReader<LifecycleEvent<R>>),
    mut writes: ResMut<ScoreWrites<R>>,
    mut scores: ResMut<HighScores<R>>,
    mut unsaved: ResMut<UnsavedScores>,
) {
    let is_quitting = !exits.is_empty();
    let new_games = lifecycle.read().filter(|event| event.change == Change::Replaced).count();
    if retries.read().count() == 0 && new_games == 0 && events.is_empty() && !is_quitting {
        return;
    }
    for event in events.read() {
        // Earlier writes go first: withdrawing an entry puts back the score that it pushed off the
        // table, and a new entry must be ranked against that.
        if matches!(event, ScoreEvent::Asked { .. }) {
            _ = writes.catch_up(&storage, &mut scores);
        }
        if let Err(error) = writes.follow(event, &storage) {
            report_error(&mut commands, Consequence::NotSaved, error);
        }
    }

    while let Err(error) = writes.catch_up(&storage, &mut scores) {
        if !is_quitting {
            report_error(&mut commands, Consequence::NotSaved, error);
            break;
        }
        exit_errors.add(error);
        if let Some(ScoreWrite::Enter(_, entry)) = writes.waiting.pop_front() {
            let line = format!("{}\t{}", entry.score(), entry.name());
            exit_errors.add(FileError::new(&storage.location(), tr!("score-lost", line = line)));
        }
    }
    unsaved.games.retain(|game| game != R::GAME_ID);
    if !writes.waiting.is_empty() {
        unsaved.games.push(R::GAME_ID.to_owned());
    }
}

impl<R: Stored> ScoreWrites<R> {
    /// Carries out the waiting writes in order. One that fails stays at the front.
    fn catch_up(&mut self, dir: &DataDir, scores: &mut HighScores<R>) -> Result<(), FileError> {
        while let Some(write) = self.waiting.front_mut() {
            let top_ten = write.carry_out(dir)?;
            scores.set_top_ten(write.table(), top_ten);
            self.waiting.pop_front();
        }
        Ok(())
    }

    fn follow(&mut self, event: &ScoreEvent<R>, dir: &DataDir) -> Result<(), FileError> {
        match (event, self.asked.take()) {
            (ScoreEvent::Asked { game, name }, _) => {
                let (_, pending) = dir.enter_score(game, name)?;
                self.asked = pending;
                if let Some(error) = self.asked.as_ref().and_then(PendingScore::replay_error) {
                    return Err(error.clone());
                }
            }
            (ScoreEvent::Named { entry, .. }, Some(pending)) => {
                self.waiting.push_back(ScoreWrite::Rename(pending, entry.clone()));
            }
            (ScoreEvent::Named { game, entry, .. }, None) => {
                self.waiting.push_back(ScoreWrite::Enter(Arc::clone(game), entry.clone()));
            }
            (ScoreEvent::Skipped, Some(pending)) => {
                self.waiting.push_back(ScoreWrite::Withdraw(pending))
            }
            (ScoreEvent::Skipped, None) => {}
        }
        Ok(())
    }
}
