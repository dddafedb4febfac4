//! The game that was under way when the program stopped.

use std::fs;

use walris_arcade::Recording;
use walris_core::Replay;

use crate::versioned::{Refusal, load_or_set_aside, make_way};
use crate::{FileError, Folder, Stored};

fn file_name<G: Recording>() -> String {
    if G::GAME == Replay::GAME { "saved.ron".to_owned() } else { format!("saved-{}.ron", G::GAME) }
}

impl Folder {
    /// Reads the saved game, if there is one.
    ///
    /// # Errors
    ///
    /// If it is unreadable or from a newer release, or is damaged: that one is set aside.
    pub fn load_game<G: Stored>(&self) -> Result<Option<G>, FileError> {
        load_or_set_aside(&self.file(&file_name::<G>()), |text| {
            let is_sound = |game: &G| !game.standing().is_over && game.is_true();
            Some(G::parse(text)?).filter(is_sound).ok_or_else(|| {
                Refusal::Damaged("playing it does not give the game that it records".into())
            })
        })
    }

    /// Saves a game that is under way. Another game that was saved there joins the recent replays.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or if the file there is from a newer release.
    pub fn save_game<G: Stored>(&self, game: &G) -> Result<(), FileError> {
        self.change(&file_name::<G>(), |path| {
            if let Some(other) = make_way(path, G::parse)?.filter(|saved| !saved.grew_into(game)) {
                self.shelve_recent(&other)?;
            }
            game.write(path)
        })
    }

    /// Removes the saved game if it is an earlier moment of this one.
    ///
    /// # Errors
    ///
    /// If it is, and cannot be removed.
    pub fn forget_game<G: Stored>(&self, game: &G) -> Result<(), FileError> {
        if !self.file(&file_name::<G>()).exists() {
            return Ok(());
        }
        self.change(&file_name::<G>(), |path| match crate::read_replay::<G>(path) {
            Ok(saved) if saved.grew_into(game) => {
                fs::remove_file(path).map_err(|error| FileError::io(path, "removed", &error))
            }
            _ => Ok(()),
        })
    }
}
