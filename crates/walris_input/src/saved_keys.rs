//! A game's rebound keys, to and from `settings.ron`. Walris has `keys.txt` instead.

use walris_core::Key;
use walris_text::tr;

use crate::{Bindings, GameInput, SavedKeys};

impl<I: GameInput> Bindings<I> {
    /// The keys in force.
    pub fn saved_keys(&self) -> SavedKeys {
        self.keys.iter().map(|&(input, key)| (self.key_id(input), key.to_string())).collect()
    }

    /// Puts saved keys in force. An input that they do not name keeps its key.
    ///
    /// If a word is no key, or two inputs would share one, nothing changes and the error says so.
    pub fn restore_keys(&mut self, saved: &SavedKeys) -> Result<(), String> {
        let mut keys: Vec<(I, Key)> = Vec::new();
        for &(input, old_key) in &self.keys {
            let id = self.key_id(input);
            let key = match saved.get(&id) {
                Some(word) => Key::from_word(word).ok_or_else(|| {
                    tr!("saved-key-unknown", id = &id, word = word.escape_debug().to_string())
                })?,
                None => old_key,
            };
            if let Some(&(other, _)) = keys.iter().find(|(_, taken)| *taken == key) {
                return Err(tr!("saved-key-twice", first = self.key_id(other), second = id));
            }
            keys.push((input, key));
        }
        self.keys = keys;
        Ok(())
    }

    /// The keys of the optional actions alone, for a game that keeps its other keys elsewhere.
    pub fn saved_optional_keys(&self) -> SavedKeys {
        let mut saved = SavedKeys::new();
        for &(input, key) in &self.keys {
            if self.action_of(input).is_some_and(|(action, _)| action.is_optional) {
                saved.insert(self.key_id(input), key.to_string());
            }
        }
        saved
    }

    /// Puts these keys in force for the actions that are not optional. Each optional one gets its
    /// saved key, or else that of the first preset, unless another action has that key.
    pub fn set_required_keys(&mut self, keys: Vec<(I, Key)>, saved: Option<&SavedKeys>) {
        self.keys = keys;
        for (input, usual_key) in self.presets[0].keys.clone() {
            let word = saved.and_then(|saved| saved.get(&self.key_id(input)));
            let key = word.and_then(|word| Key::from_word(word)).unwrap_or(usual_key);
            if self.keys.iter().all(|&(bound, taken)| bound != input && taken != key) {
                self.keys.push((input, key));
            }
        }
    }

    fn key_id(&self, input: I) -> String {
        self.action_of(input).map(|(action, side)| action.key_id(side)).unwrap_or_default()
    }
}
