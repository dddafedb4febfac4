//! A game's rebound keys, as `settings.ron` holds them. Walris has `keys.txt` instead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use walris_core::Key;

use super::{Action, Bindings};

/// Each action's key, by the action's full name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedKeys(BTreeMap<String, String>);

impl<A: Action> Bindings<A> {
    fn full_name(&self, action: A) -> String {
        self.verb_of(action).map(|(verb, side)| verb.full_name(side)).unwrap_or_default()
    }

    /// The keys in force.
    pub fn saved_keys(&self) -> SavedKeys {
        let named =
            self.keys.iter().map(|&(action, key)| (self.full_name(action), key.to_string()));
        SavedKeys(named.collect())
    }

    /// Puts saved keys in force. An action that they do not name keeps its key.
    ///
    /// # Errors
    ///
    /// If a word is no key, or two actions would share one. Nothing has then changed.
    pub fn restore_keys(&mut self, saved: &SavedKeys) -> Result<(), String> {
        let mut keys: Vec<(A, Key)> = Vec::new();
        for &(action, old) in &self.keys {
            let name = self.full_name(action);
            let key = match saved.0.get(&name) {
                Some(word) => {
                    Key::from_word(word).ok_or(format!("{name} has no such key as {word:?}"))?
                }
                None => old,
            };
            if let Some(&(other, _)) = keys.iter().find(|(_, taken)| *taken == key) {
                return Err(format!("{} and {name} have the same key", self.full_name(other)));
            }
            keys.push((action, key));
        }
        self.keys = keys;
        Ok(())
    }
}
