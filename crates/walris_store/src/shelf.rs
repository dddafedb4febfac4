//! The replays that are kept: the recent ones, and those of the top tens' entries.
//!
//! A file's name holds its time, table and score, so listing them reads no file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walris_arcade::{Recording, Standing, Table};
use walris_core::{Replay, TopTen};

use crate::versioned::load_or_set_aside;
use crate::{FileError, Folder, Stored};

const MOST_RECENT: usize = 10;

/// Where a game's latest replays are, within the folder.
fn recent<G: Recording>() -> String {
    if G::GAME == Replay::GAME { "replays".to_owned() } else { format!("replays/{}", G::GAME) }
}

fn best<G: Recording>() -> String {
    recent::<G>() + "/top-ten"
}

/// A replay in the game's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    /// Its file.
    pub path: PathBuf,
    /// Its day in UTC, such as `2026-12-25`.
    pub day: String,
    /// The top ten that it belongs in.
    pub table: Table,
    /// Its score.
    pub score: i64,
}

impl Shelved {
    /// Other files, such as a replay that a player has renamed to keep it, are none of our business.
    fn from_path(path: PathBuf, tables: &[Table]) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".ron")?;
        let [day, time, slug, score] = name.split('_').collect::<Vec<_>>()[..] else {
            return None;
        };
        humantime::parse_rfc3339(&format!("{day}T{}Z", time.replace('-', ":"))).ok()?;
        Some(Self {
            day: day.to_owned(),
            table: *tables.iter().find(|table| table.slug() == slug)?,
            score: score.parse().ok()?,
            path,
        })
    }
}

/// Oldest first.
fn list<G: Recording>(shelf: &Path) -> Vec<Shelved> {
    let mut paths: Vec<_> =
        fs::read_dir(shelf).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let tables = G::tables();
    paths.into_iter().filter_map(|path| Shelved::from_path(path, &tables)).collect()
}

/// Writes a replay under a new name, and returns that.
fn add<G: Stored>(shelf: &Path, replay: &G) -> Result<PathBuf, FileError> {
    fs::create_dir_all(shelf).map_err(|error| FileError::io(shelf, "written", &error))?;
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    let time = |later_ms| {
        let time =
            humantime::format_rfc3339_millis(now + Duration::from_millis(later_ms)).to_string();
        time.replace('T', "_").replace(':', "-").replace('Z', "")
    };
    // The times put the files in order, so no two may share one.
    let others = list::<G>(shelf);
    let is_free =
        |time: &String| !others.iter().any(|other| other.path.to_string_lossy().contains(time));
    let time = (0..).map(time).find(is_free).unwrap_or_default();
    let Standing { table, score, .. } = replay.standing();
    let path = shelf.join(format!("{time}_{}_{score}.ron", table.slug()));
    replay.write(&path).map(|()| path)
}

/// Removes a replay that has had its day. One that this release cannot read is never removed.
fn discard<G: Stored>(shelved: &Shelved) {
    if load_or_set_aside(&shelved.path, G::parse).is_ok() {
        // A file too many does no harm, and the next game tries again.
        _ = fs::remove_file(&shelved.path);
    }
}

impl Folder {
    /// The latest games, newest first.
    pub fn recent_replays<G: Stored>(&self) -> Vec<Shelved> {
        list::<G>(&self.path().join(recent::<G>())).into_iter().rev().take(MOST_RECENT).collect()
    }

    /// Each entry's replay, if it has one.
    pub fn top_ten_replays<G: Stored>(
        &self,
        table: Table,
        top_ten: &TopTen,
    ) -> Vec<Option<Shelved>> {
        let shelved = list::<G>(&self.path().join(best::<G>()));
        let ties = top_ten.entries().chunk_by(|a, b| a.score() == b.score());
        let of_tie = |tie: &[walris_core::Entry]| {
            // Ties rank oldest first. Entries typed in by hand, which have no replay, count as older.
            let alike = shelved
                .iter()
                .filter(|shelved| (shelved.table, shelved.score) == (table, tie[0].score()));
            let replays: Vec<_> = alike.take(tie.len()).cloned().map(Some).collect();
            std::iter::repeat_n(None, tie.len() - replays.len()).chain(replays)
        };
        ties.flat_map(of_tie).collect()
    }

    /// Keeps a finished game among the recent ones, in place of the oldest.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn keep_replay<G: Stored>(&self, replay: &G) -> Result<(), FileError> {
        self.change(&recent::<G>(), |_| self.shelve_recent(replay))
    }

    pub(crate) fn shelve_recent<G: Stored>(&self, replay: &G) -> Result<(), FileError> {
        let shelf = self.path().join(recent::<G>());
        let new = add(&shelf, replay)?;
        // Two copies that save in turn shelve each other's game again and again. One moment is enough.
        let is_earlier_moment = |old: &&Shelved| {
            old.path != new
                && crate::read_replay::<G>(&old.path)
                    .is_ok_and(|old| !old.standing().is_over && old.grew_into(replay))
        };
        list::<G>(&shelf).iter().filter(is_earlier_moment).for_each(discard::<G>);
        // A clock that was set back must not make the new one the oldest.
        list::<G>(&shelf)
            .iter()
            .rev()
            .filter(|old| old.path != new)
            .skip(MOST_RECENT - 1)
            .for_each(discard::<G>);
        Ok(())
    }

    /// Keeps the replay of an entry that has just been added, and drops those of entries that fell out.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn keep_top_ten_replay<G: Stored>(&self, replay: &G) -> Result<(), FileError> {
        self.change(&best::<G>(), |shelf| {
            let (Standing { table, score, .. }, before) = (replay.standing(), list::<G>(shelf));
            add(shelf, replay)?;
            let (top_ten, None) = self.read_top_ten(table) else { return Ok(()) };
            let of_table = || before.iter().filter(|old| old.table == table);
            // The replay of a line that was deleted by hand must not pass for the new entry's.
            let ties = top_ten.entries().iter().filter(|entry| entry.score() == score).count();
            of_table()
                .filter(|old| old.score == score)
                .skip(ties.saturating_sub(1))
                .for_each(discard::<G>);
            // Otherwise only a score that has been pushed out of a full table has surely lost its entry.
            let kept = self.top_ten_replays::<G>(table, &top_ten);
            let has_fallen = |old: &&Shelved| {
                top_ten.place_for(old.score).is_none()
                    && !kept.iter().flatten().any(|kept| kept == *old)
            };
            of_table().filter(has_fallen).for_each(discard::<G>);
            Ok(())
        })
    }
}
