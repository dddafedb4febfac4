//! The replays that are kept: the recent ones, and those of the top tens' entries.
//!
//! A file's name holds its time, table and score, so listing replays reads no file.

use std::time::{Duration, SystemTime};

use walris_core::TopTen;
use walris_session::{ReplaySummary, Table};

use crate::{DataDir, FileError, Stored};

const MOST_RECENT: usize = 10;
const MILLISECOND: Duration = Duration::from_millis(1);
/// From 1970 to the last day of 9999. A later year does not fit in a file's name.
const LATEST_TIME: Duration = Duration::from_secs(253_402_214_400);

/// A replay in the data folder, as far as its file's name tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredReplay {
    /// The name to give [`DataDir::read_replay`].
    pub name: String,
    /// The day on which it was kept, in UTC, such as `2026-12-25`.
    pub day: String,
    /// The top ten that it belongs in.
    pub table: Table,
    /// Its score.
    pub score: i64,
}

impl StoredReplay {
    /// `None` for any other file, such as a replay that a player has renamed in order to keep it.
    fn from_file_name(folder: &str, file: &str, tables: &[Table]) -> Option<Self> {
        let parts: Vec<_> = file.strip_suffix(".ron")?.split('_').collect();
        let [day, _time, table_id, score] = parts[..] else { return None };
        time_in_name(file)?;
        Some(Self {
            name: format!("{folder}/{file}"),
            day: day.to_owned(),
            table: *tables.iter().find(|table| table.id() == table_id)?,
            score: score.parse().ok()?,
        })
    }
}

pub(crate) fn top_ten_folder<G: Stored>() -> String {
    G::replay_folder() + "/top-ten"
}

/// A time as it stands in a file's name, such as `2026-12-25_18-30-05.120`.
fn timestamp(time: SystemTime) -> String {
    let text = humantime::format_rfc3339_millis(time).to_string();
    text.replace('T', "_").replace(':', "-").replace('Z', "")
}

/// The time with which a file's name begins.
fn time_in_name(file: &str) -> Option<SystemTime> {
    let mut parts = file.split('_');
    let day = parts.next()?;
    let time = parts.next()?.replace('-', ":");
    humantime::parse_rfc3339(&format!("{day}T{time}Z")).ok()
}

impl DataDir {
    /// Reads a replay, and leaves the file as it is whatever it holds.
    pub fn read_replay<G: Stored>(&self, name: &str) -> Result<G, FileError> {
        match self.read_text(name)? {
            Some(text) => G::parse(&text).map_err(|error| error.in_file(&self.location_of(name))),
            None => Err(FileError::missing(&self.location_of(name))),
        }
    }

    pub(crate) fn write_replay<G: Stored>(&self, name: &str, replay: &G) -> Result<(), FileError> {
        let text = replay.to_text().map_err(|why| FileError::new(&self.location_of(name), why))?;
        self.write_text(name, &text)
    }

    /// The latest games, newest first.
    pub fn recent_replays<G: Stored>(&self) -> Vec<StoredReplay> {
        self.replays_in::<G>(&G::replay_folder()).into_iter().rev().take(MOST_RECENT).collect()
    }

    /// For each entry of a top ten, its replay if it has one.
    pub fn top_ten_replays<G: Stored>(
        &self,
        table: Table,
        top_ten: &TopTen,
    ) -> Vec<Option<StoredReplay>> {
        let stored = self.replays_in::<G>(&top_ten_folder::<G>());
        let mut replays = Vec::new();
        for tie in top_ten.entries().chunk_by(|a, b| a.score() == b.score()) {
            let alike = stored.iter().filter(|it| it.table == table && it.score == tie[0].score());
            let alike: Vec<_> = alike.take(tie.len()).collect();
            // Ties rank oldest first. Entries typed in by hand, which have no replay, count as older.
            replays.extend(std::iter::repeat_n(None, tie.len() - alike.len()));
            replays.extend(alike.into_iter().cloned().map(Some));
        }
        replays
    }

    /// Keeps a game among the recent ones, in place of the oldest.
    pub fn keep_replay<G: Stored>(&self, replay: &G) -> Result<(), FileError> {
        let _lock = self.lock(&G::replay_folder())?;
        self.add_recent_replay(replay)
    }

