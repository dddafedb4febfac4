//! The game that was under way when the program stopped.

use std::fs;

use walris_core::Replay;

use crate::replay_file::{parse_replay, write_replay};
use crate::versioned::{Refusal, load_or_set_aside, make_way};
use crate::{FileError, Folder};

const SAVED: &str = "saved.ron";

impl Folder {
    /// Reads the saved game, if there is one.
    ///
    /// # Errors
    ///
    /// If it is unreadable or from a newer release, or is damaged: that one is set aside.
    pub fn load_game(&self) -> Result<Option<Replay>, FileError> {
        load_or_set_aside(&self.file(SAVED), |text| {
            let is_sound = |replay: &Replay| {
                replay.outcome.ending.is_none() && replay.play() == replay.outcome
            };
            Some(parse_replay(text)?).filter(is_sound).ok_or_else(|| {
                Refusal::Damaged("playing it does not give the game that it records".into())
            })
        })
    }

    /// Saves a game that is under way. Another game that was saved there joins the recent replays.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or if the file there is from a newer release.
    pub fn save_game(&self, game: &Replay) -> Result<(), FileError> {
        self.change(SAVED, |path| {
            if let Some(other) =
                make_way(path, parse_replay)?.filter(|saved| !is_same_game(saved, game))
            {
                self.shelve_recent(&other)?;
            }
            write_replay(path, game)
        })
    }

    /// Removes the saved game if it is an earlier moment of this one.
    ///
    /// # Errors
    ///
    /// If it is, and cannot be removed.
    pub fn forget_game(&self, game: &Replay) -> Result<(), FileError> {
        if !self.file(SAVED).exists() {
            return Ok(());
        }
        self.change(SAVED, |path| match crate::read_replay(path) {
            Ok(saved) if is_same_game(&saved, game) => {
                fs::remove_file(path).map_err(|error| FileError::io(path, "removed", &error))
            }
            _ => Ok(()),
        })
    }
}

/// Whether `later` grew from `earlier`, whose last function may be only the pause that saved it.
pub(crate) fn is_same_game(earlier: &Replay, later: &Replay) -> bool {
    let played = earlier.script.events.split_last().map_or(&[][..], |(_, played)| played);
    earlier.script.seed == later.script.seed
        && earlier.is_taken_over == later.is_taken_over
        && earlier.outcome.ticks <= later.outcome.ticks
        && later.script.events.starts_with(played)
}
