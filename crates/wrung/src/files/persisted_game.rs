//! A game in play, and the steps that bring its files up to date.

use std::time::Duration;

use walris_storage::FileError;

use super::{Ending, PlayerFiles, Save};
use crate::rules::{Command, Event, Game};

/// The longest that a turn waits to be autosaved, and the time between tries that fail.
const AUTOSAVE_DELAY: Duration = Duration::from_secs(3);

/// Which of the game's turns are in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SaveState {
    /// Quitting would lose no turn, or none that the player wants.
    NothingToSave,
    /// Some turns are in no file.
    Unsaved { autosave_in: Duration },
    /// Every turn is in the autosave, but not in the save.
    Autosaved,
    /// Some turns are in no file, and the last autosave failed.
    AutosaveFailed { retry_in: Duration },
}

/// A game in play, with its player's files.
#[derive(Clone, Debug)]
pub(crate) struct PersistedGame {
    files: PlayerFiles,
    save: Save,
    state: SaveState,
}

impl PersistedGame {
    /// A new game, which is in no file until it has had a turn.
    pub fn start(files: PlayerFiles, game: Game) -> Self {
        let save = Save::new(files.name().clone(), game);
        Self { files, save, state: SaveState::NothingToSave }
    }

    /// The interrupted game if there is one, and otherwise the saved game.
    pub fn resume_latest(mut files: PlayerFiles) -> Option<Self> {
        match files.adopt_interrupted() {
            Some(save) => Some(Self { files, save, state: SaveState::Autosaved }),
            None => Self::resume_saved(files),
        }
    }

    /// The saved game, if there is one.
    pub fn resume_saved(files: PlayerFiles) -> Option<Self> {
        let save = files.saved()?.clone();
        Some(Self { files, save, state: SaveState::NothingToSave })
    }

    /// The game as it is now, with its player's name.
    pub fn current(&self) -> &Save {
        &self.save
    }

    pub fn has_unsaved_turns(&self) -> bool {
        self.state != SaveState::NothingToSave
    }

    pub fn has_autosave_failed(&self) -> bool {
        matches!(self.state, SaveState::AutosaveFailed { .. })
    }

    /// Plays a turn as [`Game::play_watched`] does, and returns whether the command took one.
    pub fn play(&mut self, command: Command, watch: impl FnMut(&Game, &[Event])) -> bool {
        let took_a_turn = self.save.game.play_watched(command, watch);
        if took_a_turn && self.time_to_autosave().is_none() {
            self.state = SaveState::Unsaved { autosave_in: AUTOSAVE_DELAY };
        }
        took_a_turn
    }

    pub fn next_round(&mut self) {
        self.save.game.next_round();
        self.outdate_autosave();
    }

    pub fn reseed(&mut self, seed: u64) {
        self.save.game.reseed(seed);
        self.outdate_autosave();
    }

    /// Records a change that is no turn, and so by itself no reason to save.
    fn outdate_autosave(&mut self) {
        if self.state == SaveState::Autosaved {
            self.state = SaveState::Unsaved { autosave_in: AUTOSAVE_DELAY };
        }
    }

    /// Records that the player would rather leave than save. Any autosave stays.
    pub fn give_up_saving(&mut self) {
        self.state = SaveState::NothingToSave;
    }

    /// The time until the next autosave, or `None` if no turn is waiting for one.
    pub fn time_to_autosave(&self) -> Option<Duration> {
        match self.state {
            SaveState::Unsaved { autosave_in } => Some(autosave_in),
            SaveState::AutosaveFailed { retry_in } => Some(retry_in),
            SaveState::NothingToSave | SaveState::Autosaved => None,
        }
    }

    /// Lets time pass, and autosaves if that is then due.
    pub fn advance(&mut self, elapsed: Duration) {
        let (SaveState::Unsaved { autosave_in: left }
        | SaveState::AutosaveFailed { retry_in: left }) = &mut self.state
        else {
            return;
        };
        *left = left.saturating_sub(elapsed);
        if left.is_zero() {
            self.autosave();
        }
    }

    /// Autosaves now, if any turn is waiting for that.
    pub fn autosave(&mut self) {
        if self.time_to_autosave().is_none() {
            return;
        }
        self.state = match self.files.write_autosave(&self.save) {
            Ok(()) => SaveState::Autosaved,
            Err(_) => SaveState::AutosaveFailed { retry_in: AUTOSAVE_DELAY },
        };
    }

    /// Saves and logs the game, as the player asked.
    pub fn save(&mut self) -> Result<Ending, FileError> {
        // If the program stops just after the save, it must not leave an older autosave to offer.
        self.autosave();
        self.files.write_save(&self.save)?;
        Ok(self.files.end(self.save.clone()))
    }

    /// Saves and logs the game because the program is ending.
    pub fn save_on_quit(&mut self) -> Result<Ending, FileError> {
        // Autosave first: the backup can block on a lock, and the program may be killed meanwhile.
        self.autosave();
        // The player did not ask for this save and may want the previous one, so that is kept.
        _ = self.files.back_up_save();
        self.save()
    }

    /// Logs the game, which the player has just lost.
    pub fn record_loss(&mut self) -> Ending {
        // From this write on, the next start can complete the ending if this run does not.
        self.autosave();
        self.files.end(self.save.clone())
    }
}
