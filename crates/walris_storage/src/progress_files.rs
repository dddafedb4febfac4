//! `progress.ron`, and the replay of each day's best game.

use walris_core::{Daily, Replay};

use crate::{DataDir, FileError, Progress, Stored};

pub(crate) const FILE: &str = "progress.ron";

pub(crate) fn daily_folder() -> String {
    Replay::replay_folder() + "/daily"
}

fn daily_replay_name(day: Daily) -> String {
    format!("{}/{day}.ron", daily_folder())
}

impl DataDir {
    /// Reads `progress.ron`, and leaves it as it is whatever it holds.
    pub fn read_progress(&self) -> Result<Progress, FileError> {
        let Some(text) = self.read_text(FILE)? else { return Ok(Progress::default()) };
        Progress::parse(&text).map_err(|error| error.in_file(&self.location_of(FILE)))
    }

    /// Merges `progress` and the file, so that each has all that either had.
    ///
    /// So two copies of the program lose none of each other's stars. A damaged file is set aside first.
    pub fn merge_progress(&self, progress: &mut Progress) -> Result<(), FileError> {
        let _lock = self.lock(FILE)?;
        if let Some(stored) = self.prepare_to_replace(FILE, Progress::parse)? {
            progress.merge(&stored);
        }
        self.write_ron(FILE, &progress.to_file())
    }

    /// Keeps the replay of a daily game, unless its day has one with as high a score.
    pub fn keep_daily_replay(&self, day: Daily, replay: &Replay) -> Result<(), FileError> {
        let name = daily_replay_name(day);
        let _lock = self.lock(&name)?;
        match self.prepare_to_replace(&name, Replay::parse)? {
            Some(kept) if kept.outcome.score >= replay.outcome.score => Ok(()),
            _ => self.write_replay(&name, replay),
        }
    }

    /// Reads the replay of a day's best game.
    pub fn read_daily_replay(&self, day: Daily) -> Result<Replay, FileError> {
        self.read_replay(&daily_replay_name(day))
    }
}
