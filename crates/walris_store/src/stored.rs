//! What the replay files of all games have in common.

use std::path::Path;

use serde::Deserialize;
use walris_arcade::Recording;

use crate::FileError;
use crate::versioned::{Refusal, parse_part};

/// Eleven days at the usual tick. It bounds the time that playing a file can take.
const MOST_TICKS: u64 = 100_000_000;

/// A kind of replay that has a file format, which is also that of its saved games.
pub trait Stored: Recording {
    /// Reads a file's text.
    fn parse(text: &str) -> Result<Self, Refusal>;

    /// Replaces a file in one step.
    fn write(&self, path: &Path) -> Result<(), FileError>;
}

/// Reads a replay, and leaves the file as it is whatever it holds.
///
/// # Errors
///
/// If it is missing, unreadable, damaged, of another game or from a newer release.
pub fn read_replay<G: Stored>(path: &Path) -> Result<G, FileError> {
    crate::read(path, |text| Ok(G::parse(text)))?.map_err(|refusal| refusal.into_error(path))
}

/// The name of the game that a replay file is of.
///
/// # Errors
///
/// If it is missing, unreadable or damaged.
pub fn game_of_replay(path: &Path) -> Result<String, FileError> {
    crate::read(path, |text| Ok(game_of(text)))?.map_err(|refusal| refusal.into_error(path))
}

fn game_of(text: &str) -> Result<String, Refusal> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }
    parse_part(text).map(|Header { game }| game)
}

/// Refuses what this release cannot play as a `G`, whose newest rules are `newest_rules`.
pub(crate) fn check<G: Recording>(
    (game, rules, ticks): (&str, u32, u64),
    newest_rules: u32,
) -> Result<(), Refusal> {
    if game != G::GAME {
        return Err(Refusal::Damaged(format!("its game is {game:?}; expected {:?}", G::GAME)));
    }
    if rules > newest_rules {
        return Err(Refusal::newer("set of rules", rules, newest_rules));
    }
    if ticks > MOST_TICKS {
        return Err(Refusal::Damaged(format!(
            "it has {ticks} ticks; expected at most {MOST_TICKS}"
        )));
    }
    Ok(())
}

/// A drawing as a file holds it, one string a row.
pub(crate) fn rows(drawing: &str) -> Vec<String> {
    drawing.lines().map(str::to_owned).collect()
}

/// The drawing of these rows.
pub(crate) fn drawing(rows: &[String]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}
