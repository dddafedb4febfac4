//! `WRUNG.LOG`: the top ten. It has the format of `scores.txt`, with a note after each name.

use std::fmt;

use walris_core::Entry;
use walris_core::text::{read_scores, replace_score};
use walris_storage::{FileError, Folder, read_text, write};

use super::{Name, Save};
use crate::screen::{clip, width};

/// The log's file name.
pub const LOG: &str = "WRUNG.LOG";
/// Shows that the log has been created once, so that a missing one was deleted on purpose.
const SET_UP: &str = ".wrung";
const HEADING: &str = "# WRUNG's top ten: a score and a name on each line.\n\
                       # Delete this file to turn logging off.\n";
/// Room for a name of double-width characters. A longer one, typed into the file, is cut.
const WIDEST_NAME: u16 = 2 * Name::LONGEST as u16;

/// Creates the log, once in a folder's life. It is safe to call at every start.
///
/// # Errors
///
/// If the folder cannot be written.
pub fn set_up(folder: &Folder) -> Result<(), FileError> {
    let is_done = || folder.file(SET_UP).exists();
    if is_done() {
        return Ok(());
    }
    folder.change(LOG, |path| {
        // Another copy of the game may have done it while we waited for the lock.
        if !is_done() && path.symlink_metadata().is_err() {
            write(path, HEADING)?;
        }
        write(&folder.file(SET_UP), "WRUNG.LOG is not created again while this file exists.\n")
    })
}

/// The log as text to print, or how to turn logging on. Nothing is written.
///
/// # Errors
///
/// If the file cannot be read as text.
pub fn log_text(folder: &Folder) -> Result<String, FileError> {
    Ok(match Log::read(folder)? {
        Some(log) => Log { problems: Vec::new(), ..log }.to_string(),
        None if folder.file(SET_UP).exists() => format!("{}\n", Log::how_to_turn_on(folder)),
        None => Log::default().to_string(),
    })
}

/// Finds the lines that [`log_text`] leaves out.
///
/// # Errors
///
/// If there are any, or the file cannot be read as text.
pub fn check_log(folder: &Folder) -> Result<(), FileError> {
    let path = folder.file(LOG);
    let check = |text: &str| Some(read_scores(text).1).filter(|it| !it.as_slice().is_empty());
    if path.exists() {
        walris_storage::read(&path, |text| check(text).map_or(Ok(()), Err))
    } else {
        Ok(())
    }
}

/// The highest score in the log, if it can be read and has one.
pub fn best_score(folder: &Folder) -> Option<i64> {
    Some(Log::read(folder).ok()??.entries.first()?.score)
}

/// One game in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// The score that it was saved or lost with.
    pub score: i64,
    /// The player.
    pub name: String,
    /// The round of that score. A line typed by hand need not have one.
    pub round: Option<u32>,
    id: Option<u32>,
}

impl LogEntry {
    fn read(entry: &Entry) -> Self {
        let noted = || {
            let (name, note) = entry.name().strip_suffix(')')?.rsplit_once("(round ")?;
            let (round, id) = note.split_once(", game ")?;
            Some((name.trim_end(), round.parse().ok(), u32::from_str_radix(id, 16).ok()))
        };
        let (name, round, id) = noted().unwrap_or((entry.name(), None, None));
        Self { score: entry.score(), name: name.to_owned(), round, id }
    }

    /// Whether it is this game's.
    pub(crate) fn is_of(&self, save: &Save) -> bool {
        self.id == Some(save.id)
    }
}

/// What can be read of the log. It prints as a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Up to ten games, best first.
    pub entries: Vec<LogEntry>,
    /// What is wrong with each line that cannot be read.
    pub problems: Vec<String>,
}

impl Log {
    /// Reads the log, or gives `None` while logging is off.
    ///
    /// # Errors
    ///
    /// If the file cannot be read as text.
    pub fn read(folder: &Folder) -> Result<Option<Self>, FileError> {
        Ok(read_text(&folder.file(LOG))?.as_deref().map(Self::parse))
    }

    fn parse(text: &str) -> Self {
        let (top_ten, problems) = read_scores(text);
        Self {
            entries: top_ten.entries().iter().map(LogEntry::read).collect(),
            problems: problems.as_slice().iter().map(|it| format!("{LOG}: {it}")).collect(),
        }
    }

    /// Logs a game in place of its old entry, unless an earlier try from the same save did better,
    /// and returns the log as it is then. While logging is off it does nothing and gives `None`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read as text or cannot be written. It is then as it was.
    pub fn record(folder: &Folder, save: &Save) -> Result<Option<Self>, FileError> {
        if !folder.file(LOG).exists() {
            return Ok(None);
        }
        folder.change(LOG, |path| {
            let Some(old) = read_text(path)? else { return Ok(None) };
            let old = if old.trim().is_empty() { HEADING } else { &old };
            let (log, score) = (Self::parse(old), save.game.score());
            let is_better_try =
                |it: &LogEntry| it.score > score && Some(it.score) != save.resumed_at;
            if log.entries.iter().any(|entry| entry.is_of(save) && is_better_try(entry)) {
                return Ok(Some(log));
            }
            let noted =
                format!("{} (round {}, game {:08X})", save.name, save.game.round(), save.id);
            let is_outdated = |entry: &Entry| LogEntry::read(entry).is_of(save);
            let new = replace_score(old, Entry::new(score, &noted), is_outdated);
            write(path, &new).map(|()| Some(Self::parse(&new)))
        })
    }

    pub(crate) fn how_to_turn_on(folder: &Folder) -> String {
        format!("Scores are not logged. To log them, create {}", folder.file(LOG).display())
    }

    /// A line for each entry, in columns.
    pub(crate) fn table(&self) -> Vec<String> {
        if self.entries.is_empty() {
            return vec!["No scores yet.".to_owned()];
        }
        let digits = self.entries.iter().map(|it| it.score.to_string().len()).max().unwrap_or(0);
        let room =
            self.entries.iter().map(|it| width(&it.name)).max().unwrap_or(0).min(WIDEST_NAME);
        let row = |(place, entry): (u8, &LogEntry)| {
            let name = clip(&entry.name, room);
            let gap = usize::from(room - width(name)) + 2;
            let round = entry.round.map(|round| format!("{:gap$}round {round}", ""));
            format!("{place:2}. {:digits$}  {name}{}", entry.score, round.unwrap_or_default())
        };
        (1..).zip(&self.entries).map(row).collect()
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "WRUNG's top ten")?;
        self.table().iter().chain(&self.problems).try_for_each(|line| writeln!(f, "{line}"))
    }
}
