//! The forty stages that ship with the game.

use std::sync::LazyLock;

use crate::{Stage, text};

impl Stage {
    /// The stages that ship with the game, from `1-1` to `5-8`.
    pub fn built_in() -> &'static [Self] {
        static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
            let read = |&(id, text): &(&str, &str)| match text::read_stage(id, text) {
                Ok(stage) => stage,
                Err(problems) => unreachable!("the built-in stage {id} is valid: {problems}"),
            };
            walris_assets::STAGES.iter().map(read).collect()
        });
        &STAGES
    }

    /// The built-in stage with this id, such as `2-5`.
    pub fn find(id: &str) -> Option<Self> {
        Self::built_in().iter().find(|stage| stage.id() == id).cloned()
    }

    /// Its name, in the program's language if it is a built-in stage.
    #[doc(hidden)]
    pub fn shown_name(&self) -> String {
        let [name, _] = self.shown_words();
        name
    }

    /// Its idea, in the program's language if it is a built-in stage.
    #[doc(hidden)]
    pub fn shown_idea(&self) -> String {
        let [_, idea] = self.shown_words();
        idea
    }

    fn shown_words(&self) -> [String; 2] {
        if Self::built_in().iter().any(|it| it.id() == self.id() && it == self) {
            walris_text::stage_words(self.id())
        } else {
            [self.name(), self.idea()].map(str::to_owned)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_messages_repeat_each_stages_own_words() {
        for stage in Stage::built_in() {
            assert_eq!(stage.shown_words(), [stage.name(), stage.idea()]);
        }
    }
}
