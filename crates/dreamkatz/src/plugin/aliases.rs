//! The shell's generic types, for this game.

use walris_core::Side;
use walris_shell::runner::{self, RunnerInput};

use crate::rules::{Action, Game, Input};

pub(super) type GameRunner = runner::GameRunner<Game>;
pub(super) type GameEvent = runner::GameEvent<Game>;
pub(super) type Controls<'w> = walris_input::Controls<'w, RunnerInput<Input>>;

/// The cap of whatever a side's player presses for an action.
pub(super) fn cap(controls: &Controls, side: Side, action: Action) -> String {
    controls.cap(RunnerInput::Play(Input::new(side, action)))
}
