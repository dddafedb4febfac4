//! The five worlds that the built-in stages are grouped in.

use walris_core::{Setup, Stage};

/// The place of a built-in stage among all of them, from 0.
pub(crate) fn index_of(stage: &Stage) -> Option<usize> {
    Stage::built_in().iter().position(|it| it.id() == stage.id())
}

/// The world of a game, from 0, if it is a built-in stage.
#[cfg_attr(not(any(feature = "sound", feature = "view")), expect(dead_code))]
pub(crate) fn world_of(setup: &Setup) -> Option<usize> {
    Some(index_of(setup.stage()?)? / Stage::PER_WORLD)
}
