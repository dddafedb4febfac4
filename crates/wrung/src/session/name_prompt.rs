//! The name that is being typed.

use walris_core::Entry;

use crate::files::{Name, Save};

/// What the name prompt holds.
#[derive(Clone, Debug, Default)]
pub(super) struct NamePrompt {
    pub typed: String,
    /// What an input method is composing. It is shown after the name, and is no part of it yet.
    pub composing: String,
    /// Why the last name was refused, as a sentence for the player.
    pub error: Option<String>,
    /// The autosaved games that were found at the start, which the prompt offers.
    pub interrupted: Vec<Save>,
}

impl NamePrompt {
    /// The game that Enter resumes: the only interrupted one, while nothing is typed.
    pub fn offered_game(&self) -> Option<&Save> {
        match self.interrupted.as_slice() {
            [save] if self.typed.is_empty() => Some(save),
            _ => None,
        }
    }

    /// Adds a character, if a name may hold it and has room for it.
    pub fn type_character(&mut self, character: char) {
        if Entry::allows(character) && self.typed.chars().count() < Name::LONGEST {
            self.typed.push(character);
        }
    }
}