    /// As [`keep_replay`](Self::keep_replay), for a caller that holds the lock.
    pub(crate) fn add_recent_replay<G: Stored>(&self, replay: &G) -> Result<(), FileError> {
        let folder = G::replay_folder();
        // Listed before the new one is added, so that a clock that was set back cannot make the
        // new one the oldest.
        let older = self.replays_in::<G>(&folder);
        self.add_replay(&folder, replay, self.now())?;

        let mut kept = 1;
        for old in older.iter().rev() {
            // Of the unfinished moments of one game, the latest is enough.
            let is_earlier_moment = self
                .read_replay::<G>(&old.name)
                .is_ok_and(|old| !old.summary().is_over && old.is_continued_by(replay));
            if is_earlier_moment || kept == MOST_RECENT {
                self.discard_replay::<G>(&old.name);
            } else {
                kept += 1;
            }
        }
        Ok(())
    }

    /// Keeps the replay of an entry that has just been added, and returns its name. Hold the lock.
    pub(crate) fn add_top_ten_replay<G: Stored>(&self, replay: &G) -> Result<String, FileError> {
        let ReplaySummary { table, score, .. } = replay.summary();
        // Ties are matched to their replays by age, so a clock that was set back must not count.
        let mut time = self.now();
        if let Some(newest) = self.tied_replays::<G>(table, score).last()
            && let Some(newest) = newest.name.rsplit('/').next().and_then(time_in_name)
        {
            time = time.max(newest);
        }
        self.add_replay(&top_ten_folder::<G>(), replay, time)
    }

    /// Keeps only the oldest `count` of a top ten's replays that have this score. Hold the lock.
    pub(crate) fn limit_tied_replays<G: Stored>(&self, table: Table, score: i64, count: usize) {
        for surplus in self.tied_replays::<G>(table, score).iter().skip(count) {
            self.discard_replay::<G>(&surplus.name);
        }
    }

    /// Removes the replays of entries that have fallen out of a top ten. Hold the lock.
    pub(crate) fn discard_fallen_replays<G: Stored>(&self, table: Table, top_ten: &TopTen) {
        let linked = self.top_ten_replays::<G>(table, top_ten);
        for old in self.replays_in::<G>(&top_ten_folder::<G>()) {
            // Only a score that is too low for a full table has surely lost its entry.
            let is_too_low = old.table == table && top_ten.place_for(old.score).is_none();
            if is_too_low && !linked.contains(&Some(old.clone())) {
                self.discard_replay::<G>(&old.name);
            }
        }
    }

    /// The replays of a top ten that have this score, oldest first.
    fn tied_replays<G: Stored>(&self, table: Table, score: i64) -> Vec<StoredReplay> {
        let mut replays = self.replays_in::<G>(&top_ten_folder::<G>());
        replays.retain(|replay| replay.table == table && replay.score == score);
        replays
    }

    /// The replays in a folder, oldest first.
    fn replays_in<G: Stored>(&self, folder: &str) -> Vec<StoredReplay> {
        let tables = [G::tables(), G::unranked_tables()].concat();
        let files = self.list(folder);
        files
            .iter()
            .filter_map(|file| StoredReplay::from_file_name(folder, file, &tables))
            .collect()
    }

    /// Writes a replay under a new name, with this time or just after it, and returns the name.
    fn add_replay<G: Stored>(
        &self,
        folder: &str,
        replay: &G,
        time: SystemTime,
    ) -> Result<String, FileError> {
        let ReplaySummary { table, score, .. } = replay.summary();
        let time = timestamp(self.unused_time(folder, time));
        let name = format!("{folder}/{time}_{}_{score}.ron", table.id());
        self.write_replay(&name, replay)?;
        Ok(name)
    }

    /// This time, or one just after it: the times put the files in order, so no two may share one.
    fn unused_time(&self, folder: &str, time: SystemTime) -> SystemTime {
        let latest = SystemTime::UNIX_EPOCH + LATEST_TIME;
        let mut time = time.clamp(SystemTime::UNIX_EPOCH, latest);
        for file in self.list(folder) {
            let Some(other) = time_in_name(&file) else { continue };
            // A coarse clock may not have moved since that file was named.
            let is_just_ahead = other + MILLISECOND > time && other < time + Duration::from_secs(1);
            if is_just_ahead && other < latest {
                time = other + MILLISECOND;
            }
        }
        time
    }

    /// Removes a replay that is no longer wanted. One that this release cannot read is never removed.
    pub(crate) fn discard_replay<G: Stored>(&self, name: &str) {
        if self.load_or_set_aside(name, G::parse).is_ok() {
            // A file too many does no harm, and the next game tries again.
            _ = self.remove(name);
        }
    }
}
