//! The name that is being typed.

use walris_core::Entry;

use crate::files::Name;

/// What the name prompt holds.
#[derive(Clone, Debug, Default)]
pub(super) struct NamePrompt {
    pub typed: String,
    /// Why the last name was refused, as a sentence for the player.
    pub error: Option<String>,
}

impl NamePrompt {
    /// Adds a character, if a name may hold it and has room for it.
    pub fn type_character(&mut self, character: char) {
        if Entry::allows(character) && self.typed.chars().count() < Name::LONGEST {
            self.typed.push(character);
        }
    }
}
