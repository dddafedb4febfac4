//! Reports of files that could not be read or written. `panels/problems.rs` shows them.

use bevy::prelude::*;
use walris_render::Tint;
use walris_storage::FileError;
use walris_text::tr;
use walris_ui::Button;

/// What a bad file means for the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// Something was not saved.
    NotSaved,
    /// There is no game to continue.
    NoSavedGame,
    /// A replay cannot be shown.
    NoReplay,
    /// A top ten lacks some of its entries.
    ScoresLeftOut,
    /// Earlier stars and daily results are not shown.
    NoProgress,
    /// Some settings have their defaults.
    DefaultSettings,
}

/// A file could not be read or written. Play goes on.
#[derive(Message, Clone, Debug)]
pub struct FileProblem {
    /// What follows from it.
    pub consequence: Consequence,
    /// The file and the reason.
    pub error: FileError,
}

/// Tells the players about a file, on screen and in the log.
pub fn report_error(commands: &mut Commands, consequence: Consequence, error: FileError) {
    warn!("{error}");
    commands.write_message(FileProblem { consequence, error });
}

/// Whether any game has a score that could not be written. The panels then offer to try again.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(crate) struct UnsavedScores {
    /// The ids of those games.
    pub games: Vec<String>,
}

impl UnsavedScores {
    /// The button that tries again, if any score is unsaved.
    pub fn retry_button(&self) -> Option<Button> {
        if self.games.is_empty() {
            return None;
        }
        Some(Button::new("save-again", tr!("button-save-again"), SaveAgain).tint(Tint::Danger))
    }
}

/// Tries again to write the [`UnsavedScores`].
#[derive(Message, Clone, Copy)]
pub(crate) struct SaveAgain;
