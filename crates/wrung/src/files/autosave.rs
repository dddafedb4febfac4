//! `NAME.RNG.auto`: the latest turns of a game, for when the program ends without saving them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use walris_storage::{DataDir, FileError};
use walris_text::tr;

use super::save::copy;
use super::{Name, Save, damage};
use crate::rules::{Game, State};

/// One player's autosave, as one copy of the program sees it.
///
/// It has the format of a save. For the moment between a loss and its entry in the log, it holds
/// the lost game.
#[derive(Clone, Debug)]
pub(super) struct AutosaveFile {
    dir: DataDir,
    name: Name,
    /// The game that this copy of the program last wrote to the file, or resumed from it. A file
    /// that holds any other game is never overwritten or removed without a copy being kept.
    ///
    /// Clones share it, because a browser's tab saves through a clone when it is hidden, and then plays on.
    own_game: Arc<Mutex<Option<Game>>>,
}

impl AutosaveFile {
    pub fn new(dir: DataDir, name: Name) -> Self {
        Self { dir, name, own_game: Arc::default() }
    }

    /// Reads the file, if there is one, and leaves it as it is.
    pub fn read(&self) -> Result<Option<Save>, FileError> {
        let file = self.name.autosave_file_name();
        let Some(save) = self.dir.read_ron::<Save>(&file)? else { return Ok(None) };
        match damage::reason_not_to_autosave(&save.game) {
            Some(reason) => Err(FileError::new(&self.dir.location_of(&file), reason)),
            None if save.is_of(&self.name) => Ok(Some(save)),
            None => Ok(Some(Save::new(self.name.clone(), save.game))),
        }
    }

    /// Records that this copy has taken up the game that it read, and so may replace it.
    pub fn adopt(&mut self, save: &Save) {
        *self.own_game() = Some(save.game.clone());
    }

    /// Replaces the file. Turns that this copy has not taken up are first kept as `NAME.RNG.old`.
    pub fn write(&mut self, save: &Save) -> Result<(), FileError> {
        let file = self.name.autosave_file_name();
        if damage::reason_not_to_autosave(&save.game).is_some() {
            let reason = tr!("wrung-save-not-resumable");
            return Err(FileError::new(&self.dir.location_of(&file), reason));
        }
        if let Some(old) = self.read()?
            && !self.is_own(&old)
        {
            let suffix = if old.game.state() == State::Lost { Name::LOST_SUFFIX } else { "old" };
            copy(&self.dir, &file, &self.dir.unused_name(&self.name.file_name(), suffix))?;
        }
        self.dir.write_ron(&file, save)?;
        self.adopt(save);
        Ok(())
    }

    /// Removes the file, if it holds this copy's game. One that stays is dealt with at the next start.
    pub fn remove(&mut self) {
        if let Ok(Some(old)) = self.read()
            && self.is_own(&old)
        {
            _ = self.dir.remove(&self.name.autosave_file_name());
        }
    }

    fn is_own(&self, save: &Save) -> bool {
        self.own_game().as_ref() == Some(&save.game)
    }

    fn own_game(&self) -> MutexGuard<'_, Option<Game>> {
        self.own_game.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
