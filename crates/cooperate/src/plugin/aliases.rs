//! The shell's generic types, for this game.

use walris_shell::runner::{self, RunnerInput};

use crate::rules::{Game, Input};

pub(super) type GameRunner = runner::GameRunner<Game>;
pub(super) type GameEvent = runner::GameEvent<Game>;
pub(super) type Controls<'w> = walris_input::Controls<'w, RunnerInput<Input>>;
