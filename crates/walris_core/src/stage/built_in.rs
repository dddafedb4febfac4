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
}
