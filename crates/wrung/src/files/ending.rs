//! Bringing a saved or lost game into the log, at once or at a later start.

use walris_storage::{DataDir, FileError};

use super::{Log, Name, Save, set_up};
use crate::rules::State;

/// What came of logging a game.
#[derive(Clone, Debug)]
pub(crate) enum LogOutcome {
    /// The log, as it is afterwards.
    Logged(Log),
    /// The player has deleted the log, which turns logging off.
    Off,
    /// The log could not be changed, and the lost game waits in `NAME.RNG.lost`.
    Postponed(FileError),
    /// The log could not be changed.
    Failed(FileError),
}

/// A game that has been saved or lost.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub save: Save,
    pub log: LogOutcome,
}

impl Ending {
    /// Logs a game. If it is lost and cannot be logged, it is kept for [`log_postponed_games`].
    pub(super) fn record(dir: &DataDir, save: Save) -> Self {
        let log = match log(dir, &save) {
            Ok(outcome) => outcome,
            Err(error) if save.game.state() == State::Lost && postpone(dir, &save).is_ok() => {
                LogOutcome::Postponed(error)
            }
            Err(error) => LogOutcome::Failed(error),
        };
        Self { save, log }
    }

    /// Tries again to log a lost game that is not logged yet.
    pub fn retry(&mut self, dir: &DataDir) {
        if self.save.game.state() == State::Lost
            && matches!(self.log, LogOutcome::Postponed(_) | LogOutcome::Failed(_))
            && let Ok(outcome) = log(dir, &self.save)
        {
            self.log = outcome;
            log_postponed_games(dir);
        }
    }
}

fn log(dir: &DataDir, save: &Save) -> Result<LogOutcome, FileError> {
    // If the first start could not create the log, its absence does not mean that logging is off.
    if !dir.exists(super::LOG) {
        set_up(dir)?;
    }
    Ok(match Log::record(dir, save)? {
        Some(log) => LogOutcome::Logged(log),
        None => LogOutcome::Off,
    })
}

/// The lock may be the very reason why the log failed, so this does without it. The player's claim
/// keeps other copies from choosing the same file name.
fn postpone(dir: &DataDir, save: &Save) -> Result<(), FileError> {
    dir.write_ron(&dir.unused_name(&save.name.file_name(), Name::LOST_SUFFIX), save)
}

/// Logs the games in `NAME.RNG.lost` files, and removes those files.
///
/// A game has one entry however often it is logged, so this may be interrupted or run twice at once.
pub(crate) fn log_postponed_games(dir: &DataDir) {
    for file in dir.list("") {
        if !Name::is_lost_game_file(&file) {
            continue;
        }
        let Ok(Some(save)) = dir.read_ron::<Save>(&file) else { continue };
        if log(dir, &save).is_err() {
            return;
        }
        _ = dir.remove(&file);
    }
}
