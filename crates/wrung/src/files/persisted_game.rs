//! A game in play, and the steps that bring its files up to date.

use walris_storage::{DataDir, FileError};

use super::{Log, Save};
use crate::rules::{Command, Event, Game};

/// How the files stand to the game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SaveState {
    /// Quitting would lose no turn, or none that the player wants.
    NothingToSave,
    /// Some turns are in no file.
    Unsaved,
}

/// What came of logging a game.
#[derive(Clone, Debug)]
pub(crate) enum LogOutcome {
    /// The log, as it is afterwards.
    Logged(Log),
    /// The player has deleted the log, which turns logging off.
    Off,
    Failed(FileError),
}

/// A game that has been saved or lost.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub save: Save,
    pub log: LogOutcome,
}

/// A game in play, with the folder that it is saved in.
#[derive(Clone, Debug)]
pub(crate) struct PersistedGame {
    dir: DataDir,
    save: Save,
    state: SaveState,
}

impl PersistedGame {
    /// A new game, or one that has just been read from its save.
    pub fn new(dir: DataDir, save: Save) -> Self {
        Self { dir, save, state: SaveState::NothingToSave }
    }

    /// The game as it is now, with its player's name.
    pub fn current(&self) -> &Save {
        &self.save
    }

    pub fn has_unsaved_turns(&self) -> bool {
        self.state != SaveState::NothingToSave
    }

    /// Plays a turn as [`Game::play_watched`] does, and returns whether the command took one.
    pub fn play(&mut self, command: Command, watch: impl FnMut(&Game, &[Event])) -> bool {
        let took_a_turn = self.save.game.play_watched(command, watch);
        if took_a_turn {
            self.state = SaveState::Unsaved;
        }
        took_a_turn
    }

    pub fn next_round(&mut self) {
        self.save.game.next_round();
    }

    pub fn reseed(&mut self, seed: u64) {
        self.save.game.reseed(seed);
    }

    /// Records that the player would rather leave than save.
    pub fn give_up_saving(&mut self) {
        self.state = SaveState::NothingToSave;
    }

    /// Saves and logs the game, as the player asked.
    pub fn save(&mut self) -> Result<Ending, FileError> {
        self.save.write(&self.dir)?;
        Ok(self.log())
    }

    /// Saves and logs the game because the program is ending.
    pub fn save_on_quit(&mut self) -> Result<Ending, FileError> {
        // Nobody asked for this save, and a cornered player may want the last one back.
        _ = self.save.back_up(&self.dir);
        self.save()
    }

    /// Logs the game, which the player has just lost.
    pub fn record_loss(&mut self) -> Ending {
        self.log()
    }

    fn log(&self) -> Ending {
        let log = match Log::record(&self.dir, &self.save) {
            Ok(Some(log)) => LogOutcome::Logged(log),
            Ok(None) => LogOutcome::Off,
            Err(error) => LogOutcome::Failed(error),
        };
        Ending { save: self.save.clone(), log }
    }
}
