//! One name's save and autosave, which one copy of the program at a time may use.

use std::sync::{Arc, Mutex};

use walris_storage::{DataDir, FileError, Lock};

use super::autosave::AutosaveFile;
use super::ending::{Ending, LogOutcome};
use super::{Name, ResumeError, Save};
use crate::rules::State;

/// A player's files, claimed for this copy of the program until the last clone is dropped.
#[derive(Clone, Debug)]
pub(crate) struct PlayerFiles {
    dir: DataDir,
    name: Name,
    /// `None` if the folder allows no claim, as when it is read-only.
    claim: Option<Arc<Mutex<Lock>>>,
    /// What `NAME.RNG` held when the files were opened.
    saved: Option<Save>,
    /// What `NAME.RNG.auto` held when the files were opened.
    interrupted: Option<Save>,
    autosave: AutosaveFile,
}

impl PlayerFiles {
    /// Claims a name and reads its files. A save or a loss that was cut short is completed.
    pub fn open(dir: &DataDir, name: &Name) -> Result<Self, ResumeError> {
        // The claim comes first, so that no other copy changes the files once they are read.
        let claim = dir.try_claim(&name.file_name());
        let saved = Save::read(dir, name)?;
        let claim = match claim {
            Ok(Some(claim)) => Some(Arc::new(Mutex::new(claim))),
            Ok(None) => return Err(ResumeError::InUse(name.clone())),
            Err(_) => None,
        };
        let autosave = AutosaveFile::new(dir.clone(), name.clone());
        let interrupted = autosave.read()?;
        let mut files =
            Self { dir: dir.clone(), name: name.clone(), claim, saved, interrupted, autosave };
        files.complete_ending();
        Ok(files)
    }

    /// Opens the files of a name in any letter case, or of the name of its save, if it has a game.
    pub fn find(dir: &DataDir, text: &str) -> Result<Self, ResumeError> {
        for name in Name::meant_by(text) {
            // A claim leaves a file behind, which a mistyped name should not.
            if dir.exists(&name.file_name()) || dir.exists(&name.autosave_file_name()) {
                let files = Self::open(dir, &name)?;
                if files.has_game() {
                    return Ok(files);
                }
            }
        }
        Err(ResumeError::unknown(dir, text))
    }

    /// The autosaved games that no running copy of the program is playing.
    pub fn interrupted_games(dir: &DataDir) -> Vec<Save> {
        let mut games = Vec::new();
        for file in dir.list("") {
            if let Some(name) = Name::of_autosave_file(&file)
                && let Ok(files) = Self::open(dir, &name)
                && let Some(save) = files.interrupted
            {
                games.push(save);
            }
        }
        games
    }

    /// An ending writes the autosave first and removes it last. So an autosave that is lost, or
    /// equal to the save, shows that the program stopped in between.
    fn complete_ending(&mut self) {
        let Some(autosaved) = &self.interrupted else { return };
        let is_saved = self.saved.as_ref().is_some_and(|saved| saved.is_same_moment(autosaved));
        if is_saved || autosaved.game.state() == State::Lost {
            let ended = autosaved.clone();
            self.interrupted = None;
            self.autosave.adopt(&ended);
            self.end(ended);
        }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The game that the player saved.
    pub fn saved(&self) -> Option<&Save> {
        self.saved.as_ref()
    }

    /// The game that was under way when the program last ended without saving.
    pub fn interrupted(&self) -> Option<&Save> {
        self.interrupted.as_ref()
    }

    pub fn has_game(&self) -> bool {
        self.saved.is_some() || self.interrupted.is_some()
    }

    /// Takes up the interrupted game, whose autosave may from now on be replaced.
    pub(super) fn adopt_interrupted(&mut self) -> Option<Save> {
        let save = self.interrupted.take()?;
        self.autosave.adopt(&save);
        Some(save)
    }

    pub(super) fn write_autosave(&mut self, save: &Save) -> Result<(), FileError> {
        // With the claim no other copy writes this file, so a stuck lock need not stop an autosave.
        let _lock = match self.claim {
            Some(_) => None,
            None => Some(self.dir.lock(&self.name.autosave_file_name())?),
        };
        self.autosave.write(save)
    }

    /// Writes the save. If another program has written it since it was read, that one is kept.
    pub(super) fn write_save(&self, save: &Save) -> Result<(), FileError> {
        save.write_keeping(&self.dir, |old| {
            let is_as_read = self.saved.as_ref().is_some_and(|saved| saved.is_same_moment(old));
            old.id != save.id || !is_as_read
        })
    }

    /// Copies the save, if there is one, to `NAME.RNG.bak`.
    pub(super) fn back_up_save(&self) -> Result<(), FileError> {
        let file = self.name.file_name();
        let _lock = self.dir.lock(&file)?;
        super::save::copy(&self.dir, &file, &self.dir.backup_name(&file))
    }

    /// Logs a game that is saved or lost, and then removes its autosave.
    pub(super) fn end(&mut self, save: Save) -> Ending {
        let ending = Ending::record(&self.dir, save);
        let is_only_record =
            ending.save.game.state() == State::Lost && matches!(ending.log, LogOutcome::Failed(_));
        if !is_only_record {
            self.autosave.remove();
        }
        ending
    }
}
