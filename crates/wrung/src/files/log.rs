//! `WRUNG.LOG`: the top ten. It has the format of `scores.txt`, with a note after each name.

use std::fmt;

use walris_core::Entry;
use walris_core::text::{read_scores, replace_score};
use walris_storage::{DataDir, FileError};
use walris_text::tr;

use super::{Name, Save};
use crate::screen::{clip, first_characters, width};

/// The log's file name.
pub const LOG: &str = "WRUNG.LOG";
/// This file shows that the log has been created once, so a missing log was deleted on purpose.
const SET_UP_MARKER: &str = ".wrung";
const SET_UP_MARKER_TEXT: &str = "WRUNG.LOG is not created again while this file exists.\n";
const HEADING: &str = "# WRUNG's top ten: a score and a name on each line.\n\
                       # Delete this file to turn logging off.\n";
/// Room for a name of double-width characters. A longer one, typed into the file, is cut.
const WIDEST_NAME: u16 = 2 * Name::LONGEST as u16;
/// The most characters that are read of a name. Some take no room, so a width is no limit.
const LONGEST_NAME: usize = 256;

/// Creates the log, once in a folder's life. It is safe to call at every start.
///
/// # Errors
///
/// If the folder cannot be written.
pub fn set_up(dir: &DataDir) -> Result<(), FileError> {
    if dir.exists(SET_UP_MARKER) {
        return Ok(());
    }
    let _lock = dir.lock(LOG)?;
    // Another copy of the game may have set the folder up while this one waited for the lock.
    if !dir.exists(SET_UP_MARKER) && !dir.exists(LOG) {
        dir.write_text(LOG, HEADING)?;
    }
    dir.write_text(SET_UP_MARKER, SET_UP_MARKER_TEXT)
}

/// The log as text to print, or how to turn logging on. Nothing is written.
///
/// # Errors
///
/// If the file cannot be read as text.
pub fn log_text(dir: &DataDir) -> Result<String, FileError> {
    Ok(match Log::read(dir)? {
        Some(log) => Log { problems: Vec::new(), ..log }.to_string(),
        None if dir.exists(SET_UP_MARKER) => format!("{}\n", Log::how_to_turn_on(dir)),
        None => Log::default().to_string(),
    })
}

/// Finds the lines that [`log_text`] leaves out.
///
/// # Errors
///
/// If there are any, or the file cannot be read as text.
pub fn check_log(dir: &DataDir) -> Result<(), FileError> {
    dir.read_or(LOG, "", |text| {
        let (_, problems) = read_scores(text);
        if problems.as_slice().is_empty() { Ok(()) } else { Err(problems) }
    })
}

/// The highest score in the log, if it can be read and has one.
pub fn best_score(dir: &DataDir) -> Option<i64> {
    let Ok(Some(log)) = Log::read(dir) else { return None };
    log.entries.first().map(|entry| entry.score)
}

/// One game in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// The score that the game was saved or lost with.
    pub score: i64,
    /// The player.
    pub name: String,
    /// The round of that score. A line typed by hand need not have one.
    pub round: Option<u32>,
    id: Option<u32>,
}

impl LogEntry {
    fn read(entry: &Entry) -> Self {
        let score = entry.score();
        match split_note(entry.name()) {
            Some((name, round, id)) => Self {
                score,
                name: first_characters(name, LONGEST_NAME).to_owned(),
                round: round.parse().ok(),
                id: u32::from_str_radix(id, 16).ok(),
            },
            None => {
                let name = first_characters(entry.name(), LONGEST_NAME).to_owned();
                Self { score, name, round: None, id: None }
            }
        }
    }

    /// Whether this is the entry of that game.
    pub(crate) fn is_of(&self, save: &Save) -> bool {
        self.id == Some(save.id)
    }

    /// Whether an earlier try from the same save did better than this one. The entry that the save
    /// itself made is no such try.
    fn is_better_try_than(&self, save: &Save) -> bool {
        self.is_of(save) && self.score > save.game.score() && Some(self.score) != save.resumed_at
    }
}

/// A name as the log stores it, such as `Ann (round 9, game 1D5955B5)`. It is never translated.
fn name_with_note(save: &Save) -> String {
    format!("{} (round {}, game {:08X})", save.name, save.game.round(), save.id)
}

/// The name, the round and the game's id in a text that [`name_with_note`] made.
fn split_note(text: &str) -> Option<(&str, &str, &str)> {
    let (name, note) = text.strip_suffix(')')?.rsplit_once("(round ")?;
    let (round, id) = note.split_once(", game ")?;
    Some((name.trim_end(), round, id))
}

/// The log's text with a game in place of its old entry, or `None` if that entry is to stay.
fn with_game(text: &str, save: &Save) -> Option<String> {
    let text = if text.trim().is_empty() { HEADING } else { text };
    if Log::parse(text).entries.iter().any(|entry| entry.is_better_try_than(save)) {
        return None;
    }
    let entry = Entry::new(save.game.score(), &name_with_note(save));
    Some(replace_score(text, entry, |old| LogEntry::read(old).is_of(save)))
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
    pub fn read(dir: &DataDir) -> Result<Option<Self>, FileError> {
        Ok(dir.read_text(LOG)?.as_deref().map(Self::parse))
    }

    fn parse(text: &str) -> Self {
        let (top_ten, problems) = read_scores(text);
        let mut log = Self::default();
        for entry in top_ten.entries() {
            log.entries.push(LogEntry::read(entry));
        }
        for problem in problems.as_slice() {
            log.problems.push(tr!("wrung-log-bad-line", file = LOG, problem = problem.to_string()));
        }
        log
    }

    /// Logs a game in place of its old entry, unless an earlier try from the same save did better,
    /// and returns the log as it is then. While logging is off it does nothing and gives `None`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read as text or cannot be written. It is then as it was.
    pub fn record(dir: &DataDir, save: &Save) -> Result<Option<Self>, FileError> {
        if !dir.exists(LOG) {
            return Ok(None);
        }
        let _lock = dir.lock(LOG)?;
        let Some(mut text) = dir.read_text(LOG)? else { return Ok(None) };
        if let Some(changed) = with_game(&text, save) {
            dir.write_text(LOG, &changed)?;
            text = changed;
        }
        Ok(Some(Self::parse(&text)))
    }

    pub(crate) fn how_to_turn_on(dir: &DataDir) -> String {
        tr!("wrung-log-off", file = dir.location_of(LOG).display().to_string())
    }

    /// A line for each entry, in columns.
    pub(crate) fn table(&self, score_text: fn(i64) -> String) -> Vec<String> {
        if self.entries.is_empty() {
            return vec![tr!("wrung-log-empty")];
        }
        let mut score_width = 0;
        let mut name_width = 0;
        for entry in &self.entries {
            score_width = score_width.max(score_text(entry.score).chars().count());
            name_width = name_width.max(width(&entry.name).min(WIDEST_NAME));
        }
        let mut rows = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let name = clip(&entry.name, name_width);
            let mut row =
                format!("{:2}. {:>score_width$}  {name}", index + 1, score_text(entry.score));
            if let Some(round) = entry.round {
                row += &" ".repeat(usize::from(name_width - width(name)) + 2);
                row += &tr!("wrung-log-round", round = round);
            }
            rows.push(row);
        }
        rows
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", tr!("wrung-log-title"))?;
        // Scripts may read what is printed, so its scores have no thousands separators.
        for line in self.table(|score| score.to_string()).iter().chain(&self.problems) {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
