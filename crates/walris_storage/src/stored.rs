//! What a game tells the storage: the names of its files, and the format of its replays.

use walris_session::{Recording, Table};
use walris_text::tr;

use crate::versioned::{check_version, parse_any_version};
use crate::{LoadError, Versioned};

/// The longest replay that is read: eleven days at the usual tick. It bounds the time to play one.
const MOST_TICKS: u64 = 100_000_000;

/// A kind of replay that has a file format, which is also the format of its saved games.
///
/// The names are those of released files, so they must never change.
pub trait Stored: Recording {
    /// The file of the game that is under way.
    fn save_file() -> String {
        format!("saved-{}.ron", Self::GAME_ID)
    }

    /// The folder of the latest replays.
    fn replay_folder() -> String {
        format!("replays/{}", Self::GAME_ID)
    }

    /// The file of one top ten.
    fn scores_file(table: Table) -> String {
        usual_scores_file(table)
    }

    /// Reads a file's text.
    fn parse(text: &str) -> Result<Self, LoadError>;

    /// The text of its file, or the reason why it has none.
    fn to_text(&self) -> Result<String, String>;
}

pub(crate) fn usual_scores_file(table: Table) -> String {
    format!("scores-{}.txt", table.id())
}

/// The id of the game that the text of a replay belongs to.
pub(crate) fn game_of(text: &str) -> Result<String, LoadError> {
    #[derive(serde::Deserialize)]
    struct Header {
        game: String,
    }
    parse_any_version(text).map(|Header { game }| game)
}

/// Just enough of a replay to tell whether this release can read the rest.
#[derive(serde::Deserialize)]
struct ReplayHeader {
    version: u32,
    game: String,
    rules: u32,
}

/// Reads a replay of the game `G` from a file of this `Format`. This release's rules are `newest_rules`.
///
/// Both versions are read before anything else, since newer rules may bring options, modes and
/// endings that would look like damage.
pub(crate) fn parse_file<G: Recording, Format: Versioned>(
    text: &str,
    newest_rules: u32,
) -> Result<Format, LoadError> {
    let header = parse_any_version::<ReplayHeader>(text);
    // A newer format need not have the rest of the header at all.
    if !header.as_ref().is_ok_and(|header| header.version <= Format::VERSION) {
        check_version::<Format>(text)?;
    }
    let ReplayHeader { game, rules, .. } = header?;
    if game != G::GAME_ID {
        let found = game.escape_debug().to_string();
        return Err(LoadError::Damaged(tr!(
            "replay-other-game",
            found = found,
            expected = G::GAME_ID
        )));
    }
    if rules > newest_rules {
        return Err(LoadError::Newer(tr!(
            "replay-newer-rules",
            found = rules,
            newest = newest_rules
        )));
    }
    parse_any_version(text)
}

/// Refuses a replay that would take too long to play.
pub(crate) fn check_length(ticks: u64) -> Result<(), LoadError> {
    if ticks > MOST_TICKS {
        let found = ticks.to_string();
        return Err(LoadError::Damaged(tr!("replay-too-long", found = found, most = MOST_TICKS)));
    }
    Ok(())
}
